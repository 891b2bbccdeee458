#include "game/themes/svg/outlines.hpp"

namespace hairpin::themes::svg {

double toleranceOf(const Style& style) {
    constexpr double kCurveTolerance = 0.06;  // in units after transforms: a pixel at the finest level of detail
    return kCurveTolerance / std::max({length(style.transform.x), length(style.transform.y), 1e-9});
}

std::vector<Subpath> flattened(std::string_view data, double tolerance) {
    return road::svg::flattenPath(data, {.tolerance = tolerance, .mostChords = 48, .mostPoints = 6000});
}

std::optional<std::vector<Subpath>> outlineOf(Element element, const Style& style, const SourceTree& document) {
    const std::optional<std::string> data = road::svg::pathDataOf(
        element, [&](std::string_view name, double fallback) { return document.lengthOf(element, name, fallback); });
    return data ? std::optional(flattened(*data, toleranceOf(style))) : std::nullopt;
}

}  // namespace hairpin::themes::svg
