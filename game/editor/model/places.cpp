#include "game/editor/model/places.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "road/math/scalar.hpp"
#include "road/track/track_keys.hpp"

namespace hairpin::editor::model {
namespace {

template <typename Visit>
void forEachPlaced(road::Track& track, Visit visit) {
    road::forEachPlacedList([&](auto member, const road::TrackList&) { std::ranges::for_each(track.*member, visit); });
}

template <typename Change>
void forEachRange(road::Track& track, Change change) {
    forEachPlaced(track, [&](auto& entry) {
        if constexpr (requires { entry.range; }) change(entry.range);
    });
}

/// Converts between places and distances, laps included. Without a curve, a place is its own distance.
class Ruler {
public:
    explicit Ruler(const road::Track& track) : outline_(Outline::of(track)), last_(lastPlace(track)) {}

    double distanceOf(double place) const {
        if (!outline_) return place;
        const double laps = std::floor(place / last_);
        return laps * outline_->length() + outline_->distanceOfPlace(place - laps * last_);
    }
    double placeOf(double distance) const {
        if (!outline_) return distance;
        const double laps = std::floor(distance / outline_->length());
        return laps * last_ + outline_->placeOfDistance(distance - laps * outline_->length());
    }

private:
    std::optional<Outline> outline_;
    double last_;
};

template <typename Visit>
void forEachSpot(road::Track& track, Visit visit) {
    forEachPlaced(track, [&](auto& entry) {
        if constexpr (requires { entry.at; }) visit(entry.at);
    });
}

template <typename Rule>
void cutRulesOpen(std::vector<Rule>& rules, double last) {
    std::vector<Rule> cut;
    for (Rule rule : rules) {
        const auto [from, to] = rule.range;
        if (to < from && from < last && to > 0) {
            rule.range = {from, last};
            cut.push_back(rule);
            rule.source = kUnwritten;
        }
        if (to >= from) {
            rule.range = {std::min(from, last), std::min(to, last)};
        } else {
            rule.range =
                to > 0 ? road::WaypointRange{0, std::min(to, last)} : road::WaypointRange{std::min(from, last), last};
        }
        cut.push_back(rule);
    }
    rules = std::move(cut);
}

}  // namespace

void movePlaces(road::Track& track, double oldLast, const PlaceMap& map) {
    const double last = lastPlace(track);
    if (last <= 0) return;
    const auto moved = [&](double place, RangeEnd end) {
        double to = rounded(map(place, end), kMicrometres);
        to = track.closed ? rounded(to - last * std::floor(to / last), kMicrometres) : std::clamp(to, 0.0, last);
        return std::abs(to - place) < 1 / kMicrometres && place <= last ? place : to;
    };
    forEachSpot(track, [&](double& at) { at = moved(at, RangeEnd::Start); });
    forEachRange(track, [&](road::WaypointRange& range) {
        const double span = range.to - range.from + (range.to < range.from ? oldLast : 0);
        const double from = moved(range.from, RangeEnd::Start);
        const double to = span == 0 ? from : moved(range.to, RangeEnd::Finish);
        if (track.closed && (span >= oldLast || (from == to && span > oldLast - 1))) {
            range = {0, last};
        } else {
            range = {from, track.closed && to == 0 && from > 0 && range.to > 0 ? last : to};
        }
    });
}

void keepPlaces(const road::Track& before, road::Track& after, std::vector<KeptPoint> kept) {
    bool anyPlaced = false;
    forEachPlaced(after, [&](const auto&) { anyPlaced = true; });
    if (kept.empty() || !anyPlaced) return;
    if (after.closed) {
        const KeptPoint lap{static_cast<int>(before.points.size()), static_cast<int>(after.points.size())};
        const KeptPoint first = kept.front();
        kept.insert(kept.begin(), {kept.back().before - lap.before, kept.back().after - lap.after});
        kept.push_back({first.before + lap.before, first.after + lap.after});
    }
    const Ruler old(before);
    const Ruler now(after);
    movePlaces(after, lastPlace(before), [&](double place, RangeEnd) -> double {
        const auto next = std::upper_bound(kept.begin(), kept.end(), place,
                                           [](double wanted, KeptPoint point) { return wanted < point.before; });
        if (next == kept.begin()) return next->after;
        const KeptPoint from = *std::prev(next);
        if (next == kept.end() || place == from.before) return from.after;
        if (next->before - from.before == next->after - from.after) return place - from.before + from.after;
        const double start = old.distanceOf(from.before);
        const double end = old.distanceOf(next->before);
        const double share = end > start ? road::ramp(old.distanceOf(place), start, end) : 0;
        return rounded(now.placeOf(road::mix(now.distanceOf(from.after), now.distanceOf(next->after), share)),
                       kPlaceSteps);
    });
}

void cutPlacesOpen(road::Track& track) {
    const double last = lastPlace(track);
    forEachSpot(track, [&](double& at) { at = std::min(at, last); });
    cutRulesOpen(track.sections, last);
    cutRulesOpen(track.scenery, last);
    cutRulesOpen(track.items, last);
    cutRulesOpen(track.areas, last);
}

}  // namespace hairpin::editor::model
