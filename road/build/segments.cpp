#include "road/build/segments.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// A road drawn exactly at a limit may measure a hair beyond it.
constexpr double kMeasuringError = 1e-4;
constexpr double kMetresPerKilometre = 1000;

}  // namespace

bool checkNotTooLong(double atLeast, const Track& track, Diagnostics& diagnostics) {
    if (atLeast <= kMaxRoadLength + kMeasuringError) return true;
    diagnostics.error(track.shapeSource,
                      fmt::format("the road is at least {:.3f} km long, and the limit is {:.0f} km; shorten it, or "
                                  "check that its numbers are in metres",
                                  atLeast / kMetresPerKilometre, kMaxRoadLength / kMetresPerKilometre));
    return false;
}

std::optional<Road> cutIntoSegments(double length, const Track& track, Diagnostics& diagnostics) {
    if (!checkNotTooLong(length, track, diagnostics)) return std::nullopt;
    if (length < kMinRoadLength - kMeasuringError) {
        diagnostics.error(track.shapeSource,
                          fmt::format("the road is {:.6g} m long, and must be at least {:.0f} m; lengthen it, or check "
                                      "that its numbers are in metres",
                                      length, kMinRoadLength));
        return std::nullopt;
    }
    const double count = std::round(length);
    Road road{.closed = track.closed, .segmentLength = length / count};
    road.segments.assign(static_cast<std::size_t>(count), {.lanes = static_cast<std::uint8_t>(track.lanes),
                                                           .oncoming = static_cast<std::uint8_t>(track.oncoming)});
    return road;
}

void applyProfiles(std::vector<Knot> heights, std::vector<Knot> widths, Road& road) {
    const double end = road.waypointDistances.back();
    const std::optional<double> lap = road.closed ? std::optional(end) : std::nullopt;
    const MonotoneCurve height(std::move(heights), lap);
    const MonotoneCurve width(std::move(widths), lap);
    for (int i = 0; i < road.count(); ++i) {
        road.segments[i].height = height.at(i * road.segmentLength);
        road.segments[i].width = width.at(i * road.segmentLength);
    }
    road.endHeight = height.at(end);
}

}  // namespace hairpin::road
