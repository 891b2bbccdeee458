#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/gfx/text_painter.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming)

namespace hairpin::gfx {

/// How much of each pixel a glyph covers, row by row from the top.
struct GlyphImage {
    int left = 0;  ///< of the first pixel, from the pen
    int top = 0;   ///< likewise, so negative above the baseline
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// A typeface. A character that it lacks is drawn as a question mark.
class Font {
public:
    using Glyph = std::uint32_t;

    /// Both throw std::runtime_error, naming the file, if it cannot be read.
    Font(const std::filesystem::path& fontsFolder, Face face);
    /// One of those in a file. If it isn't bold it is thickened, to stand beside the game's own.
    Font(const std::filesystem::path& file, long index);
    ~Font();

    bool has(char32_t character) const;
    Glyph glyphOf(char32_t character) const;
    /// How far the pen moves, in ems. It is the same for every digit.
    float advance(char32_t character);
    /// At `size` pixels to the em, grown on all sides by `rim` pixels.
    GlyphImage render(Glyph which, int size, float rim);
    /// The outline as SVG path data, in ems from the pen.
    std::string pathData(char32_t character);
    /// FreeType's own, set to that many pixels to the em.
    FT_FaceRec_* faceAt(int size);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace hairpin::gfx
