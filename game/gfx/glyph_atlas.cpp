#include "game/gfx/glyph_atlas.hpp"

namespace hairpin::gfx {
namespace {

/// Clear pixels around each glyph, so that smoothing doesn't pick up its neighbours.
constexpr int kGutter = 1;

}  // namespace

const AtlasGlyph* GlyphAtlas::find(std::uint64_t key) const {
    const auto found = glyphs_.find(key);
    return found != glyphs_.end() ? &found->second : nullptr;
}

const AtlasGlyph& GlyphAtlas::add(std::uint64_t key, const GlyphImage& image) {
    const int width = image.width + 2 * kGutter;
    const int height = image.height + 2 * kGutter;
    makeRoom(width, height);
    const int left = shelfLeft_ + kGutter;
    const int top = shelfTop_ + kGutter;
    shelfLeft_ += width;
    shelfHeight_ = std::max(shelfHeight_, height);
    growTo(shelfTop_ + shelfHeight_);
    if (image.coverage.empty()) return glyphs_[key];

    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            page_->pixels[(top + y) * kPageSide + left + x].a = image.coverage[y * image.width + x];
        }
    }
    ++page_->revision;
    const auto real = [](int value) { return static_cast<float>(value); };
    return glyphs_[key] = {page_,
                           {real(left), real(top), real(image.width), real(image.height)},
                           {real(image.left), real(image.top)}};
}

/// Rows that are only reserved take no memory, and most pages are never filled.
void GlyphAtlas::growTo(int rows) {
    constexpr int kRowsAtOnce = 64;
    page_->height = (rows + kRowsAtOnce - 1) / kRowsAtOnce * kRowsAtOnce;
    page_->pixels.resize(std::size_t{kPageSide} * page_->height, faded(kWhite, 0));
}

void GlyphAtlas::makeRoom(int width, int height) {
    if (shelfLeft_ + width > kPageSide) {
        shelfTop_ += shelfHeight_;
        shelfLeft_ = shelfHeight_ = 0;
    }
    if (page_ && shelfTop_ + height <= kPageSide) return;
    if (pages_ == kMaxPages) {
        glyphs_.clear();
        pages_ = 0;
    }
    ++pages_;
    page_ = std::make_shared<Texture>();
    page_->width = kPageSide;
    page_->pixels.reserve(std::size_t{kPageSide} * kPageSide);
    shelfLeft_ = shelfTop_ = shelfHeight_ = 0;
}

}  // namespace hairpin::gfx
