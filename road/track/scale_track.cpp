#include "road/track/scale_track.hpp"

#include <fmt/core.h>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {

void scaleTrack(Track& track, double scale, Diagnostics& diagnostics) {
    for (Bend& bend : track.bends) {
        for (double* metres : {&bend.enter, &bend.hold, &bend.leave, &bend.radius, &bend.rise}) *metres *= scale;
    }
    for (Waypoint& point : track.points) {
        point.position = point.position * scale;
        if (point.height) *point.height *= scale;
        for (const double metres : {point.position.x, point.position.y, point.height.value_or(0)}) {
            if (std::abs(metres) <= kMaxCoordinate) continue;
            diagnostics.error(point.source,
                              fmt::format("{} is beyond the limit of {} m for a coordinate; use a smaller --scale",
                                          readableNumber(metres), readableNumber(kMaxCoordinate)));
            return;
        }
    }
}

}  // namespace hairpin::road
