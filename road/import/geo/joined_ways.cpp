#include "road/import/geo/joined_ways.hpp"

#include <algorithm>
#include <set>

#include <utility>
#include "road/import/projection.hpp"
#include "road/import/trace/trace.hpp"
#include "road/import/ways/find_circuit.hpp"
#include "road/import/ways/way_graph.hpp"

namespace hairpin::road {
namespace {

/// Ends that miss each other by less than this many metres become one point, since a step between them would kink.
constexpr double kNearMiss = 10;
/// The cosine of the sharpest turn from one way into the next.
constexpr double kSharpestFork = -0.7;

std::vector<Way> bareWays(std::span<const MapWay> ways) {
    std::vector<Way> bare;
    for (const MapWay& way : ways) {
        bare.push_back({.oneWay = way.oneWay});
        for (const Waypoint& point : *way.points) bare.back().places.push_back(point.position);
    }
    return bare;
}

double metresOf(const WayStep& step, std::span<const Way> ways) {
    return groundDistance(ways[step.way].places[step.from], ways[step.way].places[step.to]);
}

/// `bare` holds the ways, and then the links across their gaps.
JoinedWays alongSteps(std::span<const WayStep> steps, std::span<const MapWay> ways, std::span<const Way> bare) {
    JoinedWays road;
    std::set<std::size_t> used;
    bool afterWideGap = true;
    for (const WayStep& step : steps) {
        road.metres += metresOf(step, bare);
        if (step.way >= ways.size()) {
            afterWideGap = afterWideGap || metresOf(step, bare) >= kNearMiss;
            continue;
        }
        if (std::exchange(afterWideGap, false)) road.points.push_back((*ways[step.way].points)[step.from]);
        road.points.push_back((*ways[step.way].points)[step.to]);
        used.insert(step.way);
    }
    road.used.assign(used.begin(), used.end());
    return road;
}

/// Dijkstra's search, which can be repeated at the cost of only the part of the graph that it reaches.
class FarthestPlace {
public:
    explicit FarthestPlace(const WayGraph& graph) : graph_(graph), arrivals_(graph.count()) {}

    bool reached(int node) const { return arrivals_[node].search > 0; }

    int from(int start) {
        arrivals_[start] = {.search = ++searches_, .before = start};
        std::set<std::pair<double, int>> front{{0, start}};
        int node = start;
        while (!front.empty()) {
            node = front.extract(front.begin()).value().second;
            for (const WayGraph::Link& link : graph_.linksOf(node)) {
                Arrival& next = arrivals_[link.node];
                const double metres = arrivals_[node].metres + link.metres;
                if (next.search == searches_ && next.metres <= metres) continue;
                front.erase({next.metres, link.node});
                next = {searches_, node, link.step, metres};
                front.insert({metres, link.node});
            }
        }
        return node;
    }

    double metresTo(int node) const { return arrivals_[node].metres; }

    std::vector<WayStep> stepsTo(int node) const {
        std::vector<WayStep> steps;
        for (; arrivals_[node].before != node; node = arrivals_[node].before) steps.push_back(arrivals_[node].step);
        std::ranges::reverse(steps);
        return steps;
    }

private:
    struct Arrival {
        int search = 0;
        int before = 0;
        WayStep step;
        double metres = 0;
    };

    const WayGraph& graph_;
    std::vector<Arrival> arrivals_;
    int searches_ = 0;
};

bool turnsBackAtAFork(std::span<const WayStep> steps, std::span<const Way> ways) {
    const auto along = [&](const WayStep& step) {
        return groundStep(ways[step.way].places[step.from], ways[step.way].places[step.to], true);
    };
    return std::ranges::adjacent_find(steps, [&](const WayStep& in, const WayStep& out) {
               return in.way != out.way &&
                      dot(along(in), along(out)) < kSharpestFork * length(along(in)) * length(along(out));
           }) != steps.end();
}

/// By the one-way signs, or without any, by the order of the points.
bool runsBackwards(std::span<const WayStep> steps, std::span<const Way> ways) {
    double lawful = 0;
    double inOrder = 0;
    for (const WayStep& step : steps) {
        const double metres = step.to > step.from ? metresOf(step, ways) : -metresOf(step, ways);
        lawful += metres * ways[step.way].oneWay;
        inOrder += metres;
    }
    return (lawful != 0 ? lawful : inOrder) < 0;
}

}  // namespace

JoinedWays lapOfWays(std::span<const MapWay> ways) {
    std::vector<Way> bare = bareWays(ways);
    std::vector<WayStep> steps = findCircuit(bare);
    std::ranges::rotate(
        steps, std::ranges::min_element(steps, {}, [](const WayStep& step) { return std::pair(step.way, step.from); }));
    JoinedWays lap = alongSteps(steps, ways, bare);
    if (lap.points.empty()) return lap;
    if (groundDistance(lap.points.back().position, lap.points.front().position) < kNearMiss) lap.points.pop_back();
    lap.points.push_back(lap.points.front());
    return lap;
}

JoinedWays stageOfWays(std::span<const MapWay> ways) {
    std::vector<Way> bare = bareWays(ways);
    joinLooseEnds(bare);
    const WayGraph graph(bare);
    FarthestPlace farthest(graph);
    std::vector<WayStep> steps;
    double longest = 0;
    for (int node = 0; node < graph.count(); ++node) {
        if (farthest.reached(node)) continue;
        const int end = farthest.from(farthest.from(node));
        if (farthest.metresTo(end) <= longest) continue;
        longest = farthest.metresTo(end);
        steps = farthest.stepsTo(end);
    }
    if (turnsBackAtAFork(steps, bare)) return {};
    JoinedWays stage = alongSteps(steps, ways, bare);
    if (runsBackwards(steps, bare)) std::ranges::reverse(stage.points);
    return stage;
}

}  // namespace hairpin::road
