#include "road/svg/elements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/svg/values.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"

namespace hairpin::road::svg {
namespace {

std::string rectData(const LengthReader& lengthOf) {
    const double x = lengthOf("x", 0);
    const double y = lengthOf("y", 0);
    const double width = lengthOf("width", 0);
    const double height = lengthOf("height", 0);
    if (width < 0 || height < 0) throw Malformed("a rectangle's width and height cannot be negative");
    const double rx = std::clamp(lengthOf("rx", lengthOf("ry", 0)), 0.0, width / 2);
    const double ry = std::clamp(lengthOf("ry", lengthOf("rx", 0)), 0.0, height / 2);
    if (rx == 0 || ry == 0) return fmt::format("M{} {}h{}v{}h{}z", x, y, width, height, -width);
    return fmt::format(
        "M{0} {1}h{2}a{4} {5} 0 0 1 {4} {5}v{3}a{4} {5} 0 0 1-{4} {5}h-{2}a{4} {5} 0 0 1-{4}-{5}v-{3}"
        "a{4} {5} 0 0 1 {4}-{5}z",
        x + rx, y, width - 2 * rx, height - 2 * ry, rx, ry);
}

std::string ellipseData(const LengthReader& lengthOf, double rx, double ry) {
    const double x = lengthOf("cx", 0);
    return fmt::format("M{0} {2}A{3} {4} 0 0 1 {1} {2}A{3} {4} 0 0 1 {0} {2}z", x - rx, x + rx, lengthOf("cy", 0), rx,
                       ry);
}

}  // namespace

std::optional<std::string_view> declared(std::string_view style, std::string_view name) {
    std::optional<std::string_view> found;
    bool important = false;
    while (!style.empty()) {
        const std::string_view declaration = style.substr(0, style.find(';'));
        style.remove_prefix(std::min(declaration.size() + 1, style.size()));
        const std::size_t colon = declaration.find(':');
        if (colon != std::string_view::npos && trimmed(declaration.substr(0, colon)) == name) {
            const std::size_t mark = declaration.find("!important", colon);
            if (important && mark == std::string_view::npos) continue;
            important = mark != std::string_view::npos;
            found = trimmed(declaration.substr(0, mark).substr(colon + 1));
        }
    }
    return found;
}

std::optional<std::string_view> property(pugi::xml_node element, std::string_view name) {
    std::optional<std::string_view> found;
    std::string_view style;
    for (pugi::xml_attribute attribute = element.first_attribute(); !attribute.empty();
         attribute = attribute.next_attribute()) {
        const std::string_view key = attribute.name();
        if (key == name) found = trimmed(attribute.value());
        if (key == "style") style = attribute.value();
    }
    const std::optional<std::string_view> styled = declared(style, name);
    if (styled) found = styled;
    return found == "inherit" ? std::nullopt : found;
}

std::optional<std::string> pathDataOf(pugi::xml_node element, const LengthReader& lengthOf) {
    const std::string_view name = localName(element);
    if (name == "path") return std::string(property(element, "d").value_or(""));
    if (name == "rect") return rectData(lengthOf);
    if (name == "circle") return ellipseData(lengthOf, lengthOf("r", 0), lengthOf("r", 0));
    if (name == "ellipse") return ellipseData(lengthOf, lengthOf("rx", 0), lengthOf("ry", 0));
    if (name == "line") {
        return fmt::format("M{} {} {} {}", lengthOf("x1", 0), lengthOf("y1", 0), lengthOf("x2", 0), lengthOf("y2", 0));
    }
    if (name != "polygon" && name != "polyline") return std::nullopt;
    const std::string_view points = property(element, "points").value_or("");
    return fmt::format("M{}{}", points.empty() ? "0 0" : points, name == "polygon" ? "z" : "");
}

}  // namespace hairpin::road::svg
