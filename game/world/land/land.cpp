#include "game/world/land/land.hpp"

#include <algorithm>
#include <cmath>

#include "game/world/land/land_shades.hpp"
#include "game/world/land/land_shape.hpp"

namespace hairpin::world {
namespace {

constexpr float kLeastDeckHeight = 0.3F;

}  // namespace

Land::Land(const road::Track& track, const road::Road& road, const ThemeSchedule& themes)
    : places_(road), others_(findOtherRoads(places_)), stations_(places_.count()) {
    const std::vector<StationPlan> plans = planGround(track, places_, others_, themes);
    const std::vector<std::array<Flank, 2>> flanks = shapeLand(places_, plans, track.seed);
    for (int index = 0; index < places_.count(); ++index) {
        stations_[index] = {.flanks = flanks[index], .plan = plans[index], .heading = static_cast<float>(lapTurn_)};
        for (int i = places_.segment(index); i < places_.segment(index + 1); ++i)
            lapTurn_ += road.curvature(i) * road.segmentLength;
    }
    shadeLand(places_, themes, stations_);
    for (RoadPiece& piece : others_.pieces) {
        for (RoadNode& end : piece.ends) {
            const double nearEdge =
                end.offset - road::sign(end.offset) * std::min(std::abs(end.toEdge.y) + 1, std::abs(end.offset));
            end.wall = static_cast<float>(std::max(0.0, end.rise - riseAt(end.distance, nearEdge)));
        }
    }
}

Land::Cut Land::cutAt(double distance) const {
    const road::Road& road = places_.road();
    const bool inFirstLap = distance >= 0 && distance < road.length();
    const double along =
        (inFirstLap ? distance : std::clamp(road.wrap(distance), 0.0, road.length())) / road.segmentLength;
    const int index = std::min(static_cast<int>(along), road.count() - 1) / Stations::kSegments;
    return {index, static_cast<float>(road::ramp<double>(along, places_.segment(index), places_.segment(index + 1)))};
}

Flank Land::flankAt(double distance, double side) const {
    const Cut cut = cutAt(distance);
    return blend(station(cut.station).flanks[sideIndex(side)], station(cut.station + 1).flanks[sideIndex(side)],
                 cut.share);
}

double Land::riseAt(double distance, double offset) const {
    const double out = std::abs(offset) - places_.road().widthAt(distance) / 2;
    return out > 0 ? flankAt(distance, offset).heightAt(static_cast<float>(out)) : 0;
}

double Land::surfaceAt(double distance, double offset) const {
    const road::Road& road = places_.road();
    const double out = std::abs(offset) - road.widthAt(distance) / 2;
    if (out <= 0 || onDeck(distance)) return 0;
    const Flank flank = flankAt(distance, offset);
    return flank.heightAt(std::min(static_cast<float>(out), flank.points[Flank::Foot].out));
}

bool Land::onDeck(double distance) const {
    const int index = cutAt(distance).station;
    return std::max(station(index).plan.dip, station(index + 1).plan.dip) > kLeastDeckHeight ||
           places_.road().segmentAt(distance).structure == road::Structure::Bridge;
}

double Land::altitudeAt(double distance) const {
    const Cut cut = cutAt(distance);
    const auto of = [&](int index) {
        return station(index).plan.lie.aboveFloor * (places_.road().forks.empty() ? 1 : 1 - station(index).plan.flat);
    };
    return road::mix(of(cut.station), of(cut.station + 1), cut.share);
}

double Land::headingAt(double distance) const {
    const road::Road& road = places_.road();
    const double inLap = std::clamp(road.wrap(distance), 0.0, road.length());
    const int index = std::min(road.indexAt(inLap), road.count() - 1);
    double heading = stations_[index / Stations::kSegments].heading;
    for (int i = index - index % Stations::kSegments; i < index; ++i) heading += road.curvature(i) * road.segmentLength;
    const double laps = road.closed ? std::round((distance - inLap) / road.length()) : 0;
    return laps * lapTurn_ + heading + road.curvature(index) * (inLap - index * road.segmentLength);
}

}  // namespace hairpin::world
