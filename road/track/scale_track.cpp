#include "road/track/scale_track.hpp"

#include <fmt/core.h>

#include "road/text/strings.hpp"
#include "road/track/track_keys.hpp"

namespace hairpin::road {

void scaleTrack(Track& track, double scale, Diagnostics& diagnostics) {
    const auto scaled = [scale](const KeyInfo& key, double number) { return key.scales ? number * scale : number; };
    for (Bend& bend : track.bends) changeNumbers(bend, scaled);
    for (Waypoint& point : track.points) {
        changeNumbers(point, scaled);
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
