#include "game/world/land/other_roads.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "road/build/corners.hpp"

namespace hairpin::world {
namespace {

using road::Vec2;

constexpr double kHairpinRadius = 42;
constexpr double kHairpinEndsRadius = 110;
constexpr double kHairpinTurn = 2.1;  ///< radians
constexpr double kFurthestLeg = 170;
constexpr double kLegSquare = 60;
/// A tangle of road has no legs to speak of, and would take long to search.
constexpr std::size_t kMostInSquare = 48;
/// The cosine of the angle within which two roads run alongside.
constexpr double kAlongside = 0.7;
constexpr std::size_t kFadingNodes = 4;
/// A leg above is drawn higher than it is, to be seen over the land. One below must stay within sight of the verge.
constexpr double kUpperLegLift = 1.45;
constexpr double kSteepestSeenBelow = 0.2;
constexpr double kJunctionRise = 4;
constexpr double kLeastHeadroom = 7;
constexpr double kCrossingSeenFor = 230;
constexpr double kFlattestCrossing = 0.25;  ///< a sine

std::vector<Hairpin> findHairpins(const road::Road& road) {
    std::vector<Hairpin> hairpins;
    for (const road::Corner& corner : findCorners(road, kHairpinEndsRadius)) {
        const bool turnsBack = std::abs(corner.turn) > kHairpinTurn && std::abs(corner.turn) < 2 * kHairpinTurn;
        if (!turnsBack || corner.radius > kHairpinRadius) continue;
        int apex = road.indexAt(corner.from);
        for (double turned = 0; turned < std::abs(corner.turn) / 2; ++apex)
            turned += std::abs(road.curvature(apex)) * road.segmentLength;
        hairpins.push_back({corner.from, apex * road.segmentLength, corner.to, corner.turn > 0 ? 1 : -1});
    }
    return hairpins;
}

class Finder {
public:
    explicit Finder(const Stations& stations) : stations_(stations), road_(stations.road()), taken_(stations.count()) {
        for (int station = 0; station + (road_.closed ? 0 : 1) < stations.count(); ++station) {
            std::vector<int>& square = grid_.at(stations.position(station), stations.region(station));
            if (square.size() < kMostInSquare) square.push_back(station);
        }
    }

    OtherRoads find() && {
        found_.hairpins = findHairpins(road_);
        for (const Hairpin& hairpin : found_.hairpins) {
            for (const int way : {-1, 1}) pairAcross(hairpin, way);
        }
        std::array<std::vector<RoadNode>, 2> runs;
        for (int station = 0; station < stations_.count(); ++station) {
            const std::array<std::optional<RoadNode>, 2> beside = lookRound(station);
            for (const int side : {0, 1}) extendRun(runs[side], taken_[station][side] ? std::nullopt : beside[side]);
        }
        for (std::vector<RoadNode>& run : runs) extendRun(run, std::nullopt);
        std::stable_sort(found_.pieces.begin(), found_.pieces.end(),
                         [](const RoadPiece& a, const RoadPiece& b) { return a.distance() < b.distance(); });
        return std::move(found_);
    }

private:
    Vec2 forwardsAt(double distance) const { return stations_.forwards(stations_.nearest(distance)); }

    bool inRegionOf(double distance, double other) const {
        const bool onRoad = road_.closed || (other >= 0 && other <= road_.length());
        return onRoad && road_.forkAt(other) == nullptr && road_.stageAt(other) == road_.stageAt(distance);
    }

    RoadNode legNode(double distance, double other, double offset, bool sameWay) const {
        const double rise = road_.heightAt(other) - road_.heightAt(distance);
        return {distance,
                offset,
                rise > 0 ? rise * kUpperLegLift : std::max(rise, -kSteepestSeenBelow * std::abs(offset)),
                other,
                {0, road_.widthAt(other) / (sameWay ? 2 : -2)}};
    }

    void addPiece(RoadPiece piece) {
        const double ontoLap = road_.wrap(piece.distance()) - piece.distance();
        for (RoadNode& end : piece.ends) end.distance += ontoLap;
        piece.apex += ontoLap;
        found_.pieces.push_back(piece);
    }

    static void fadeOut(auto from, auto end) {
        for (std::size_t i = 0; i < kFadingNodes && from != end; ++i, ++from)
            from->presence = std::min(from->presence, static_cast<float>(i) / kFadingNodes);
    }

    /// Each place on one leg of a hairpin faces the place that is as far from the apex on the other.
    void pairAcross(const Hairpin& hairpin, int way) {
        const double halfBend = (hairpin.to - hairpin.from) / 2;
        std::vector<RoadNode> nodes;
        for (double along = 0; along < road_.length() / 4; along += stations_.spacing() / (along < halfBend ? 4 : 1)) {
            const double distance = hairpin.apex + way * along;
            const double other = hairpin.apex - way * along;
            const double apart = length(road_.positionAt(other) - road_.positionAt(distance));
            const bool parted = along > halfBend && dot(forwardsAt(distance), forwardsAt(other)) > -kAlongside / 2;
            if (parted || apart > kFurthestLeg || !inRegionOf(hairpin.apex, other) ||
                !inRegionOf(hairpin.apex, distance))
                break;
            nodes.push_back(legNode(distance, other, hairpin.inside * apart, false));
            taken_[stations_.nearest(distance)][hairpin.inside > 0 ? 1 : 0] = true;
        }
        fadeOut(nodes.rbegin(), nodes.rend());
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const double apart = road::ramp(std::abs(nodes[i].distance - hairpin.apex) / halfBend, 0.45, 1.0);
            addPiece({{nodes[i - 1], nodes[i]},
                      apart < 1 ? PieceKind::Turn : PieceKind::Leg,
                      hairpin.apex,
                      static_cast<float>(apart)});
        }
    }

    /// Notes any crossing just after a station, and gives the nearest leg to its left and to its right.
    std::array<std::optional<RoadNode>, 2> lookRound(int station) {
        std::array<std::optional<RoadNode>, 2> nearest;
        if (stations_.region(station) < 0) return nearest;
        const Vec2 here = stations_.position(station);
        const Vec2 forwards = stations_.forwards(station);
        const double distance = stations_.distance(station);
        grid_.forEachNear(here, stations_.region(station), 2, [&](const std::vector<int>& square) {
            for (const int other : square) {
                const Vec2 from = stations_.position(other) - here;
                const Vec2 to = stations_.position(other + 1) - here;
                const double around = std::abs(road_.gap(distance, stations_.distance(other)));
                if (around < 2 * length(from) + 40) continue;  // the same bend
                noteCrossing(station, other);
                const double before = dot(from, forwards);
                const double after = dot(to, forwards);
                if ((before < 0) == (after < 0) || std::abs(after - before) < kAlongside * length(to - from)) continue;
                const double share = before / (before - after);
                const double offset = dot(lerp(from, to, share), stations_.right(station));
                std::optional<RoadNode>& best = nearest[offset > 0 ? 1 : 0];
                const bool clear =
                    std::abs(offset) > road_.widthAt(distance) + road::kRunOff && std::abs(offset) < 2 * kLegSquare;
                if (clear && (!best || std::abs(offset) < std::abs(best->offset))) {
                    best = legNode(distance, stations_.distance(other) + share * stations_.spacing(), offset,
                                   after > before);
                }
            }
        });
        return nearest;
    }

    void extendRun(std::vector<RoadNode>& run, std::optional<RoadNode> node) {
        const double step = node && !run.empty() ? road_.gap(run.back().other, node->other) : 0;
        if (node && !run.empty() && std::abs(step) < 3 * stations_.spacing()) {
            node->other = run.back().other + step;
            return run.push_back(*node);
        }
        fadeOut(run.begin(), run.end());
        fadeOut(run.rbegin(), run.rend());
        for (std::size_t i = 1; i < run.size() && run.size() > 2 * kFadingNodes; ++i) addPiece({{run[i - 1], run[i]}});
        run.clear();
        if (node) run.push_back(*node);
    }

    void noteCrossing(int station, int other) {
        const Vec2 mine = stations_.position(station + 1) - stations_.position(station);
        const Vec2 theirs = stations_.position(other + 1) - stations_.position(other);
        const Vec2 between = stations_.position(other) - stations_.position(station);
        const double area = cross(mine, theirs);
        if (std::abs(area) <= kFlattestCrossing * length(mine) * length(theirs)) return;
        const double myShare = cross(between, theirs) / area;
        const double theirShare = cross(between, mine) / area;
        if (myShare < 0 || myShare >= 1 || theirShare < 0 || theirShare >= 1) return;
        addCrossing(stations_.distance(station) + myShare * length(mine),
                    stations_.distance(other) + theirShare * length(theirs),
                    std::abs(area) / (length(mine) * length(theirs)));
    }

    void addCrossing(double distance, double other, double sine) {
        const double trueRise = road_.heightAt(other) - road_.heightAt(distance);
        const double rise = std::abs(trueRise) < kJunctionRise
                                ? 0
                                : road::sign(trueRise) * std::max(std::abs(trueRise), kLeastHeadroom);
        found_.crossings.push_back({distance, rise, road_.widthAt(other) / 2 / sine});
        const Vec2 forwards = forwardsAt(distance);
        const auto local = [&](Vec2 step) { return Vec2{dot(step, forwards), cross(step, forwards)}; };
        const Vec2 way = local(forwardsAt(other));
        // It is drawn straight, and level with this road, so that it stays clear of the land.
        std::vector<RoadNode> nodes;
        for (int step = 0; step * stations_.spacing() < 2 * kCrossingSeenFor; ++step) {
            const double along = step * stations_.spacing() - kCrossingSeenFor;
            if (!inRegionOf(distance, other + along)) continue;
            const double at = distance + way.x * along;
            const double level = rise == 0 ? 0 : rise + road_.heightAt(distance) - road_.heightAt(at);
            nodes.push_back(
                {at, way.y * along, level, other + along, Vec2{-way.y, way.x} * (road_.widthAt(other + along) / 2)});
        }
        fadeOut(nodes.begin(), nodes.end());
        fadeOut(nodes.rbegin(), nodes.rend());
        const PieceKind kind = rise == 0 ? PieceKind::Junction : rise > 0 ? PieceKind::Overpass : PieceKind::Underpass;
        for (std::size_t i = 1; i < nodes.size(); ++i) addPiece({{nodes[i - 1], nodes[i]}, kind});
    }

    const Stations& stations_;
    const road::Road& road_;
    MapGrid<std::vector<int>> grid_{kLegSquare};
    std::vector<std::array<bool, 2>> taken_;  ///< a hairpin has given this side of the station its leg
    OtherRoads found_;
};

}  // namespace

OtherRoads findOtherRoads(const Stations& stations) {
    return Finder(stations).find();
}

}  // namespace hairpin::world
