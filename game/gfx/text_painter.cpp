#include "game/gfx/text_painter.hpp"

#include <cmath>

#include <algorithm>
#include "game/gfx/font.hpp"
#include "game/gfx/glyph_atlas.hpp"
#include "game/gfx/shaper.hpp"
#include "road/text/strings.hpp"

namespace hairpin::gfx {
namespace {

constexpr float kLargestGlyph = 480;  // pixels to the em; larger text is stretched from this
constexpr float kRimShare = 0.06F;    // of the em
constexpr float kThinnestRim = 1.25F;
constexpr Color kRimColor = rgb(0x0c0e24);
constexpr float kLineSpacing = 1.3F;
constexpr std::string_view kEllipsis = "\u2026";

struct HeldGlyph {
    TextureHandle page;
    Rect area;
    Rect texels;
    Color color;
};

/// The size at which glyphs are made for a style.
int glyphSize(const TextStyle& style) {
    return static_cast<int>(std::round(style.size >= 1 ? std::min(style.size, kLargestGlyph) : 1));
}

}  // namespace

struct TextPainter::State {
    explicit State(const std::filesystem::path& folder) : display(folder, Face::Display), body(folder, Face::Body) {}

    Font& font(const TextStyle& style) { return style.face == Face::Display ? display : body; }

    float advance(char32_t character, const TextStyle& style) {
        return font(style).advance(character) * style.size * style.zoom;
    }

    const ShapedLine* shaped(std::string_view utf8, const TextStyle& style) {
        return Shaper::isNeededFor(utf8, font(style)) ? &shaper.shape(utf8, font(style)) : nullptr;
    }

    float measure(std::string_view utf8, const TextStyle& style) {
        if (const ShapedLine* line = shaped(utf8, style)) return line->width * style.size * style.zoom;
        float width = 0;
        while (!utf8.empty()) width += advance(road::takeCharacter(utf8), style);
        return width;
    }

    /// The longest start of the text that is no wider than `room`.
    std::string_view fitting(std::string_view utf8, float room, const TextStyle& style) {
        if (const ShapedLine* line = shaped(utf8, style)) {
            inTextOrder = line->glyphs;
            std::ranges::sort(inTextOrder, {}, &ShapedGlyph::byte);
            for (const ShapedGlyph& glyph : inTextOrder) {
                room -= glyph.advance * style.size * style.zoom;
                if (room < 0) return utf8.substr(0, glyph.byte);
            }
            return utf8;
        }
        std::string_view rest = utf8;
        while (!rest.empty()) {
            const std::size_t taken = utf8.size() - rest.size();
            room -= advance(road::takeCharacter(rest), style);
            if (room < 0) return utf8.substr(0, taken);
        }
        return utf8;
    }

    /// What is shown of one line, and what follows it: an ellipsis or nothing.
    std::pair<std::string_view, std::string_view> shortened(std::string_view utf8, const TextStyle& style) {
        if (style.maxWidth <= 0 || measure(utf8, style) <= style.maxWidth) return {utf8, {}};
        const float room = style.maxWidth - measure(kEllipsis, style);
        if (room < 0) return {};
        return {fitting(utf8, room, style), kEllipsis};
    }

    /// Removes the first line of a paragraph, which ends at a newline, else at a space, else in mid-word.
    std::string_view takeLine(std::string_view& utf8, const TextStyle& style) {
        const std::string_view whole = utf8.substr(0, utf8.find('\n'));
        std::size_t length = style.maxWidth > 0 ? fitting(whole, style.maxWidth, style).size() : whole.size();
        if (length < whole.size()) {
            const std::size_t space = whole.rfind(' ', length);
            if (space != std::string_view::npos && space > 0) length = space;
            if (length == 0) {
                std::string_view rest = whole;
                road::takeCharacter(rest);
                length = whole.size() - rest.size();
            }
        }
        utf8.remove_prefix(length);
        if (utf8.starts_with(' ') || utf8.starts_with('\n')) utf8.remove_prefix(1);
        return whole.substr(0, length);
    }

    void write(std::string_view utf8, Point pen, const TextStyle& style) {
        const auto letter = [&](Font& from, Font::Glyph glyph, Point at) {
            if (style.outlined) hold(from, glyph, at, style, true);
            hold(from, glyph, at, style, false);
        };
        if (const ShapedLine* line = shaped(utf8, style)) {
            for (const ShapedGlyph& each : line->glyphs)
                letter(*each.font, each.glyph, pen + each.place * (style.size * style.zoom));
            return;
        }
        while (!utf8.empty()) {
            const char32_t character = road::takeCharacter(utf8);
            letter(font(style), font(style).glyphOf(character), pen);
            pen.x += advance(character, style);
        }
    }

    std::uint64_t numberOf(const Font& which) {
        if (std::ranges::count(fontsSeen, &which) == 0) fontsSeen.push_back(&which);
        return std::ranges::find(fontsSeen, &which) - fontsSeen.begin();
    }

    void hold(Font& from, Font::Glyph which, Point pen, const TextStyle& style, bool asRim) {
        const int size = glyphSize(style);
        const std::uint64_t key = std::uint64_t{which} << 32U | numberOf(from) << 16U |
                                  static_cast<std::uint64_t>(size) << 1U | static_cast<std::uint64_t>(asRim);
        const AtlasGlyph* glyph = atlas.find(key);
        if (glyph == nullptr) {
            const float rim = asRim ? std::max(kThinnestRim, kRimShare * static_cast<float>(size)) : 0;
            glyph = &atlas.add(key, from.render(which, size, rim));
        }
        if (!glyph->page) return;

        const float stretch = style.zoom * std::max(1.0F, style.size / kLargestGlyph);
        if (stretch == 1) pen = {std::round(pen.x), std::round(pen.y)};  // texels land on pixels, and stay sharp
        const Point corner = pen + glyph->offset * stretch;
        const Color color = asRim ? Color{kRimColor.r, kRimColor.g, kRimColor.b, style.color.a} : style.color;
        (asRim ? rims : fills)
            .push_back({glyph->page,
                        {corner.x, corner.y, glyph->texels.width * stretch, glyph->texels.height * stretch},
                        glyph->texels,
                        color});
    }

    Font display;
    Font body;
    Shaper shaper;
    std::vector<const Font*> fontsSeen;
    std::vector<ShapedGlyph> inTextOrder;
    GlyphAtlas atlas;
    std::vector<HeldGlyph> rims;
    std::vector<HeldGlyph> fills;
};

TextPainter::TextPainter(const std::filesystem::path& fontsFolder) : state_(std::make_unique<State>(fontsFolder)) {}

TextPainter::~TextPainter() = default;

float TextPainter::text(std::string_view utf8, Point baseline, const TextStyle& style) {
    const auto [shown, ending] = state_->shortened(utf8, style);
    const float total = state_->measure(shown, style) + state_->measure(ending, style);
    Point pen = baseline;
    if (style.align != Align::Left) pen.x -= style.align == Align::Centre ? total / 2 : total;
    const ShapedLine* line = state_->shaped(shown, style);
    const bool endsOnLeft = line != nullptr && line->rightToLeft;
    const float endingWidth = state_->measure(ending, style);
    state_->write(shown, pen + Point{endsOnLeft ? endingWidth : 0, 0}, style);
    state_->write(ending, pen + Point{endsOnLeft ? 0 : total - endingWidth, 0}, style);
    return total;
}

float TextPainter::paragraph(std::string_view utf8, Point baseline, const TextStyle& style) {
    TextStyle unlimited = style;
    unlimited.maxWidth = 0;
    float height = 0;
    while (!utf8.empty()) {
        text(state_->takeLine(utf8, style), baseline + Point{0, height}, unlimited);
        height += kLineSpacing * style.size * style.zoom;
    }
    return height;
}

float TextPainter::width(std::string_view utf8, const TextStyle& style) {
    const auto [shown, ending] = state_->shortened(utf8, style);
    return state_->measure(shown, style) + state_->measure(ending, style);
}

std::optional<float> TextPainter::ownAdvance(char32_t character, Face face) {
    Font& font = state_->font({.face = face});
    return font.has(character) ? std::optional(font.advance(character)) : std::nullopt;
}

float TextPainter::paragraphHeight(std::string_view utf8, const TextStyle& style) {
    float height = 0;
    while (!utf8.empty()) {
        state_->takeLine(utf8, style);
        height += kLineSpacing * style.size * style.zoom;
    }
    return height;
}

void TextPainter::flush(DrawList& list) {
    // All rims go first, or each would bite into the letter before it.
    for (std::vector<HeldGlyph>* layer : {&state_->rims, &state_->fills}) {
        // Page by page, since each change of page is a draw call.
        while (!layer->empty()) {
            const auto onPage = [page = layer->front().page](const HeldGlyph& glyph) { return glyph.page == page; };
            for (const HeldGlyph& glyph : *layer) {
                if (onPage(glyph)) list.picture(glyph.page, glyph.area, glyph.texels, glyph.color);
            }
            std::erase_if(*layer, onPage);
        }
    }
}

}  // namespace hairpin::gfx
