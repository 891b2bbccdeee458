#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/themes/artwork.hpp"
#include "game/themes/plane_geometry.hpp"
#include "road/text/diagnostics.hpp"

/// A drawing as it was read, before it is lit and cut into triangles. Lengths are in SVG units, and y points down.
namespace hairpin::themes {

inline constexpr double kUnitsPerMetre = 10;

/// A place in a figure: `across` the picture, and `depth` away from the viewer.
struct Place {
    Vec2 across;
    double depth = 0;

    friend constexpr bool operator==(const Place&, const Place&) = default;
};

/// The flat surface on which a shape is drawn.
struct ShapePlane {
    Place origin;
    Place xAxis{{1, 0}};
    Place yAxis{{0, 1}};

    Place place(Vec2 point) const {
        return {origin.across + xAxis.across * point.x + yAxis.across * point.y,
                origin.depth + xAxis.depth * point.x + yAxis.depth * point.y};
    }
    friend constexpr bool operator==(const ShapePlane&, const ShapePlane&) = default;
};

/// A blend of two colours; both are the same for a plain fill.
struct Paint {
    struct Stop {
        double offset = 0;
        gfx::Color color;
    };

    gfx::Color from;
    gfx::Color to;
    bool radial = false;
    Affine toGradient;  ///< to where the blend runs along x from 0 to 1, or outwards from the origin
    double start = 0;   ///< the part of that run over which the colour changes
    double end = 1;
    std::vector<Stop> stops;  ///< all of a gradient for which the shape must be cut into bands; else none

    template <typename Change>
    void recolor(const Change& change) {
        from = change(from);
        to = change(to);
        for (Stop& stop : stops) stop.color = change(stop.color);
    }

    gfx::Color at(Vec2 point) const {
        if (from == to) return from;
        const Vec2 own = toGradient(point);
        return gfx::mix(from, to, static_cast<float>(((radial ? length(own) : own.x) - start) / (end - start)));
    }
};

/// `Night` includes sunset.
enum class Hours : std::uint8_t { All, Day, Night };

/// What the data- attributes say about when a shape is seen and how it is lit.
struct Appearance {
    Hours hours = Hours::All;
    bool glows = false;
    std::optional<gfx::Color> night;
    std::optional<gfx::Color> sunset;
    std::size_t firstLevel = 0;
    std::size_t lastLevel = kDetailLevels.size() - 1;
};

struct Shape {
    std::vector<Contour> contours;
    bool evenOdd = false;
    bool lettering = false;  ///< its contours stay or go together
    ShapePlane plane;
    Paint paint;
    Appearance appearance;
};

using KindNames = std::set<std::string, std::less<>>;

/// One variant of one kind.
struct Figure {
    std::string kind;
    std::vector<Shape> shapes;  ///< in painting order
    double shadow = 0;
    bool mirrors = true;
    bool spansRoad = false;
    std::string file;
    road::SourcePosition source;
};

}  // namespace hairpin::themes
