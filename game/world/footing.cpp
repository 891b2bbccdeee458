#include "game/world/footing.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::world {
namespace {

/// Objects keep this far from the shoreline, on land and on water.
constexpr float kDryMargin = 3;
constexpr float kFloatMargin = 10;
constexpr float kSteepestGrowth = 0.85F;
/// Metres over the valley floor between which the trees give out.
constexpr float kTreeLineFrom = 75;
constexpr float kTreeLine = 145;
constexpr float kDoorstep = 2;
constexpr double kFieldThinning = 0.93;

}  // namespace

road::Range Footing::under(const themes::Artwork& artwork, double distance, double offset, double width,
                           double height) const {
    const bool onDeck = land_.onDeck(distance) &&
                        std::abs(offset) < road_.widthAt(distance) / 2 + road_.segmentAt(distance).room(offset) + 1;
    if (onDeck) return {};
    // A tree's crown is far wider than its foot.
    const double reach =
        artwork.top * height > 1.3 * (artwork.right - artwork.left) * std::abs(width) && artwork.depth == 0 ? 0.1 : 0.7;
    road::Range ground{1e9, -1e9};
    for (const double back : {0.0, artwork.depth * height}) {
        for (const double aside : {artwork.left * width * reach, artwork.right * width * reach}) {
            const double rise = land_.riseAt(distance + back, offset + aside);
            ground = {std::min(ground.min, rise), std::max(ground.max, rise)};
        }
        if (artwork.depth == 0) break;
    }
    return ground;
}

bool Footing::suits(double distance, int side, double beyondEdge, bool floats) const {
    const road::Segment& segment = road_.segmentAt(distance);
    const Flank flank = land_.flankAt(distance, side);
    const StationPlan& plan = land_.stationAt(distance).plan;
    const auto out = static_cast<float>(beyondEdge);
    if (floats) return flank.endsInWater() && out > flank.shore() + kFloatMargin;
    if (flank.endsInWater() && out > flank.shore() - kDryMargin) return false;
    if (segment.structure == road::Structure::Tunnel) return out > flank.points[Flank::Brow].out + 2;
    if ((segment.walled(side) || land_.onDeck(distance)) && beyondEdge < segment.room(side) + 1) return false;
    if (plan.river || onOtherRoad(distance, side, beyondEdge)) return false;
    return std::abs(flank.heightAt(out + 1) - flank.heightAt(out - 1)) < 2 * kSteepestGrowth;
}

bool Footing::onOtherRoad(double distance, int side, double beyondEdge) const {
    constexpr double kClearance = 7;
    constexpr double kSearch = 36;
    const std::vector<RoadPiece>& pieces = land_.others().pieces;
    const road::Vec2 place{road_.wrap(distance), side * (road_.widthAt(distance) / 2 + beyondEdge)};
    auto piece = std::partition_point(pieces.begin(), pieces.end(),
                                      [&](const RoadPiece& each) { return each.distance() < place.x - kSearch; });
    for (; piece != pieces.end() && piece->distance() < place.x + kSearch; ++piece) {
        const RoadNode& node = piece->ends[0];
        if (length(place - road::Vec2{node.distance, node.offset}) < length(node.toEdge) + kClearance) return true;
    }
    return false;
}

double Footing::thinning(double distance, int side, double beyondEdge, bool low) const {
    const StationPlan& plan = land_.stationAt(distance).plan;
    const SidePlan& own = plan.sides[sideIndex(side)];
    const double screening = own.legWeight > 0 && beyondEdge < own.legOut && beyondEdge > road::kRunOff
                                 ? road::mix<double>(0.97, 0.6, road::ramp(own.legOut, 60.0F, 130.0F))
                                 : 0;
    if ((!low && plan.flat > 0.5F && plan.dip > 0) || beyondEdge > own.building - kDoorstep) return 1;
    if (beyondEdge >= own.wood) return low ? 0 : screening;
    if (!low && beyondEdge >= own.field) return kFieldThinning;
    const float altitude = plan.lie.altitudeAt(land_.flankAt(distance, side).heightAt(static_cast<float>(beyondEdge)));
    const double overDrop = road::ramp(own.slope, -0.15F, -0.35F) * road::ramp(beyondEdge, 110.0, 60.0) * 0.92;
    return std::max<double>(low ? 0 : std::max(screening, overDrop), road::ramp(altitude, kTreeLineFrom, kTreeLine));
}

double Footing::stoniness(double distance) const {
    return road::ramp(land_.stationAt(distance).plan.lie.altitude, 0.6F * kTreeLineFrom, kTreeLine);
}

}  // namespace hairpin::world
