#include "road/import/ways/find_route.hpp"

#include <algorithm>
#include <limits>

#include <numbers>
#include <queue>
#include <tuple>
#include "road/import/projection.hpp"
#include "road/import/ways/way_graph.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kWrongWayCost = 1000;
constexpr double kNowhere = std::numeric_limits<double>::infinity();

/// The spot on a step of a way that is nearest a stop.
struct Snap {
    double miss = kNowhere;
    std::size_t way = 0;
    std::size_t after = 0;  ///< the place before it
    Vec2 place;
};

Snap snapOnto(const Way& way, WayStep step, Vec2 stop) {
    const double narrowing = cosine(stop.y * std::numbers::pi / 180);
    const auto flat = [=](Vec2 degrees) { return Vec2{degrees.x * narrowing, degrees.y}; };
    const Vec2 from = way.places[step.from];
    const Vec2 to = way.places[step.to];
    const double share = dot(flat(stop - from), flat(to - from)) / dot(flat(to - from), flat(to - from));
    const Vec2 place = share > 0 && share < 1 ? lerp(from, to, share) : share >= 1 ? to : from;
    return {groundDistance(place, stop), step.way, step.from, place};
}

/// A car park or a road cut off by the extract's edge may be nearest a stop, and lead nowhere. So each connected
/// network is tried, and that which misses the stops by least is taken.
std::vector<Snap> snapStops(const std::vector<Way>& ways, std::span<const Vec2> stops) {
    const WayGraph graph(ways);
    std::vector<Snap> best;
    double leastMiss = kNowhere;
    std::vector<bool> seen(graph.count());
    for (int first = 0; first < graph.count(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        std::vector<Snap> snaps(stops.size());
        for (std::vector<int> open{first}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            for (const WayGraph::Link& link : graph.linksOf(node)) {
                if (!seen[link.node]) open.push_back(link.node);
                seen[link.node] = true;
                for (std::size_t i = 0; i < stops.size() && link.step.from < link.step.to; ++i) {
                    const Snap snap = snapOnto(ways[link.step.way], link.step, stops[i]);
                    if (snap.miss < snaps[i].miss) snaps[i] = snap;
                }
            }
        }
        double miss = 0;
        for (const Snap& snap : snaps) miss += snap.miss;
        if (miss >= leastMiss) continue;
        leastMiss = miss;
        best = std::move(snaps);
    }
    return best;
}

void insertStops(std::vector<Way>& ways, std::vector<Snap> snaps) {
    // From the far end of each way, so that the others' numbers hold.
    const auto order = [&](const Snap& snap) {
        return std::tuple(snap.way, snap.after, length(snap.place - ways[snap.way].places[snap.after]));
    };
    std::ranges::sort(snaps, std::greater(), order);
    for (const Snap& snap : snaps) {
        std::vector<Vec2>& places = ways[snap.way].places;
        places.insert(places.begin() + static_cast<std::ptrdiff_t>(snap.after) + 1, snap.place);
    }
}

/// `notBackTo` is the node that the drive has just come from, which it turns back to only at a price.
std::vector<const WayGraph::Link*> cheapestLinks(const WayGraph& graph, const std::vector<Way>& ways, int from, int to,
                                                 int notBackTo) {
    constexpr double kTurningRoundCost = 2000;
    std::vector<double> costs(graph.count(), kNowhere);
    std::vector<std::pair<int, const WayGraph::Link*>> cameBy(graph.count());
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
    costs[from] = 0;
    for (open.emplace(0, from); !open.empty() && open.top().second != to;) {
        const auto [cost, node] = open.top();
        open.pop();
        if (cost > costs[node]) continue;
        for (const WayGraph::Link& link : graph.linksOf(node)) {
            const double onward = cost + link.metres * ways[link.step.way].cost * (link.wrongWay ? kWrongWayCost : 1) +
                                  (node == from && link.node == notBackTo ? kTurningRoundCost : 0);
            if (onward >= costs[link.node]) continue;
            costs[link.node] = onward;
            cameBy[link.node] = {node, &link};
            open.emplace(onward, link.node);
        }
    }
    std::vector<const WayGraph::Link*> links;
    for (int node = to; cameBy[node].second != nullptr; node = cameBy[node].first) links.push_back(cameBy[node].second);
    std::ranges::reverse(links);
    return links;
}

}  // namespace

FoundRoute findRoute(std::vector<Way>& ways, std::span<const Vec2> stops) {
    const std::vector<Snap> snaps = snapStops(ways, stops);
    insertStops(ways, snaps);
    const WayGraph graph(ways);
    FoundRoute route;
    int last = -1;
    for (std::size_t i = 0; i < snaps.size(); ++i) {
        route.misses.push_back(snaps[i].miss);
        if (i == 0) continue;
        for (const WayGraph::Link* link :
             cheapestLinks(graph, ways, graph.nodeAt(snaps[i - 1].place), graph.nodeAt(snaps[i].place), last)) {
            route.steps.push_back(link->step);
            last = graph.nodeAt(ways[link->step.way].places[link->step.from]);
        }
    }
    return route;
}

}  // namespace hairpin::road
