#include "game/gfx/shaper.hpp"

#include <raqm.h>
#include <unicode/uchar.h>
#include <algorithm>
#include "game/gfx/owned.hpp"
#include "road/text/strings.hpp"

namespace hairpin::gfx {
namespace {

constexpr int kShapingSize = 256;
constexpr float kUnitsPerEm = 64 * kShapingSize;
constexpr std::size_t kMostLinesKept = 512;

/// A mark or a joiner, which belongs to the letter before it.
bool isAttached(char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0;
}

/// The game's own words are English, so only a line with none of those runs from the right.
bool runsFromRight(std::span<const std::uint32_t> characters) {
    const auto any = [&](UCharDirection direction) {
        return std::ranges::any_of(
            characters, [=](std::uint32_t each) { return u_charDirection(static_cast<UChar32>(each)) == direction; });
    };
    return !any(U_LEFT_TO_RIGHT) && (any(U_RIGHT_TO_LEFT) || any(U_RIGHT_TO_LEFT_ARABIC));
}

}  // namespace

bool Shaper::isNeededFor(std::string_view utf8, const Font& own) {
    if (std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0x80; })) return false;
    while (!utf8.empty()) {
        const char32_t character = road::takeCharacter(utf8);
        if (character >= 0x80 && (!own.has(character) || isAttached(character))) return true;
    }
    return false;
}

Font& Shaper::fontFor(char32_t character, Font& own, Font& before) {
    if (isAttached(character)) return before;
    if (own.has(character)) return own;
    if (before.has(character)) return before;
    if (!system_) system_.emplace();
    Font* found = system_->find(character);
    return found != nullptr ? *found : own;
}

ShapedLine Shaper::layOut(std::string_view utf8, Font& own) {
    std::vector<std::uint32_t> characters;
    std::vector<std::size_t> bytes;
    std::vector<Font*> fonts;
    for (std::string_view rest = utf8; !rest.empty();) {
        bytes.push_back(utf8.size() - rest.size());
        characters.push_back(std::max(road::takeCharacter(rest), U' '));
        fonts.push_back(&fontFor(characters.back(), own, fonts.empty() ? own : *fonts.back()));
    }
    ShapedLine line{.rightToLeft = runsFromRight(characters)};
    const Owned<raqm_t*, raqm_destroy> layout(raqm_create());
    raqm_set_text(layout.get(), characters.data(), characters.size());
    raqm_set_par_direction(layout.get(), line.rightToLeft ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR);
    for (std::size_t i = 0; i < fonts.size(); ++i)
        raqm_set_freetype_face_range(layout.get(), fonts[i]->faceAt(kShapingSize), i, 1);
    std::size_t count = 0;
    const raqm_glyph_t* glyphs = raqm_layout(layout.get()) ? raqm_get_glyphs(layout.get(), &count) : nullptr;
    for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
        const auto ems = [](int units) { return static_cast<float>(units) / kUnitsPerEm; };
        Font* font = fonts[glyph.cluster];
        const bool missing = glyph.index == 0;
        // A mark that the font lacks is left off its letter.
        if (missing && font->has(characters[glyph.cluster])) continue;
        const float advance = missing ? font->advance('?') : ems(glyph.x_advance);
        line.glyphs.push_back({font,
                               missing ? font->glyphOf('?') : glyph.index,
                               {line.width + ems(glyph.x_offset), -ems(glyph.y_offset)},
                               advance,
                               bytes[glyph.cluster]});
        line.width += advance;
    }
    return line;
}

const ShapedLine& Shaper::shape(std::string_view utf8, Font& own) {
    auto& lines = lines_[&own];
    if (const auto known = lines.find(utf8); known != lines.end()) return known->second;
    if (lines.size() >= kMostLinesKept) lines.clear();
    return lines.emplace(utf8, layOut(utf8, own)).first->second;
}

}  // namespace hairpin::gfx
