#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "game/themes/figure.hpp"

namespace hairpin::themes::svg {

struct Reading {
    std::filesystem::path fontsFolder;
    std::optional<KindNames> only;  ///< if set, the figures of other kinds get no shapes
    std::string plainKind;          ///< the name for a drawing that names no kinds
    bool backdrop = false;          ///< it lies along the horizon instead of standing on the ground
};

/// The variants in a drawing: each of its `<g data-kind>` elements, or else the whole page.
/// docs/themes.md describes the subset of SVG. Reading stops at the first error, and then gives nothing.
std::vector<Figure> readFigures(std::string_view utf8, const Reading& reading, road::Diagnostics& diagnostics);

}  // namespace hairpin::themes::svg
