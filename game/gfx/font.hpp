#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/gfx/text_painter.hpp"

namespace hairpin::gfx {

/// How much of each pixel a glyph covers, row by row from the top.
struct GlyphImage {
    int left = 0;  ///< of the first pixel, from the pen
    int top = 0;   ///< likewise, so negative above the baseline
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// One of the game's typefaces. A character that it lacks is drawn as a question mark.
class Font {
public:
    /// Throws std::runtime_error, naming the file, if it cannot be read.
    Font(const std::filesystem::path& fontsFolder, Face face);
    ~Font();

    /// How far the pen moves, in ems. It is the same for every digit.
    float advance(char32_t character);
    /// At `size` pixels to the em, grown on all sides by `rim` pixels.
    GlyphImage render(char32_t character, int size, float rim);
    /// The outline as SVG path data, in ems from the pen.
    std::string pathData(char32_t character);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace hairpin::gfx
