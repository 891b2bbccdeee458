#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "game/gfx/system_fonts.hpp"

namespace hairpin::gfx {

struct ShapedGlyph {
    Font* font = nullptr;
    Font::Glyph glyph = 0;
    Point place;  ///< in ems from the line's left end
    float advance = 0;
    std::size_t byte = 0;  ///< where its characters begin in the text
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs;  ///< from left to right
    float width = 0;                  ///< in ems
    bool rightToLeft = false;
};

/// Lays out a line that one of the game's typefaces can't set letter by letter: in the system's fonts where it must,
/// with letters joined and marks placed, and each part in its own direction.
class Shaper {
public:
    static bool isNeededFor(std::string_view utf8, const Font& own);

    /// The result is valid until the next call.
    const ShapedLine& shape(std::string_view utf8, Font& own);

private:
    Font& fontFor(char32_t character, Font& own, Font& before);
    ShapedLine layOut(std::string_view utf8, Font& own);

    std::optional<SystemFonts> system_;
    std::map<const Font*, std::map<std::string, ShapedLine, std::less<>>> lines_;
};

}  // namespace hairpin::gfx
