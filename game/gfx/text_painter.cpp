#include "game/gfx/text_painter.hpp"

#include <cmath>

#include "game/gfx/font.hpp"
#include "game/gfx/glyph_atlas.hpp"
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

    float measure(std::string_view utf8, const TextStyle& style) {
        float width = 0;
        while (!utf8.empty()) width += advance(road::takeCharacter(utf8), style);
        return width;
    }

    /// The longest start of the text that is no wider than `room`.
    std::string_view fitting(std::string_view utf8, float room, const TextStyle& style) {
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

    void hold(char32_t character, Point pen, const TextStyle& style, bool asRim) {
        const int size = glyphSize(style);
        const std::uint64_t key = std::uint64_t{character} << 32U | static_cast<std::uint64_t>(size) << 2U |
                                  static_cast<std::uint64_t>(style.face) << 1U | static_cast<std::uint64_t>(asRim);
        const AtlasGlyph* glyph = atlas.find(key);
        if (glyph == nullptr) {
            const float rim = asRim ? std::max(kThinnestRim, kRimShare * static_cast<float>(size)) : 0;
            glyph = &atlas.add(key, font(style).render(character, size, rim));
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
    for (std::string_view part : {shown, ending}) {
        while (!part.empty()) {
            const char32_t character = road::takeCharacter(part);
            if (style.outlined) state_->hold(character, pen, style, true);
            state_->hold(character, pen, style, false);
            pen.x += state_->advance(character, style);
        }
    }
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
        for (const HeldGlyph& glyph : *layer) list.picture(glyph.page, glyph.area, glyph.texels, glyph.color);
        layer->clear();
    }
}

}  // namespace hairpin::gfx
