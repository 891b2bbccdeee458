#include "road/import/projection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "road/math/trigonometry.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

constexpr double kEquatorRadius = 6'378'137;
constexpr double kFlattening = 1 / 298.257223563;
constexpr double kEccentricitySquared = kFlattening * (2 - kFlattening);
constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// Metres from the Earth's centre, where neither the poles nor the date line are special.
struct EarthPoint {
    Vec2 equatorial;
    double axial = 0;
};

EarthPoint onEllipsoid(Vec2 degrees) {
    const Vec2 radians = degrees * kRadiansPerDegree;
    const double sinLatitude = sine(radians.y);
    const double normalRadius = kEquatorRadius / std::sqrt(1 - kEccentricitySquared * sinLatitude * sinLatitude);
    return {Vec2{cosine(radians.x), sine(radians.x)} * (normalRadius * cosine(radians.y)),
            normalRadius * (1 - kEccentricitySquared) * sinLatitude};
}

Vec2 onTheGlobe(Vec2 degrees) {
    return {std::clamp(degrees.x, -kMaxLongitude, kMaxLongitude), std::clamp(degrees.y, -kMaxLatitude, kMaxLatitude)};
}

}  // namespace

double groundDistance(Vec2 from, Vec2 to) {
    const Vec2 step = onTheGlobe(to) - onTheGlobe(from);
    const double east = std::min(std::abs(step.x), 2 * kMaxLongitude - std::abs(step.x));
    const double latitude = onTheGlobe(from).y + step.y / 2;
    return length({east * cosine(latitude * kRadiansPerDegree), step.y}) * kRadiansPerDegree * kEquatorRadius;
}

Projection::Projection(const MapFrame& frame)
    : frame_(frame),
      meridian_{cosine(frame.centre.x * kRadiansPerDegree), sine(frame.centre.x * kRadiansPerDegree)},
      north_{-sine(frame.centre.y * kRadiansPerDegree), cosine(frame.centre.y * kRadiansPerDegree)},
      originEquatorial_(onEllipsoid(frame.origin).equatorial),
      originAxial_(onEllipsoid(frame.origin).axial) {}

Vec2 Projection::toMetres(Vec2 degrees) const {
    const EarthPoint place = onEllipsoid(degrees);
    const Vec2 across = place.equatorial - originEquatorial_;
    return {cross(meridian_, across), dot(north_, {dot(meridian_, across), place.axial - originAxial_})};
}

Vec2 Projection::toDegrees(Vec2 metres) const {
    constexpr int kRefinements = 4;
    constexpr double kNarrowestParallel = 0.01;
    Vec2 degrees = frame_.origin;
    for (int step = 0; step < kRefinements; ++step) {
        const Vec2 miss = (metres - toMetres(degrees)) / (kEquatorRadius * kRadiansPerDegree);
        degrees = degrees + Vec2{miss.x / std::max(cosine(degrees.y * kRadiansPerDegree), kNarrowestParallel), miss.y};
    }
    return {std::remainder(degrees.x, 2 * kMaxLongitude), std::clamp(degrees.y, -kMaxLatitude, kMaxLatitude)};
}

std::optional<MapFrame> projectToMetres(std::span<Waypoint> points, Diagnostics& diagnostics) {
    std::vector<EarthPoint> places;
    EarthPoint sum;
    for (const Waypoint& point : points) {
        const EarthPoint& place = places.emplace_back(onEllipsoid(point.position));
        sum = {sum.equatorial + place.equatorial, sum.axial + place.axial};
    }

    // The plane that touches the ellipsoid amid the points: 100 km from there, lengths are off by 0.01%.
    const double longitude = arcTangent2(sum.equatorial.y, sum.equatorial.x);
    const double latitude = arcTangent2(sum.axial, (1 - kEccentricitySquared) * length(sum.equatorial));
    const MapFrame frame{points.front().position, Vec2{longitude, latitude} / kRadiansPerDegree};
    const Projection projection(frame);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 across = places[i].equatorial - places.front().equatorial;
        const double along = places[i].axial - places.front().axial;
        if (const double distance = length({length(across), along}); distance > kMaxRoadLength) {
            diagnostics.error(
                points[i].source,
                fmt::format(
                    "the point at latitude {}, longitude {} is {:.0f} km from the first, over the limit of {} km for a "
                    "road; check the two numbers",
                    points[i].position.y, points[i].position.x, distance / 1000, kMaxRoadLength / 1000));
            return std::nullopt;
        }
        points[i].position = projection.toMetres(points[i].position);
    }
    return frame;
}

}  // namespace hairpin::road
