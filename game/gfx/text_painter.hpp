#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include <optional>
#include "game/gfx/draw_list.hpp"

namespace hairpin::gfx {

enum class Face { Display, Body };
enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 24;  ///< the font's em, in pixels; capitals and digits are about 0.7 of it
    Color color = kWhite;
    Align align = Align::Left;
    Face face = Face::Display;
    bool outlined = true;  ///< with a dark rim, to read against anything
    float maxWidth = 0;    ///< in pixels; longer text ends in an ellipsis; 0 for no limit
    float zoom = 1;        ///< stretches the glyphs made for `size`, for animation
};

/// Draws sharp text from glyphs rendered at their exact size. Text is held back until flush(), so that a whole layer
/// of panels and labels takes two draw calls. It allocates nothing once its glyphs have been seen.
class TextPainter {
public:
    /// Throws std::runtime_error, naming the file, if a font cannot be read.
    explicit TextPainter(const std::filesystem::path& fontsFolder);
    ~TextPainter();

    /// One line of UTF-8 in any script, with `baseline` at its left, centre or right.
    /// Digits are all one width. Returns its width.
    float text(std::string_view utf8, Point baseline, const TextStyle& style);
    /// Lines wrapped at style.maxWidth, the first at `baseline`. Returns their height.
    float paragraph(std::string_view utf8, Point baseline, const TextStyle& style);
    float width(std::string_view utf8, const TextStyle& style);
    float paragraphHeight(std::string_view utf8, const TextStyle& style);
    /// In ems; nothing if the game's own typeface lacks it.
    std::optional<float> ownAdvance(char32_t character, Face face);
    /// Paints the text held so far, over whatever the list has.
    void flush(DrawList& list);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::gfx
