#include "game/themes/car_lettering.hpp"

#include <array>

namespace hairpin::themes {
namespace {

/// The segments of each of kCarLetters, named as on a seven-segment display.
constexpr std::array<std::string_view, kCarLetters.size()> kLetterSegments{
    "",     "abcdef", "bc",   "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc",   "abcdefg", "abcdfg", "abcefg",
    "adef", "adefg",  "aefg", "acdef", "bcefg", "bcde", "def",   "abcdef", "abefg", "acdfg",   "bcdef"};

/// Segments a to g, in a cell that includes the gap to the next letter.
constexpr std::array<LetterStroke, 7> kSegmentStrokes{{{0.1F, 0.8F, 0.9F, 1},
                                                       {0.64F, 0.4F, 0.9F, 1},
                                                       {0.64F, 0, 0.9F, 0.6F},
                                                       {0.1F, 0, 0.9F, 0.2F},
                                                       {0.1F, 0, 0.36F, 0.6F},
                                                       {0.1F, 0.4F, 0.36F, 1},
                                                       {0.1F, 0.4F, 0.9F, 0.6F}}};

}  // namespace

std::optional<std::vector<LetterStroke>> letterStrokes(std::string_view text) {
    std::vector<LetterStroke> strokes;
    const auto cells = static_cast<float>(text.size());
    float cell = 0;
    for (const char letter : text) {
        const std::size_t index = kCarLetters.find(letter);
        if (index == std::string_view::npos) return std::nullopt;
        for (const char segment : kLetterSegments[index]) {
            const LetterStroke shape = kSegmentStrokes[segment - 'a'];
            const LetterStroke stroke{(cell + shape.left) / cells, shape.bottom, (cell + shape.right) / cells,
                                      shape.top};
            // Two uprights in line are one rectangle.
            if (!strokes.empty() && strokes.back().left == stroke.left && strokes.back().right == stroke.right &&
                segment != 'd' && segment != 'g') {
                strokes.back() = {stroke.left, 0, stroke.right, 1};
            } else {
                strokes.push_back(stroke);
            }
        }
        cell += 1;
    }
    return strokes;
}

}  // namespace hairpin::themes
