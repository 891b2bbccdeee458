#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "game/art/svg/path_data.hpp"
#include "game/art/svg/style.hpp"
#include "game/draw/font.hpp"

namespace hairpin::art::svg {

/// Turns the elements that draw something into lines.
class Outliner {
public:
    explicit Outliner(std::filesystem::path fontsFolder) : fontsFolder_(std::move(fontsFolder)) {}

    /// Before the style's transform. Nothing for an element that is not a shape or text. Throws Malformed.
    std::optional<std::vector<Subpath>> outline(Element element, const Style& style);

private:
    std::vector<Subpath> lettering(Element element, const Style& style, double tolerance);
    draw::Font& font(draw::Face face);

    std::filesystem::path fontsFolder_;
    std::array<std::unique_ptr<draw::Font>, 2> fonts_;
};

}  // namespace hairpin::art::svg
