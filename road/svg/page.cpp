#include "road/svg/page.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "road/svg/elements.hpp"
#include "road/svg/values.hpp"

namespace hairpin::road::svg {
namespace {

constexpr auto kPixelsPerUnit = std::to_array<std::pair<std::string_view, double>>(
    {{"px", 1}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}, {"em", 16}});

double pixelsInPercent(std::string_view name, Vec2 page) {
    if (name == "r" || name == "stroke-width") return length(page) / std::sqrt(2.0) / 100;
    return (name == "height" || name.ends_with('y') || name.starts_with('y') ? page.y : page.x) / 100;
}

}  // namespace

double pixelsOf(pugi::xml_node element, std::string_view name, double fallback, Vec2 page) {
    const std::string_view text = property(element, name).value_or("");
    if (text.empty() || text == "auto") return fallback;
    Scanner in(text);
    double pixels = in.number();
    if (in.atEnd()) return pixels;
    if (in.take("%")) {
        pixels *= pixelsInPercent(name, page);
    } else if (const auto unit =
                   std::ranges::find_if(kPixelsPerUnit, [&](const auto& each) { return in.take(each.first); });
               unit != kPixelsPerUnit.end()) {
        pixels *= unit->second;
    }
    if (!in.atEnd()) in.expected("a unit such as px or mm");
    return pixels;
}

std::optional<ViewBox> viewBoxOf(pugi::xml_node element) {
    Scanner in(element.attribute("viewBox").value());
    if (in.atEnd()) return std::nullopt;
    const ViewBox box{in.point(), in.point()};
    return box.size.x > 0 && box.size.y > 0 ? std::optional(box) : std::nullopt;
}

Vec2 pageSizeOf(pugi::xml_node root) {
    const std::optional<ViewBox> box = viewBoxOf(root);
    return box ? box->size : Vec2{pixelsOf(root, "width", 0, {}), pixelsOf(root, "height", 0, {})};
}

}  // namespace hairpin::road::svg
