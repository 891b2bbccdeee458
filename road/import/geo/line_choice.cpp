#include "road/import/geo/line_choice.hpp"

#include <fmt/format.h>

#include "road/import/projection.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {

bool LineChoice::offer(std::optional<double> metres) {
    const int number = offered_++;
    if (!metres) return false;
    ++lines_;
    if (wanted_ ? number != wanted_ : chosen_ && *metres <= metres_) return false;
    chosen_ = number;
    metres_ = *metres;
    return true;
}

bool LineChoice::check(Diagnostics& diagnostics) const {
    if (chosen_) return true;
    diagnostics.error({}, fmt::format("--feature {} names no line; this file's {} are numbered from 0 to {}, and "
                                      "without --feature the longest is read",
                                      wanted_.value_or(0), plural_, offered_ - 1));
    return false;
}

void LineChoice::explain(const PointLine& chosen, Diagnostics& diagnostics) const {
    if (wanted_ || lines_ < 2 || chosen.points.empty()) return;
    diagnostics.warning(
        chosen.points.front().source,
        fmt::format("of {} {}, the longest is read: number {}, {}{:.0f} m; choose with --feature, from 0 to {}", lines_,
                    plural_, chosen_.value_or(0), chosen.name.empty() ? "" : excerpt(chosen.name) + ", ", metres_,
                    offered_ - 1));
}

void GroundTape::extendTo(Vec2 degrees) {
    if (last_) {
        const double step = groundDistance(*last_, degrees);
        const bool missingFix = step > kMaxRoadLength && (degrees == Vec2{} || *last_ == Vec2{});
        metres_ = metres_.value_or(0) + (missingFix ? 0 : step);
    }
    last_ = degrees;
}

}  // namespace hairpin::road
