#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hairpin::themes {

/// In shares of the whole text's width and height, from its bottom left corner.
struct LetterStroke {
    float left = 0;
    float bottom = 0;
    float right = 0;
    float top = 0;
};

/// What seven straight strokes can spell.
inline constexpr std::string_view kCarLetters = " 0123456789ACEFGHJLOPSU";

/// The rectangles that spell a number plate or a racing number. Nothing if a character is not in kCarLetters.
std::optional<std::vector<LetterStroke>> letterStrokes(std::string_view text);

}  // namespace hairpin::themes
