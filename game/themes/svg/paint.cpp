#include "game/themes/svg/paint.hpp"

#include <fmt/format.h>

#include "game/themes/svg/values.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kLongestGradientChain = 8;
constexpr std::size_t kMostStops = 256;
constexpr double kShortestBlend = 1e-6;

/// Editors spread a gradient over several elements, each of which takes what it lacks from the one that it links to.
class Gradient {
public:
    Gradient(Element first, SourceTree& document) : document_(document) {
        for (Element link = first; !link.empty() && chain_.size() < kLongestGradientChain;
             link = document.linkedFrom(link)) {
            document.spend(link);
            chain_.push_back(link);
        }
    }

    Paint paint(Box bounds, const Style& style) const {
        Paint paint{.radial = isNamed(chain_[0], "radialGradient"), .stops = stops(style)};
        Affine space = style.transform;
        if (!inUserSpace()) {
            const Vec2 size = bounds.high - bounds.low;
            space = space * Affine::translation(bounds.low) * Affine::scaling(size.x, size.y);
        }
        paint.toGradient = (space * parseTransform(text("gradientTransform", "")) * axes(paint.radial)).inverse();
        paint.from = paint.stops.front().color;
        paint.to = paint.stops.back().color;
        paint.start = paint.stops.front().offset;
        paint.end = std::max(paint.stops.back().offset, paint.start + kShortestBlend);
        if (text("spreadMethod", "pad") != "pad")
            document_.warn(chain_[0],
                           "a gradient cannot repeat or reflect, so its end colours go on; add stops instead");
        return paint;
    }

private:
    Element giverOf(std::string_view name) const {
        const auto found = std::ranges::find_if(chain_, [&](Element link) { return property(link, name).has_value(); });
        return found != chain_.end() ? *found : Element();
    }

    std::string_view text(std::string_view name, std::string_view fallback) const {
        return property(giverOf(name), name).value_or(fallback);
    }

    bool inUserSpace() const { return text("gradientUnits", "") == "userSpaceOnUse"; }

    /// The fallback is a share of the shape, or of the page.
    double coordinate(std::string_view name, double fallback) const {
        const Element giver = giverOf(name);
        if (!inUserSpace()) return giver.empty() ? fallback : parseShare(text(name, ""));
        return document_.lengthOf(giver, name, fallback * (name == "cy" ? document_.page().y : document_.page().x));
    }

    /// From the space in which the blend runs from 0 to 1, to the gradient's coordinates.
    Affine axes(bool radial) const {
        if (!radial) {
            const Vec2 from{coordinate("x1", 0), coordinate("y1", 0)};
            const Vec2 along = Vec2{coordinate("x2", 1), coordinate("y2", 0)} - from;
            return {along, {-along.y, along.x}, from};
        }
        const double radius = coordinate("r", 0.5);
        const Vec2 centre{coordinate("cx", 0.5), coordinate("cy", 0.5)};
        const Vec2 focus{giverOf("fx").empty() ? centre.x : coordinate("fx", 0),
                         giverOf("fy").empty() ? centre.y : coordinate("fy", 0)};
        if (length(focus - centre) > radius / 50)
            document_.warn(chain_[0], "a radial gradient's focus is ignored; move its centre instead");
        return {{radius, 0}, {0, radius}, centre};
    }

    std::vector<Paint::Stop> stops(const Style& style) const {
        std::vector<Paint::Stop> all;
        for (const Element link : chain_) {
            for (const Element stop : link.children()) {
                if (!isNamed(stop, "stop")) continue;
                if (all.size() == kMostStops)
                    throw Malformed(fmt::format("a gradient may have {} stops at most", kMostStops));
                document_.spend(stop);
                const gfx::Color color = parseColor(property(stop, "stop-color").value_or("black"), style.color);
                const double offset = parseShare(property(stop, "offset").value_or("0"));
                all.push_back(
                    {std::clamp(offset, all.empty() ? 0 : all.back().offset, 1.0),
                     gfx::faded(gfx::shaded(color, static_cast<float>(document_.lengthOf(stop, "data-shade"))),
                                static_cast<float>(parseShare(property(stop, "stop-opacity").value_or("1"))))});
            }
            if (!all.empty()) return all;
        }
        throw Malformed("the gradient has no <stop>");
    }

    SourceTree& document_;
    std::vector<Element> chain_;
};

}  // namespace

std::optional<Paint> paintOf(std::string_view value, double opacity, Box bounds, const Style& style,
                             SourceTree& document) {
    Paint paint;
    if (const Element source = document.findUrl(value); source.empty()) {
        paint.from = paint.to = parseColor(value, style.color);
    } else if (isNamed(source, "linearGradient") || isNamed(source, "radialGradient")) {
        paint = Gradient(source, document).paint(bounds, style);
    } else {
        document.warn(source, fmt::format("a <{}> cannot be painted with, so its shapes are left out; use a colour or "
                                          "a gradient, or make a photograph a [[sprite]]",
                                          source.name()));
        return std::nullopt;
    }
    paint.recolor([&](gfx::Color color) {
        return gfx::faded(gfx::shaded(color, static_cast<float>(style.shade)),
                          static_cast<float>(opacity * style.opacity));
    });
    return paint;
}

bool cornersSuffice(const Paint& paint, const std::vector<Contour>& contours) {
    constexpr double kSlack = 0.02;
    if (paint.stops.size() != 2) return paint.stops.size() < 2;
    if (paint.radial)
        return contours.size() == 1 && isConvex(contours[0]) && encloses(contours, paint.toGradient.inverse().shift);
    const auto inBlend = [&](Vec2 point) {
        const double offset = paint.toGradient(point).x;
        return offset > paint.start - kSlack && offset < paint.end + kSlack;
    };
    return std::ranges::all_of(contours, [&](const Contour& contour) { return std::ranges::all_of(contour, inBlend); });
}

}  // namespace hairpin::themes::svg
