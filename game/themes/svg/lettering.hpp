#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "game/gfx/font.hpp"
#include "game/themes/svg/outlines.hpp"

namespace hairpin::themes::svg {

/// The game's fonts, each read when first needed.
class Typefaces {
public:
    explicit Typefaces(std::filesystem::path fontsFolder) : fontsFolder_(std::move(fontsFolder)) {}

    /// Throws Malformed.
    gfx::Font& font(gfx::Face face);

private:
    std::filesystem::path fontsFolder_;
    std::array<std::unique_ptr<gfx::Font>, 2> fonts_;
};

/// Letters that share a style.
struct TextRun {
    std::vector<Subpath> letters;
    Style style;
};

/// Lays out a <text> and the <tspan> elements in it. Throws Malformed.
std::vector<TextRun> letteringOf(Element text, const Style& style, SourceTree& document, Typefaces& typefaces);

}  // namespace hairpin::themes::svg
