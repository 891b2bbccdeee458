#include "road/track/scale_track.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/build/track_path.hpp"
#include "road/spline/centreline.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"
#include "road/track/track_keys.hpp"

namespace hairpin::road {
namespace {

/// Of the bends, or of straight lines between the points.
double roughLength(const Track& track) {
    double metres = 0;
    for (const Bend& bend : track.bends) metres += bend.length();
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        metres += length(track.points[i].position - track.points[i - 1].position);
    }
    return metres;
}

}  // namespace

double scaleFor(const Track& track, const ImportOptions& options) {
    if (!options.length) return options.scale;
    // Rounding the points afterwards must not take the road past a limit.
    constexpr double kMargin = 1e-4;
    const double wanted = std::clamp(*options.length, kMinRoadLength * (1 + kMargin), kMaxRoadLength * (1 - kMargin));
    const double rough = wanted / roughLength(track);
    if (!std::isnormal(rough)) return 1;
    if (!track.bends.empty()) return rough;

    // The curve is measured at about its final size, because points that are very near each other count as one.
    Track trial{.closed = track.closed, .spline = track.spline, .points = track.points};
    for (Waypoint& point : trial.points) point.position = (point.position - track.points.front().position) * rough;
    Diagnostics leftToTheBuilder;
    std::optional<TrackPath> spline = trackPath(trial, leftToTheBuilder);
    return spline ? rough * wanted / Centreline(std::move(spline->path)).length() : rough;
}

void scaleTrack(Track& track, double scale, Diagnostics& diagnostics) {
    const auto scaled = [scale](const KeyInfo& key, double number) { return key.scales ? number * scale : number; };
    for (Bend& bend : track.bends) changeNumbers(bend, scaled);
    for (Waypoint& point : track.points) {
        changeNumbers(point, scaled);
        for (const double metres : {point.position.x, point.position.y, point.height.value_or(0)}) {
            if (std::abs(metres) <= kMaxCoordinate) continue;
            diagnostics.error(
                point.source,
                fmt::format("{} is beyond the limit of {} m for a coordinate; use a smaller --scale or --length",
                            readableNumber(metres), readableNumber(kMaxCoordinate)));
            return;
        }
    }
}

}  // namespace hairpin::road
