#include "game/world/land/ground_plan.hpp"

#include <algorithm>
#include <cmath>

#include "game/world/land/given_land.hpp"
#include "game/world/noise.hpp"

namespace hairpin::world {
namespace {

using road::Edge;
using road::ramp;
using road::Structure;

/// A true hillside looks like a meadow from a car, so it is drawn steeper.
constexpr float kTiltGain = 2.1F;
constexpr float kSteepestHillside = 0.62F;
/// From this true tilt on, the road's heights say which way is up, and the theme's whims give way.
constexpr float kTellingTilt = 0.05F;
constexpr float kCliffHeight = 13;
constexpr float kDropHeight = 34;
constexpr float kSceneryShore = road::kRunOff + 6;
/// Above this height a theme's water is out of sight.
constexpr float kHighestOverWater = 42;
constexpr float kShoreSweep = 2.2F;  ///< metres outwards for each metre along
constexpr float kBridgeOverWater = 6;
constexpr float kLeastGorge = 20;
constexpr float kDeepestGorge = 100;
constexpr float kPortalHeight = 11;

class Planner {
public:
    Planner(const road::Track& track, const Stations& stations, const ThemeSchedule& themes)
        : track_(track), stations_(stations), road_(stations.road()), themes_(themes), plans_(stations.count()) {}

    std::vector<StationPlan> plan(const OtherRoads& others) && {
        const std::vector<Lie> lie = findLie(stations_);
        for (int station = 0; station < stations_.count(); ++station) plans_[station].lie = lie[station];
        noteGivenLand(track_, stations_, plans_);
        double turn = 0;
        for (const road::Segment& segment : road_.segments) turn += segment.curvature;
        // A tour's routes must agree on it, however they go on to turn.
        outside_ = turn > 0 || !road_.forks.empty() ? -1 : 1;
        for (const road::Run& run : road_.runs) planRun(run);
        makeRoomForShowpieces();
        for (const RoadPiece& piece : others.pieces) noteLeg(piece);
        for (const Hairpin& hairpin : others.hairpins) {
            forEachWithin(hairpin.from - 8, hairpin.to + 8, [&](int, StationPlan& plan) {
                plan.hairpinOutside = -hairpin.inside;
                plan.sides[sideIndex(-hairpin.inside)].masonry = true;
            });
        }
        for (int station = 0; station < stations_.count(); ++station) planEdges(station);
        floodGivenWater(track_, stations_, plans_);
        planStructures(others.crossings);
        for (const RoadCrossing& crossing : others.crossings) planCrossing(crossing);
        soften();
        return std::move(plans_);
    }

private:
    template <typename Visit>
    void forEachWithin(double from, double to, Visit visit) {
        const auto first = static_cast<int>(std::ceil(from / stations_.spacing()));
        for (int station = first; station * stations_.spacing() < to; ++station)
            visit(stations_.wrap(station), plans_[stations_.wrap(station)]);
    }

    const road::Segment& segmentOf(int station) const { return road_.segment(stations_.segment(station)); }

    bool isBuilt(int station) const {
        return themes_.at(stations_.distance(station)).land.built || plans_[station].town > 0.5F;
    }

    void planRun(const road::Run& run) {
        const double end = run.to + (!road_.closed && &run == &road_.runs.back() ? stations_.spacing() : 0);
        float tilt = 0;
        int count = 0;
        forEachWithin(run.from, end, [&](int, const StationPlan& plan) {
            tilt += (plan.lie.tilt - tilt) / static_cast<float>(++count);
        });
        const int viewSide = std::abs(tilt) < kTellingTilt ? outside_ : tilt > 0 ? -1 : 1;
        forEachWithin(run.from, end, [&](int station, StationPlan& plan) {
            const themes::Theme& theme = themes_.at(stations_.distance(station));
            const themes::RunRecipe& recipe = theme.runs[static_cast<std::size_t>(run.style)];
            plan.viewSide = viewSide;
            plan.relief = theme.land.relief;
            plan.calm = run.style == road::RunStyle::Village ? 1 : run.style == road::RunStyle::Arches ? 0.6F : 0;
            plan.flat = stations_.region(station) < 0 ? 1 : 0;
            planHillside(station, plan, theme.land);
            if (plan.flat > 0 || plan.mapped || plan.survey) return;
            SidePlan& view = plan.sides[sideIndex(viewSide)];
            const float tiltToView = plan.lie.tilt * static_cast<float>(viewSide);
            if (recipe.water && plan.lie.aboveFloor < kHighestOverWater && tiltToView < kTellingTilt) {
                view.waterLevel = -1 - 0.6F * plan.lie.aboveFloor;
                view.shore = kSceneryShore - 3.6F * (view.waterLevel + 1);
            }
            if (recipe.cliff > 0 && tiltToView < kTellingTilt)
                raiseCliff(plan.sides[sideIndex(-viewSide)], recipe.cliff);
        });
    }

    void planHillside(int station, StationPlan& plan, const themes::Landform& land) const {
        if (plan.survey) {
            for (const std::size_t side : {0, 1}) {
                SidePlan& own = plan.sides[side];
                own.slope = std::clamp((*plan.survey)[side][0] / static_cast<float>(road::LandSurvey::kReaches[0]),
                                       -1.0F, 1.0F);
                own.step = 7 * own.slope;
                own.sheer = 0.8F * ramp(own.slope, 0.25F, 0.6F);
            }
            return;
        }
        const float whim = ramp(std::abs(plan.lie.tilt), kTellingTilt, 0.0F) * std::min(land.relief, 70.0F);
        const float gain = land.built ? 0.5F : kTiltGain;
        const float tilt = std::clamp(gain * plan.lie.tilt, -kSteepestHillside, kSteepestHillside) +
                           0.0036F * whim * swell(stations_, station, 420, track_.seed);
        // Now and then the road runs through a cutting, or along an embankment.
        const float earthwork = swell(stations_, station, 190, track_.seed ^ 0x55);
        for (const float side : {-1.0F, 1.0F}) {
            SidePlan& own = plan.sides[sideIndex(side)];
            own.slope = tilt * side;
            own.step = 9 * own.slope + 0.11F * whim * road::sign(earthwork) * ramp(std::abs(earthwork), 0.35F, 0.8F);
            own.sheer = 0.8F * ramp(own.slope, 0.2F, 0.5F);
        }
    }

    static void raiseCliff(SidePlan& side, float height) {
        side.step = std::max(side.step, height);
        side.sheer = 1;
        side.slope = std::max(side.slope, 0.0F);
    }

    /// Grandstands and whatever spans the road stand on level ground.
    void makeRoomForShowpieces() {
        const auto level = [&](double distance, double reach) {
            forEachWithin(distance - reach, distance + reach, [](int, StationPlan& plan) { plan.calm = 1; });
        };
        for (const double line : {0.0, road_.length()}) level(line, 90);
        for (const road::Prop& prop : road_.props) {
            if (prop.role != road::PropRole::Authored) continue;
            const road::SceneryRule& rule = track_.scenery[prop.index];
            if (rule.side == road::Side::Over) level(prop.distance, 40);
        }
    }

    void noteLeg(const RoadPiece& piece) {
        if (piece.kind != PieceKind::Leg && piece.kind != PieceKind::Turn) return;
        const RoadNode& node = piece.ends[0];
        SidePlan& side = plans_[stations_.nearest(node.distance)].sides[sideIndex(piece.ends[1].offset)];
        side.legOut = static_cast<float>(std::abs(node.offset) - road_.widthAt(node.distance) / 2);
        side.legRise = static_cast<float>(node.rise);
        side.legWeight = node.presence;
        if (side.shore < side.legOut + 30) side.shore = side.legOut + 30;
    }

    void planEdges(int station) {
        const road::Segment& segment = segmentOf(station);
        const bool built = isBuilt(station);
        for (const int way : {-1, 1}) {
            SidePlan& side = plans_[station].sides[sideIndex(way)];
            side.room = static_cast<float>(segment.room(way));
            const Edge edge = segment.structure == Structure::None ? segment.edge(way) : Edge::Open;
            const auto reshape = [&](float step, float slope, float sheer) {
                side = {.room = side.room,
                        .slope = slope,
                        .step = step,
                        .sheer = sheer,
                        .wood = side.wood,
                        .field = side.field,
                        .building = side.building};
            };
            if (edge == Edge::Cliff) reshape(std::max(side.step, kCliffHeight), std::max(side.slope, 0.05F), 1);
            if (edge == Edge::Hillside) reshape(5, kSteepestHillside, 0.45F);
            if (edge == Edge::Drop) reshape(-kDropHeight, -kSteepestHillside, 1);
            if (edge == Edge::Hillside || edge == Edge::Drop) plans_[station].calm = 0;
            if (edge == Edge::Water || edge == Edge::Quay) {
                reshape(0, 0, 0);
                side.shore = side.room + 0.7F;
                side.waterLevel = edge == Edge::Quay ? -1.4F : -0.7F;
            }
            if (edge == Edge::Barrier && side.slope < -0.2F) {
                side.step = 24 * side.slope;
                side.sheer = 1;
            }
            side.masonry = side.masonry || built;
        }
    }

    /// Calls `visit(from, to)` for each tunnel or bridge, whole even through a loop's start line.
    template <typename Visit>
    void forEachStructure(Structure structure, Visit visit) const {
        const auto within = [&](int index) {
            return (road_.closed || road_.wrapIndex(index) == index) && road_.segment(index).structure == structure;
        };
        int first = 0;
        while (road_.closed && first < road_.count() && within(first)) ++first;
        if (first == road_.count()) return visit(-road_.length(), 2 * road_.length());
        for (int index = first; index < first + road_.count(); ++index) {
            const int start = index;
            while (within(index)) ++index;
            if (index > start) visit(start * road_.segmentLength, index * road_.segmentLength);
        }
    }

    void planStructures(const std::vector<RoadCrossing>& crossings) {
        constexpr double kApproach = 30;
        forEachStructure(Structure::Tunnel, [&](double from, double to) {
            forEachWithin(from - kApproach, to + kApproach, [&](int station, StationPlan& plan) {
                const double inside =
                    (to - from) / 2 - std::abs(road_.gap((from + to) / 2, stations_.distance(station)));
                const double hill = isBuilt(station) ? 0 : 26 * ramp(inside, 8.0, 56.0);
                plan.cover =
                    std::max(plan.cover, static_cast<float>(kPortalHeight * ramp(inside, -kApproach, -8.0) + hill));
                for (SidePlan& side : plan.sides) side.shore = SidePlan::kDry;
            });
        });
        forEachStructure(Structure::Bridge, [&](double from, double to) {
            const bool overRoad = std::any_of(crossings.begin(), crossings.end(), [&](const RoadCrossing& each) {
                return each.rise < 0 && std::abs(road_.gap((from + to) / 2, each.distance)) < (to - from) / 2;
            });
            planBridge(from, to, overRoad);
        });
    }

    /// High up it spans a gorge; low down, water; and over a road, whatever ground that road is on.
    void planBridge(double from, double to, bool overRoad) {
        const StationPlan& middle = plans_[stations_.nearest((from + to) / 2)];
        const float height =
            middle.survey ? -std::min((*middle.survey)[0][0], (*middle.survey)[1][0]) : middle.lie.aboveFloor;
        const bool onGivenWater = std::max(middle.sides[0].shore, middle.sides[1].shore) < kSceneryShore;
        const bool water = !overRoad && (middle.mapped || middle.survey
                                             ? onGivenWater
                                             : height < kLeastGorge || themes_.at(road_.wrap(from)).land.built);
        const float deepest = water ? kBridgeOverWater : std::clamp(height, kBridgeOverWater, kDeepestGorge);
        forEachWithin(from + stations_.spacing(), to - stations_.spacing(), [&](int station, StationPlan& plan) {
            const double fromMiddle = std::abs(road_.gap((from + to) / 2, stations_.distance(station)));
            const double inside = (to - from) / 2 - fromMiddle - stations_.spacing();
            plan.dip = std::min(overRoad ? plan.lie.aboveFloor : deepest,
                                static_cast<float>(3 + (water || overRoad ? 1.1 : 2.4) * inside));
            plan.river = !water && !overRoad && plan.town == 0 && fromMiddle < 16;
            for (SidePlan& side : plan.sides) {
                side.shore = water ? 0 : SidePlan::kDry;
                side.waterLevel = -plan.dip;
            }
        });
    }

    void planCrossing(const RoadCrossing& crossing) {
        const double span = crossing.reach + (crossing.rise < 0 ? 80 : 0);
        forEachWithin(
            crossing.distance - span - 110, crossing.distance + span + 70, [&](int station, StationPlan& plan) {
                const double away = std::abs(road_.gap(crossing.distance, stations_.distance(station)));
                if (plan.cover > 0) return;
                plan.flat = 1;
                for (SidePlan& side : plan.sides)
                    side.shore = std::max(side.shore, side.shore < kSceneryShore ? 0 : SidePlan::kDry);
                if (crossing.rise >= 0) return;
                const double toOther =
                    -crossing.rise + road_.heightAt(stations_.distance(station)) - road_.heightAt(crossing.distance);
                const auto dip = static_cast<float>(toOther * ramp(away, span + 24, span));
                plan.dip = away < span ? dip : std::max(plan.dip, dip);
            });
    }

    void smoothAlong(int reach, auto member, bool keepPeaks = false) {
        std::vector<float> values(plans_.size());
        std::transform(plans_.begin(), plans_.end(), values.begin(), member);
        const auto at = [&, before = values](int station) { return before[stations_.wrap(station)]; };
        for (int station = 0; keepPeaks && station < stations_.count(); ++station) {
            for (int by = -2 * reach; by <= 2 * reach; ++by)
                values[station] = std::max(values[station], at(station + by));
        }
        stations_.smooth(values, reach);
        for (std::size_t i = 0; i < values.size(); ++i) member(plans_[i]) = values[i];
    }

    /// Nothing ends square: cliffs rise from the ground, and shores sweep away.
    void soften() {
        smoothAlong(8, [](StationPlan& plan) -> float& { return plan.relief; });
        smoothAlong(2, [](StationPlan& plan) -> float& { return plan.calm; });
        smoothAlong(
            3, [](StationPlan& plan) -> float& { return plan.flat; }, true);
        for (const std::size_t side : {0, 1}) {
            smoothAlong(3, [=](StationPlan& plan) -> float& { return plan.sides[side].slope; });
            for (const auto member : {&SidePlan::step, &SidePlan::sheer})
                smoothAlong(1, [=](StationPlan& plan) -> float& { return plan.sides[side].*member; });
            sweepShore(side);
        }
    }

    void sweepShore(std::size_t side) {
        const auto sweep = static_cast<float>(kShoreSweep * stations_.spacing());
        const int overrun = road_.closed ? static_cast<int>(SidePlan::kDry / sweep) : 0;
        for (const int way : {1, -1}) {
            for (int step = 1; step < stations_.count() + overrun; ++step) {
                const int station = stations_.wrap(way > 0 ? step : stations_.count() - 1 - step);
                SidePlan& here = plans_[station].sides[side];
                const SidePlan& neighbour = plans_[stations_.wrap(station - way)].sides[side];
                // The other branch of a fork lies where a shore would sweep.
                const float faster = stations_.region(station) < 0 ? 2 : 1;
                const float shore = std::max(neighbour.shore + faster * sweep, here.room + 0.7F);
                if (shore >= here.shore) continue;
                here.shore = shore;
                here.waterLevel = std::min(neighbour.waterLevel, here.step);
            }
        }
    }

    const road::Track& track_;
    const Stations& stations_;
    const road::Road& road_;
    const ThemeSchedule& themes_;
    std::vector<StationPlan> plans_;
    int outside_ = 1;
};

}  // namespace

std::vector<StationPlan> planGround(const road::Track& track, const Stations& stations, const OtherRoads& others,
                                    const ThemeSchedule& themes) {
    return Planner(track, stations, themes).plan(others);
}

float swell(const Stations& stations, int station, double wavelength, int salt) {
    const road::Road& road = stations.road();
    const int knots = std::max(1, static_cast<int>(2 * road.length() / wavelength));
    const double along = stations.distance(station) * (road.closed ? knots / road.length() : 2 / wavelength);
    const int knot = static_cast<int>(along);
    const auto at = [&](int index) { return 2 * noise(road.closed ? index % knots : index, salt) - 1; };
    return road::mix(at(knot), at(knot + 1), static_cast<float>(road::smoothstep(along - knot)));
}

}  // namespace hairpin::world
