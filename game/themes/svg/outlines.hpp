#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "game/gfx/font.hpp"
#include "game/themes/svg/style.hpp"
#include "road/svg/path_data.hpp"

namespace hairpin::themes::svg {

using road::svg::Subpath;

/// Turns the elements that draw something into lines.
class Outliner {
public:
    explicit Outliner(std::filesystem::path fontsFolder) : fontsFolder_(std::move(fontsFolder)) {}

    /// Before the style's transform. Nothing for an element that is not a shape or text. Throws Malformed.
    std::optional<std::vector<Subpath>> outline(Element element, const Style& style);

private:
    std::vector<Subpath> lettering(Element element, const Style& style, double tolerance);
    gfx::Font& font(gfx::Face face);

    std::filesystem::path fontsFolder_;
    std::array<std::unique_ptr<gfx::Font>, 2> fonts_;
};

}  // namespace hairpin::themes::svg
