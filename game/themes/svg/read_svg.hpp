#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "game/themes/figure.hpp"

namespace hairpin::themes::svg {

/// The variants in a drawing: each of its `<g data-kind>` elements. docs/themes.md describes the subset of SVG.
/// Reading stops at the first error, and then gives nothing.
std::vector<Figure> readFigures(std::string_view utf8, const std::filesystem::path& fontsFolder,
                                road::Diagnostics& diagnostics);

}  // namespace hairpin::themes::svg
