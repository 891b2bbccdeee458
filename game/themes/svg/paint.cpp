#include "game/themes/svg/paint.hpp"

#include "game/themes/svg/values.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr int kLongestGradientChain = 8;
constexpr double kShortestBlend = 1e-6;

/// Editors keep a gradient's stops in one element, and its place in another that links to it.
std::vector<Element> stopsOf(Element gradient, const SourceTree& document) {
    std::vector<Element> stops;
    for (int link = 0; link < kLongestGradientChain && stops.empty() && !gradient.empty(); ++link) {
        for (const Element stop : gradient.children("stop")) stops.push_back(stop);
        gradient = document.linkedFrom(gradient);
    }
    if (stops.empty()) throw Malformed("the gradient has no <stop>");
    return stops;
}

double shareOf(Element element, std::string_view name, std::string_view fallback) {
    return parseShare(property(element, name).value_or(fallback));
}

gfx::Color colorOfStop(Element stop, const Style& style) {
    const gfx::Color color = parseColor(property(stop, "stop-color").value_or("black"), style.color);
    return gfx::faded(gfx::shaded(color, static_cast<float>(lengthOf(stop, "data-shade"))),
                      static_cast<float>(shareOf(stop, "stop-opacity", "1")));
}

/// From the space in which the blend runs from 0 to 1, to the gradient's coordinates.
Affine axesOf(Element gradient, bool radial) {
    if (radial) {
        const double radius = shareOf(gradient, "r", "0.5");
        return {{radius, 0}, {0, radius}, {shareOf(gradient, "cx", "0.5"), shareOf(gradient, "cy", "0.5")}};
    }
    const Vec2 from{shareOf(gradient, "x1", "0"), shareOf(gradient, "y1", "0")};
    const Vec2 along = Vec2{shareOf(gradient, "x2", "1"), shareOf(gradient, "y2", "0")} - from;
    return {along, {-along.y, along.x}, from};
}

Paint gradientPaint(Element gradient, Box bounds, const Style& style, SourceTree& document) {
    const bool radial = isNamed(gradient, "radialGradient");
    if (!radial && !isNamed(gradient, "linearGradient"))
        throw Malformed("a url() must name a linear or radial gradient");
    const std::vector<Element> stops = stopsOf(gradient, document);
    if (stops.size() > 2)
        document.warn(gradient, "only a gradient's first and last stops count; split the shape for more");

    Affine space = style.transform;
    if (property(gradient, "gradientUnits") != "userSpaceOnUse") {
        const Vec2 size = bounds.high - bounds.low;
        space = space * Affine::translation(bounds.low) * Affine::scaling(size.x, size.y);
    }
    space = space * parseTransform(property(gradient, "gradientTransform").value_or("")) * axesOf(gradient, radial);
    const double start = shareOf(stops.front(), "offset", "0");
    return {colorOfStop(stops.front(), style),
            colorOfStop(stops.back(), style),
            radial,
            space.inverse(),
            start,
            std::max(shareOf(stops.back(), "offset", "0"), start + kShortestBlend)};
}

}  // namespace

Paint paintOf(std::string_view value, double opacity, Box bounds, const Style& style, SourceTree& document) {
    constexpr std::string_view kUrl = "url(";
    Paint paint;
    if (value.starts_with(kUrl)) {
        value.remove_prefix(kUrl.size());
        paint = gradientPaint(document.find(value.substr(0, value.find(')'))), bounds, style, document);
    } else {
        paint.from = paint.to = parseColor(value, style.color);
    }
    for (gfx::Color* color : {&paint.from, &paint.to}) {
        *color = gfx::faded(gfx::shaded(*color, static_cast<float>(style.shade)),
                            static_cast<float>(opacity * style.opacity));
    }
    return paint;
}

}  // namespace hairpin::themes::svg
