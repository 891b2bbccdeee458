#include "game/world/land/land_shape.hpp"

#include <algorithm>
#include <cmath>

#include "game/world/noise.hpp"

namespace hairpin::world {
namespace {

using road::mix;
using road::ramp;

/// Metres from the road's edge, for the columns beyond the brow.
constexpr std::array<float, Flank::kColumns - Flank::Brow - 1> kColumnsOut{27,  40,  60,  90,
                                                                           135, 200, 295, Flank::kNoWater};
/// A hillside levels off into a ridge or a valley floor at about this distance.
constexpr float kHillsideWidth = 150;
constexpr float kFootMargin = 0.5F;
/// The lowest of the road still has some land below it.
constexpr float kFloorBelowRoad = 9;
/// A valley at its true depth looks like a field.
constexpr float kDepthGain = 1.3F;
constexpr float kRetainingWall = 6.5F;

float eased(float value, float from, float to) {
    return static_cast<float>(road::smoothstep(ramp(value, from, to)));
}

class Shaper {
public:
    Shaper(const Stations& stations, const StationPlan& plan, int station, std::size_t side, int seed)
        : stations_(stations),
          plan_(plan),
          side_(plan.sides[side]),
          sideIndex_(side),
          station_(station),
          salt_((seed % 100'000) * 64 + static_cast<int>(side) * 32) {}

    Flank shape() const {
        const float foot = side_.room + kFootMargin;
        const float near = mix(1.0F, 0.3F, plan_.calm) * (1 - plan_.flat);
        // The run-off falls away with a hillside, which opens the view down it.
        const float apron = (side_.room - 1) * ramp(plan_.cover, 10.0F, 0.0F) *
                            std::clamp(side_.slope * near * (side_.slope < 0 ? 0.6F : 0.25F), -0.27F, 0.12F);
        const float rough = side_.masonry ? 0 : side_.sheer;
        const float kept = side_.sheer > 0.95F ? 1 : near;
        const float step = std::max(side_.step * kept * (1 + 0.4F * rough * (luck(1) - 0.5F)),
                                    plan_.cover > 0 ? std::min(plan_.cover, 13.0F) : -1000);
        const float sheer = plan_.cover > 0 || (side_.masonry && step > 0) ? 1 : side_.sheer;
        const float run = std::min(
            3 + std::abs(step) * mix(1.5F, side_.masonry ? 0.05F : 0.3F, sheer) - 2 * sheer + 2.5F * rough * luck(0),
            24 - foot);
        Flank flank;
        flank.points[Flank::Foot] = {foot, apron};
        for (const int column : {Flank::LowLedge, Flank::HighLedge, Flank::Brow}) {
            const float share = static_cast<float>(column - Flank::Foot) / 3;
            const float jog = column == Flank::Brow ? 0 : rough * 0.5F;
            flank.points[column] = {foot + run * (share + 1.2F * jog * (luck(column) - 0.5F)),
                                    apron + step * (share + 0.55F * jog * (luck(column + 4) - 0.4F))};
        }
        for (int column = Flank::Brow + 1; column < Flank::kColumns; ++column) {
            const float out = kColumnsOut[column - Flank::Brow - 1];
            flank.points[column] = {out, plan_.survey ? surveyed(out, column, flank.points[Flank::Brow])
                                                      : country(out, column, flank.points[Flank::Brow])};
        }
        for (int column = Flank::LowLedge; column < Flank::kColumns && side_.legWeight > 0 && plan_.cover == 0;
             ++column) {
            flank.points[column].up =
                mix(flank.points[column].up, shelved(flank.points[column], flank.points[Flank::Foot]), side_.legWeight);
        }
        for (LandPoint& point : flank.points) {
            // A gorge's floor and walls climb as it winds away.
            const float floor = -plan_.dip * (1 - (1 - plan_.flat) * 0.3F * eased(point.out, 200, 430));
            point.up = mix(point.up, floor, ramp(plan_.dip, 0.0F, plan_.flat > 0.5F ? 1.0F : 12.0F));
        }
        flank.points[Flank::Edge].up = -plan_.dip;
        return flank;
    }

private:
    float luck(int what) const { return noise(station_, salt_ + what); }

    /// The same as country(), but through the measured heights, and roughened a little between them.
    float surveyed(float out, int column, LandPoint brow) const {
        const auto halfWidth = static_cast<float>(stations_.road().widthAt(stations_.distance(station_)) / 2);
        LandPoint from = brow;
        float up = brow.up;
        for (std::size_t i = 0; i < road::LandSurvey::kReaches.size() && out > from.out; ++i) {
            const LandPoint to{std::max(static_cast<float>(road::LandSurvey::kReaches[i]) - halfWidth, from.out + 1),
                               (*plan_.survey)[sideIndex_][i]};
            up = mix(from.up, to.up, ramp(out, from.out, to.out));
            from = to;
        }
        const float rough =
            0.14F * std::abs(up) * eased(out, 40, 130) * swell(stations_, station_, 150, salt_ + 17 + column);
        up = (up + rough) * (1 - plan_.flat);
        return plan_.cover > 0 ? std::max(up, mix(up, plan_.cover, eased(out, 170, 30))) : up;
    }

    /// The height of the open land beyond the brow.
    float country(float out, int column, LandPoint brow) const {
        const float beyond = std::max(out - brow.out, 0.0F);
        const float near = mix(1.0F, mix(0.25F, 1.0F, eased(out, 50, 170)), plan_.calm);
        const float width = kHillsideWidth * (side_.slope < 0 ? 2.0F : 1.0F);
        const float hillside = side_.slope * width * std::tanh(beyond / width);
        // Mountains stand over a valley, and from a summit everything falls away.
        const float range = plan_.lie.aboveFloor + plan_.lie.belowTop + 1;
        const float summit = eased(plan_.lie.aboveFloor / range, 0.72F, 0.97F) * ramp(range, 25.0F, 70.0F);
        const float valleyWall = std::min(0.5F * plan_.lie.belowTop, 80.0F) *
                                 eased(plan_.lie.belowTop / range, 0.5F, 1) * eased(out, 70, 330) *
                                 ramp(side_.slope, -0.25F, -0.05F);
        const float ridges = 0.62F * swell(stations_, station_, 520, salt_ + 9 + column / 2) +
                             0.38F * swell(stations_, station_, 150, salt_ + 17 + column);
        const float hills =
            (plan_.relief * (0.3F + 0.7F * ridges) + 0.3F * std::abs(hillside) * ridges) * eased(out, 20, 300) +
            0.06F * beyond * (luck(8 + column) - 0.5F) * ramp(plan_.relief, 0.0F, 50.0F) * ramp(out, 300.0F, 100.0F);
        const float floor = -kDepthGain * plan_.lie.aboveFloor - kFloorBelowRoad;
        const float stepLeft = brow.up * (side_.slope * brow.up > 0.5F ? 1 : 1 - eased(out, 30, 130));
        float up = stepLeft + near * (hillside + valleyWall + hills * (side_.slope < -0.15F ? 0.5F : 1));
        up = mix(up, floor + 0.4F * hills,
                 summit * near * eased(out, mix(-20.0F, 20.0F, ramp(side_.slope, 0.0F, 0.1F)), 200));
        up = std::max(up, std::min(floor + 0.3F * hills, brow.up)) * (1 - plan_.flat);
        return plan_.cover > 0 ? std::max(up, mix(up, plan_.cover * (1.1F + 0.25F * ridges), eased(out, 170, 30))) : up;
    }

    /// With a shelf for another leg: above, the land runs up to the foot of its wall; below, it falls straight to it.
    float shelved(LandPoint point, LandPoint foot) const {
        const float shelf = side_.legRise - std::clamp(0.75F * side_.legRise, 0.4F, kRetainingWall);
        const float inner = std::max(side_.legOut - 12, foot.out + 1);
        const float share = ramp(point.out, foot.out, inner);
        const float between = mix(foot.up, shelf, side_.legRise > 0 ? share : std::sqrt(share));
        return mix(between, point.up, eased(point.out, side_.legOut + 10, 1.7F * std::max(side_.legOut, 0.0F) + 50));
    }

    const Stations& stations_;
    const StationPlan& plan_;
    const SidePlan& side_;
    std::size_t sideIndex_;
    int station_;
    int salt_;
};

/// Far land is made of large facets: between their corners each column runs straight.
void straightenFacets(const Stations& stations, std::vector<std::array<Flank, 2>>& flanks) {
    const int last = stations.count() - (stations.road().closed ? 0 : 1);
    for (int station = 0; station < last; ++station) {
        for (int column = Flank::Brow + 1; column < Flank::kColumns; ++column) {
            const int from = station - station % Flank::kFacetStations[column];
            const int to = std::min(from + Flank::kFacetStations[column], last);
            for (const std::size_t side : {0, 1}) {
                flanks[station][side].points[column].up =
                    mix(flanks[from][side].points[column].up, flanks[stations.wrap(to)][side].points[column].up,
                        static_cast<float>(station - from) / static_cast<float>(to - from));
            }
        }
    }
}

/// The land comes down to the water, and ends at the shore.
void flood(Flank& flank, const SidePlan& side) {
    const float foot = flank.points[Flank::Foot].out;
    const float shore = std::min(side.shore, Flank::kNoWater);
    for (LandPoint& point : flank.points) {
        if (side.shore <= point.out) {
            point = {shore, side.waterLevel};
        } else if (point.out > foot && side.shore < 2 * Flank::kNoWater) {
            const float slopeFrom = std::max(foot, side.shore - std::max(0.6F * side.shore, 20.0F));
            point.up =
                mix(std::max(point.up, side.waterLevel), side.waterLevel, eased(point.out, slopeFrom, side.shore));
        }
    }
}

}  // namespace

std::vector<std::array<Flank, 2>> shapeLand(const Stations& stations, const std::vector<StationPlan>& plans, int seed) {
    std::vector<std::array<Flank, 2>> flanks(plans.size());
    for (int station = 0; station < stations.count(); ++station) {
        for (const std::size_t side : {0, 1})
            flanks[station][side] = Shaper(stations, plans[station], station, side, seed).shape();
    }
    straightenFacets(stations, flanks);
    for (std::size_t station = 0; station < flanks.size(); ++station) {
        for (const std::size_t side : {0, 1}) flood(flanks[station][side], plans[station].sides[side]);
    }
    return flanks;
}

}  // namespace hairpin::world
