#include "game/themes/bake.hpp"

#include <limits>

#include "game/themes/gradient_bands.hpp"
#include "game/themes/simplify.hpp"
#include "game/themes/triangulate.hpp"

namespace hairpin::themes {
namespace {

/// What one level of detail may lose, in pixels at the largest size at which it is shown.
struct Coarseness {
    Slack slack;
    double smallestArea = 0;  ///< of a shape in full contrast with what lies behind it
    double wallShare = 1;     ///< how much of a side plane's area is seen from the distance at which the level is used
    double groundShare = 1;
};

constexpr std::array<Coarseness, kDetailLevels.size()> kCoarseness{{{{1.2, 7}, 11, 0.25, 0.05},
                                                                    {{1.4, 11}, 20, 0.3, 0.1},
                                                                    {{1.4, 12}, 24, 0.5, 0.2},
                                                                    {{0.9, 6}, 12, 1, 0.5},
                                                                    {{0.9, 3}, 0, 1, 1}}};
constexpr double kFullContrast = 150;  // summed over red, green and blue
constexpr std::size_t kBackgroundSearch = 200;

struct LitShape {
    const Shape* shape = nullptr;
    Paint paint;
    double contrast = 1;
};

bool existsAt(road::TimeOfDay time, Hours hours) {
    return hours == Hours::All || (hours == Hours::Day) == (time == road::TimeOfDay::Day);
}

Paint litPaint(const Shape& shape, Lighting lighting) {
    const Appearance& look = shape.appearance;
    std::optional<gfx::Color> lamp;
    if (lighting.time != road::TimeOfDay::Day) lamp = look.night;
    if (lighting.time == road::TimeOfDay::Sunset && look.sunset) lamp = look.sunset;
    Paint paint = shape.paint;
    paint.recolor([&](gfx::Color color) {
        if (lamp) return gfx::veiled(color, *lamp, 1);
        return look.glows ? color : gfx::lit(color, lighting.light);
    });
    return paint;
}

/// From 0 to 1: how much a shape stands out from those painted before it. One that sticks out of them does fully.
double contrastOf(const LitShape& front, std::span<const LitShape> earlier) {
    const Contour& outline = front.shape->contours.front();
    const Vec2 middle = meanOf(outline);
    const gfx::Color own = front.paint.at(middle);
    const double opacity = own.a / 255.0;
    const Box box = boundsOf(outline);
    for (std::size_t steps = 1; steps <= std::min(earlier.size(), kBackgroundSearch); ++steps) {
        const LitShape& back = earlier[earlier.size() - steps];
        const Shape& behind = *back.shape;
        const bool seenTogether = behind.appearance.firstLevel <= front.shape->appearance.lastLevel &&
                                  front.shape->appearance.firstLevel <= behind.appearance.lastLevel;
        if (!seenTogether || behind.plane != front.shape->plane || !encloses(behind.contours, middle)) continue;
        const auto covered = [&](Vec2 corner) { return encloses(behind.contours, lerp(middle, corner, 0.5)); };
        if (!covered(box.low) || !covered(box.high)) continue;
        const gfx::Color other = back.paint.at(middle);
        const int difference = std::abs(own.r - other.r) + std::abs(own.g - other.g) + std::abs(own.b - other.b);
        return opacity * std::min(1.0, difference / kFullContrast);
    }
    return opacity;
}

std::vector<LitShape> litShapes(const Figure& figure, Lighting lighting) {
    std::vector<LitShape> shapes;
    for (const Shape& shape : figure.shapes) {
        if (!existsAt(lighting.time, shape.appearance.hours)) continue;
        LitShape lit{&shape, litPaint(shape, lighting)};
        if (lit.paint.stops.empty()) lit.contrast = contrastOf(lit, shapes);
        shapes.push_back(lit);
    }
    return shapes;
}

/// The contours that can be seen at a level, without the corners that can't.
std::vector<Contour> contoursAt(std::size_t level, const LitShape& lit) {
    const Shape& shape = *lit.shape;
    const Coarseness& coarseness = kCoarseness[level];
    const double pixel = kUnitsPerMetre / kDetailLevels[level];
    double seen = 1;
    if (shape.plane.xAxis.depth != 0) seen = coarseness.wallShare;
    if (shape.plane.yAxis.depth != 0) seen = coarseness.groundShare;
    const double pixelArea = pixel * pixel / seen;
    // A shape drawn only for the far levels stands in for others, and is meant to be seen however small it is.
    const bool standsIn = shape.appearance.lastLevel + 1 < kDetailLevels.size();
    const auto shows = [&](const Contour& contour) {
        return standsIn || std::abs(signedArea(contour)) * lit.contrast >= coarseness.smallestArea * pixelArea;
    };
    if (shape.lettering && std::none_of(shape.contours.begin(), shape.contours.end(), shows)) return {};

    // Letters are read, and so bear less change than leaves do.
    const double care = shape.lettering ? 0.45 : 1;
    const Slack slack{coarseness.slack.distance * pixel * care, coarseness.slack.area * pixelArea * care * care};
    std::vector<Contour> contours;
    for (const Contour& contour : shape.contours) {
        if (shape.lettering || shows(contour)) contours.push_back(simplified(contour, slack));
    }
    return contours;
}

Triangles trianglesOf(const std::vector<Contour>& contours, const LitShape& lit) {
    if (lit.paint.radial && contours.size() == 1) {
        const Vec2 centre = lit.paint.toGradient.inverse().shift;
        if (isConvex(contours[0]) && encloses(contours, centre)) return fanAround(centre, contours[0]);
    }
    return triangulate(contours, lit.shape->evenOdd);
}

float metres(double units) {
    return static_cast<float>(units / kUnitsPerMetre);
}

[[nodiscard]] bool appendShape(ArtMesh& mesh, const Triangles& triangles, const LitShape& lit) {
    const std::size_t first = mesh.vertices.size();
    if (first + triangles.points.size() > std::numeric_limits<std::uint16_t>::max()) return false;
    for (const Vec2 point : triangles.points) {
        const Place place = lit.shape->plane.place(point);
        mesh.vertices.push_back(
            {metres(place.across.x), metres(-place.across.y), metres(place.depth), lit.paint.at(point)});
    }
    for (const std::size_t index : triangles.indices) mesh.indices.push_back(static_cast<std::uint16_t>(first + index));
    return true;
}

[[nodiscard]] bool appendPainted(ArtMesh& mesh, const std::vector<Contour>& contours, const LitShape& lit,
                                 std::size_t level) {
    if (lit.paint.stops.empty()) return appendShape(mesh, trianglesOf(contours, lit), lit);
    constexpr std::size_t kFirstNearLevel = 3;
    const int sectors = level < kFirstNearLevel ? kRadialSectors / 4 : kRadialSectors;
    return std::ranges::all_of(bandsOf(contours, lit.paint, sectors), [&](const Band& band) {
        return appendShape(mesh, triangulate(band.contours, lit.shape->evenOdd), {lit.shape, band.paint});
    });
}

void measure(Artwork& artwork) {
    for (const ArtMesh& mesh : artwork.meshes) {
        for (const ArtVertex& vertex : mesh.vertices) {
            artwork.left = std::min(artwork.left, vertex.x);
            artwork.right = std::max(artwork.right, vertex.x);
            artwork.top = std::max(artwork.top, vertex.y);
            artwork.below = std::max(artwork.below, -vertex.y);
            artwork.depth = std::max(artwork.depth, vertex.z);
        }
    }
}

}  // namespace

std::optional<Artwork> bake(const Figure& figure, Lighting lighting) {
    Artwork artwork{.shadow = metres(figure.shadow), .mirrors = figure.mirrors};
    for (const LitShape& lit : litShapes(figure, lighting)) {
        const Appearance& look = lit.shape->appearance;
        for (std::size_t level = look.firstLevel; level <= look.lastLevel; ++level) {
            const std::vector<Contour> contours = contoursAt(level, lit);
            if (contours.empty()) continue;
            if (!appendPainted(artwork.meshes[level], contours, lit, level)) return std::nullopt;
        }
    }
    for (ArtMesh& mesh : artwork.meshes) {
        mesh.vertices.shrink_to_fit();
        mesh.indices.shrink_to_fit();
    }
    measure(artwork);
    return artwork;
}

}  // namespace hairpin::themes
