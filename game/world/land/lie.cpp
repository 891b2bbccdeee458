#include "game/world/land/lie.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace hairpin::world {
namespace {

/// Roads within about this many metres share a hillside.
constexpr double kHillsideReach = 130;
constexpr double kFitSquare = 90;
constexpr int kFitSquares = 3;
/// Square metres. A single line of road says nothing of the slope across it, and this makes that slope level.
constexpr double kLevelPrior = 500;
constexpr int kStationsPerFit = 4;

/// Sums for fitting a plane to heights by least squares.
struct Moments {
    double weight = 0;
    road::Vec2 place;
    double height = 0;
};

/// The uphill direction, as long as the slope is steep.
road::Vec2 fitPlane(const MapGrid<Moments>& grid, road::Vec2 centre, int region) {
    double total = 0, height = 0, xx = 0, xy = 0, yy = 0;
    road::Vec2 mean, lift;
    grid.forEachNear(centre, region, kFitSquares, [&](const Moments& square) {
        const road::Vec2 at = square.place / square.weight - centre;
        const double weight = square.weight * std::exp(-dot(at, at) / (2 * kHillsideReach * kHillsideReach));
        const double up = square.height / square.weight;
        total += weight;
        mean = mean + at * weight;
        height += up * weight;
        lift = lift + at * (up * weight);
        xx += at.x * at.x * weight;
        xy += at.x * at.y * weight;
        yy += at.y * at.y * weight;
    });
    mean = mean / total;
    lift = lift / total - mean * (height / total);
    xx = xx / total - mean.x * mean.x + kLevelPrior;
    xy = xy / total - mean.x * mean.y;
    yy = yy / total - mean.y * mean.y + kLevelPrior;
    return road::Vec2{yy * lift.x - xy * lift.y, xx * lift.y - xy * lift.x} / (xx * yy - xy * xy);
}

}  // namespace

std::vector<Lie> findLie(const Stations& stations) {
    MapGrid<Moments> grid(kFitSquare);
    std::map<int, std::pair<double, double>> spans;
    for (int station = 0; station < stations.count(); ++station) {
        const double height = stations.height(station);
        Moments& square = grid.at(stations.position(station), stations.region(station));
        square = {square.weight + 1, square.place + stations.position(station), square.height + height};
        auto& [lowest, highest] = spans.try_emplace(stations.region(station), height, height).first->second;
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    }
    std::vector<Lie> lie(stations.count());
    std::vector<float> tilts(lie.size());
    road::Vec2 uphill;
    for (int station = 0; station < stations.count(); ++station) {
        const int region = stations.region(station);
        if (region < 0) continue;
        if (station % kStationsPerFit == 0) uphill = fitPlane(grid, stations.position(station), region);
        tilts[station] = static_cast<float>(dot(uphill, stations.right(station)));
        lie[station].aboveFloor = static_cast<float>(stations.height(station) - spans[region].first);
        lie[station].altitude = lie[station].aboveFloor;
        lie[station].belowTop = static_cast<float>(spans[region].second - stations.height(station));
    }
    stations.smooth(tilts, 2);
    for (std::size_t i = 0; i < lie.size(); ++i) lie[i].tilt = tilts[i];
    return lie;
}

}  // namespace hairpin::world
