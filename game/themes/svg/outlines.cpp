#include "game/themes/svg/outlines.hpp"

#include <fmt/core.h>

#include "game/themes/svg/values.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr double kCurveTolerance = 0.06;  // in units after transforms: a pixel at the finest level of detail
constexpr std::size_t kLongestText = 200;

std::string rectData(Element rect) {
    const double x = lengthOf(rect, "x");
    const double y = lengthOf(rect, "y");
    const double width = lengthOf(rect, "width");
    const double height = lengthOf(rect, "height");
    if (width < 0 || height < 0) throw Malformed("a rectangle's width and height cannot be negative");
    const double rx = std::clamp(lengthOf(rect, "rx", lengthOf(rect, "ry")), 0.0, width / 2);
    const double ry = std::clamp(lengthOf(rect, "ry", lengthOf(rect, "rx")), 0.0, height / 2);
    if (rx == 0 || ry == 0) return fmt::format("M{} {}h{}v{}h{}z", x, y, width, height, -width);
    return fmt::format(
        "M{0} {1}h{2}a{4} {5} 0 0 1 {4} {5}v{3}a{4} {5} 0 0 1-{4} {5}h-{2}a{4} {5} 0 0 1-{4}-{5}v-{3}"
        "a{4} {5} 0 0 1 {4}-{5}z",
        x + rx, y, width - 2 * rx, height - 2 * ry, rx, ry);
}

std::string ellipseData(Element ellipse, double rx, double ry) {
    const double x = lengthOf(ellipse, "cx");
    return fmt::format("M{0} {2}A{3} {4} 0 0 1 {1} {2}A{3} {4} 0 0 1 {0} {2}z", x - rx, x + rx, lengthOf(ellipse, "cy"),
                       rx, ry);
}

std::optional<std::string> pathDataOf(Element element) {
    const std::string_view name = element.name();
    if (name == "path") return std::string(property(element, "d").value_or(""));
    if (name == "rect") return rectData(element);
    if (name == "circle") return ellipseData(element, lengthOf(element, "r"), lengthOf(element, "r"));
    if (name == "ellipse") return ellipseData(element, lengthOf(element, "rx"), lengthOf(element, "ry"));
    if (name == "line") {
        return fmt::format("M{} {} {} {}", lengthOf(element, "x1"), lengthOf(element, "y1"), lengthOf(element, "x2"),
                           lengthOf(element, "y2"));
    }
    if (name != "polygon" && name != "polyline") return std::nullopt;
    return fmt::format("M{}{}", property(element, "points").value_or("0 0"), name == "polygon" ? "z" : "");
}

/// Editors wrap a text's words in <tspan>.
std::string wordsOf(Element text) {
    std::string words;
    for (const Element child : text.children()) words += child.text().get();
    if (words.size() > kLongestText)
        throw Malformed(fmt::format("a <text> may be {} bytes long at most", kLongestText));
    return std::string(trimmed(words));
}

}  // namespace

std::optional<std::vector<Subpath>> Outliner::outline(Element element, const Style& style) {
    const double tolerance = kCurveTolerance / std::max({length(style.transform.x), length(style.transform.y), 1e-9});
    if (isNamed(element, "text")) return lettering(element, style, tolerance);
    const std::optional<std::string> data = pathDataOf(element);
    return data ? std::optional(flattenPath(*data, tolerance)) : std::nullopt;
}

std::vector<Subpath> Outliner::lettering(Element element, const Style& style, double tolerance) {
    if (style.fontSize <= 0) throw Malformed("'font-size' must be above 0");
    gfx::Font& face = font(style.bodyFont ? gfx::Face::Body : gfx::Face::Display);
    const std::string words = wordsOf(element);
    std::vector<Subpath> letters;
    double pen = 0;
    for (std::string_view rest = words; !rest.empty();) {
        const char32_t character = road::takeCharacter(rest);
        for (Subpath& part : flattenPath(face.pathData(character), tolerance / style.fontSize)) {
            if (length(part.points.back() - part.points.front()) < 1e-6) part.points.pop_back();
            for (Vec2& point : part.points) point = point * style.fontSize + Vec2{pen, 0};
            letters.push_back({std::move(part.points), true});
        }
        pen += face.advance(character) * style.fontSize;
    }
    const Vec2 start{lengthOf(element, "x") - pen * style.anchor, lengthOf(element, "y")};
    for (Subpath& part : letters) {
        for (Vec2& point : part.points) point = point + start;
    }
    return letters;
}

gfx::Font& Outliner::font(gfx::Face face) {
    std::unique_ptr<gfx::Font>& slot = fonts_[static_cast<std::size_t>(face)];
    try {
        if (!slot) slot = std::make_unique<gfx::Font>(fontsFolder_, face);
    } catch (const std::runtime_error& problem) {
        throw Malformed(problem.what());
    }
    return *slot;
}

}  // namespace hairpin::themes::svg
