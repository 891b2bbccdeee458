#include "game/themes/svg/outlines.hpp"

#include <fmt/core.h>

#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr double kCurveTolerance = 0.06;  // in units after transforms: a pixel at the finest level of detail
constexpr std::size_t kLongestText = 200;

std::vector<Subpath> flattened(std::string_view data, double tolerance) {
    return road::svg::flattenPath(data, {.tolerance = tolerance, .mostChords = 48, .mostPoints = 6000});
}

/// Editors wrap a text's words in <tspan>.
std::string wordsOf(Element text) {
    std::string words;
    for (const Element child : text.children()) words += child.text().get();
    if (words.size() > kLongestText)
        throw Malformed(fmt::format("a <text> may be {} bytes long at most", kLongestText));
    return std::string(road::trimmed(words));
}

}  // namespace

std::optional<std::vector<Subpath>> Outliner::outline(Element element, const Style& style) {
    const double tolerance = kCurveTolerance / std::max({length(style.transform.x), length(style.transform.y), 1e-9});
    if (isNamed(element, "text")) return lettering(element, style, tolerance);
    const std::optional<std::string> data = road::svg::pathDataOf(
        element, [&](std::string_view name, double fallback) { return lengthOf(element, name, fallback); });
    return data ? std::optional(flattened(*data, tolerance)) : std::nullopt;
}

std::vector<Subpath> Outliner::lettering(Element element, const Style& style, double tolerance) {
    if (style.fontSize <= 0) throw Malformed("'font-size' must be above 0");
    gfx::Font& face = font(style.bodyFont ? gfx::Face::Body : gfx::Face::Display);
    const std::string words = wordsOf(element);
    std::vector<Subpath> letters;
    double pen = 0;
    for (std::string_view rest = words; !rest.empty();) {
        const char32_t character = road::takeCharacter(rest);
        for (Subpath& part : flattened(face.pathData(character), tolerance / style.fontSize)) {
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
