#include "game/world/dressing.hpp"

#include <algorithm>
#include "game/world/dressing/placer.hpp"

namespace hairpin::world {
namespace {

/// Metres from the road, as far as an author's clearing reaches.
constexpr double kAnyWayOut = 1e9;

void reserveAuthorsRanges(Placer& placer) {
    for (const road::SceneryRule& rule : placer.track.scenery) {
        const bool onlySetsRun = rule.action == road::SceneryAction::Replace && rule.run && rule.kind.empty();
        if (rule.action == road::SceneryAction::Add || onlySetsRun) continue;
        const double from = placer.road.distanceOfWaypoint(rule.range.from);
        const double to = placer.road.distanceOfWaypoint(rule.range.to);
        const double end = to < from ? to + placer.road.length() : to;
        if (rule.side != road::Side::Right) placer.clearings.push_back({from, end, -1, kAnyWayOut});
        if (rule.side != road::Side::Left) placer.clearings.push_back({from, end, 1, kAnyWayOut});
    }
    placer.reserves = placer.clearings;
}

/// A flat picture needs a lead only to stay behind a building that is nearer the road.
void dropNeedlessLeads(Placer& placer) {
    constexpr std::size_t kNeighbours = 48;
    for (std::size_t i = 0; i < placer.placements.size(); ++i) {
        Placement& piece = placer.placements[i];
        const auto standsBefore = [&](const Placement& other) {
            return other.artwork->depth > 0 && other.offset * piece.offset > 0 &&
                   std::abs(other.offset) < std::abs(piece.offset) && piece.distance < other.distance + other.paintLead;
        };
        const auto from = placer.placements.begin() + static_cast<std::ptrdiff_t>(i - std::min(i, kNeighbours));
        if (piece.artwork->depth == 0 &&
            std::none_of(from, placer.placements.begin() + static_cast<std::ptrdiff_t>(i), standsBefore))
            piece.paintLead = 0;
    }
}

}  // namespace

std::vector<Placement> dressRoad(const road::Track& track, const road::Road& road, const Land& land,
                                 const ThemeSchedule& themes, std::vector<Placement> buildings) {
    Placer placer{track, road, land, themes, std::move(buildings)};
    reserveAuthorsRanges(placer);
    dressProps(placer);
    addShowpieces(placer);
    dressRuns(placer);
    std::ranges::stable_sort(placer.placements, {}, &Placement::distance);
    dropNeedlessLeads(placer);
    return std::move(placer.placements);
}

}  // namespace hairpin::world
