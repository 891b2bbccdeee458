#include "road/import/ways/find_circuit.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <utility>

#include "road/import/projection.hpp"
#include "road/import/ways/way_graph.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kWidestGap = 30;
constexpr std::size_t kMostLooseEnds = 2000;
/// The cosine of the sharpest turn from one way into another at a junction.
constexpr double kSharpestJunction = -0.4;
/// The longest lap can be found only by trying them all, so in a maze the search settles for the best so far.
constexpr int kMostTries = 2'000'000;
constexpr std::size_t kMostJunctions = 4000;
/// Enough to choose between one lap's two directions.
constexpr double kAgainstASign = 1e-3;
constexpr double kAgainstTheOrder = 1e-6;

/// The cosine of the angle within which two loose ends point the same way, as a road's two edges do.
constexpr double kSideBySide = 0.7;

/// A unit vector.
Vec2 headingBetween(Vec2 from, Vec2 to) {
    const Vec2 onGround{std::remainder(to.x - from.x, 2 * kMaxLongitude) * cosine(from.y * std::numbers::pi / 180),
                        to.y - from.y};
    return onGround == Vec2{} ? onGround : onGround / length(onGround);
}

/// Each node's links, one to a neighbour: an export may hold a way both by itself and in a circuit's relation.
std::vector<std::vector<WayGraph::Link>> distinctLinks(const WayGraph& graph, std::span<const Way> ways) {
    std::vector<std::vector<WayGraph::Link>> all(graph.count());
    for (int node = 0; node < graph.count(); ++node) {
        std::vector<WayGraph::Link>& links = all[node];
        links.assign(graph.linksOf(node).begin(), graph.linksOf(node).end());
        std::ranges::stable_sort(links, {}, [&](const WayGraph::Link& link) {
            return std::tuple(link.node, ways[link.step.way].oneWay == 0, link.wrongWay);
        });
        links.erase(std::ranges::unique(links, {}, &WayGraph::Link::node).begin(), links.end());
    }
    return all;
}

/// The road from one junction to the next.
struct Reach {
    int to = 0;
    std::vector<WayStep> steps;
    double merit = 0;  ///< its metres, less a little where it goes against a sign, and less still against the order
    bool wrongWay = false;
    Vec2 leaving;  ///< unit headings
    Vec2 arriving;
};

class LapFinder {
public:
    explicit LapFinder(const std::vector<Way>& ways)
        : graph_(ways), links_(distinctLinks(graph_, ways)), reaches_(graph_.count()), passed_(graph_.count()) {
        std::vector<bool> seen(graph_.count());
        for (int node = 0; node < graph_.count(); ++node) {
            if (links_[node].size() != 2) addReaches(node, seen);
        }
        // What is left is rings, which need a place to start from.
        for (int node = 0; node < graph_.count(); ++node) {
            if (!seen[node]) addReaches(node, seen);
        }
    }

    std::vector<WayStep> longest(bool obeysOneWays) {
        obeysOneWays_ = obeysOneWays;
        tries_ = 0;
        std::fill(passed_.begin(), passed_.end(), false);
        for (start_ = 0; start_ < graph_.count(); ++start_) {
            passed_[start_] = true;  // and it stays so, since every lap through it has then been tried
            explore(start_, 0);
        }
        std::vector<WayStep> steps;
        for (const Reach* reach : best_) steps.insert(steps.end(), reach->steps.begin(), reach->steps.end());
        return steps;
    }

private:
    Vec2 heading(int from, int to) const { return headingBetween(graph_.place(from), graph_.place(to)); }

    void addReaches(int junction, std::vector<bool>& seen) {
        seen[junction] = true;
        for (WayGraph::Link link : links_[junction]) {
            Reach reach{.leaving = heading(junction, link.node)};
            for (int from = junction;;) {
                seen[link.node] = true;
                reach.steps.push_back(link.step);
                const double doubt = link.wrongWay                   ? kAgainstASign
                                     : link.step.to < link.step.from ? kAgainstTheOrder
                                                                     : 0;
                reach.merit += link.metres * (1 - doubt);
                reach.wrongWay = reach.wrongWay || link.wrongWay;
                const auto& onward = links_[link.node];
                if (onward.size() != 2 || link.node == junction) {
                    reach.arriving = heading(from, link.node);
                    break;
                }
                link = onward[onward[0].node == std::exchange(from, link.node) ? 1 : 0];
            }
            reach.to = link.node;
            reaches_[junction].push_back(std::move(reach));
        }
    }

    bool canFollow(const Reach& before, const Reach& next) const {
        const bool ring = &before == &next && links_[next.to].size() == 2;
        return ring || dot(before.arriving, next.leaving) > kSharpestJunction;
    }

    void explore(int node, double merit) {
        for (const Reach& reach : reaches_[node]) {
            if (++tries_ > kMostTries || path_.size() > kMostJunctions) return;
            if ((obeysOneWays_ && reach.wrongWay) || (!path_.empty() && !canFollow(*path_.back(), reach))) continue;
            path_.push_back(&reach);
            if (reach.to == start_) {
                if (canFollow(reach, *path_.front()) && merit + reach.merit > bestMerit_) {
                    bestMerit_ = merit + reach.merit;
                    best_ = path_;
                }
            } else if (!passed_[reach.to]) {
                passed_[reach.to] = true;
                explore(reach.to, merit + reach.merit);
                passed_[reach.to] = false;
            }
            path_.pop_back();
        }
    }

    WayGraph graph_;
    std::vector<std::vector<WayGraph::Link>> links_;
    std::vector<std::vector<Reach>> reaches_;  ///< from each node that is a junction
    std::vector<bool> passed_;
    std::vector<const Reach*> path_;
    std::vector<const Reach*> best_;
    double bestMerit_ = 0;
    int start_ = 0;
    int tries_ = 0;
    bool obeysOneWays_ = true;
};

}  // namespace

void joinLooseEnds(std::vector<Way>& ways) {
    struct LooseEnd {
        Vec2 place;
        Vec2 heading;
        Vec2 before;
    };
    const WayGraph graph(ways);
    const auto links = distinctLinks(graph, ways);
    std::vector<LooseEnd> ends;
    for (int node = 0; node < graph.count() && ends.size() < kMostLooseEnds; ++node) {
        if (links[node].size() != 1) continue;
        const Vec2 before = graph.place(links[node].front().node);
        ends.push_back({graph.place(node), headingBetween(before, graph.place(node)), before});
    }
    // Each end is joined once, the narrowest gaps first.
    std::vector<std::tuple<double, std::size_t, std::size_t>> gaps;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            if (ends[i].before == ends[k].place || dot(ends[i].heading, ends[k].heading) > kSideBySide) continue;
            const double metres = groundDistance(ends[i].place, ends[k].place);
            if (metres < kWidestGap) gaps.emplace_back(metres, i, k);
        }
    }
    std::ranges::sort(gaps);
    std::vector<bool> joined(ends.size());
    for (const auto& [metres, i, k] : gaps) {
        if (joined[i] || joined[k]) continue;
        joined[i] = joined[k] = true;
        ways.push_back({{ends[i].place, ends[k].place}});
    }
}

std::vector<WayStep> findCircuit(std::vector<Way>& ways) {
    // A lap that keeps to the one-way signs may be only a roundabout on a circuit of streets that doesn't.
    constexpr double kLeastLawfulShare = 0.5;
    joinLooseEnds(ways);
    LapFinder finder(ways);
    const auto metresOf = [&](const std::vector<WayStep>& steps) {
        double sum = 0;
        for (const WayStep& step : steps)
            sum += groundDistance(ways[step.way].places[step.from], ways[step.way].places[step.to]);
        return sum;
    };
    std::vector<WayStep> lawful = finder.longest(true);
    std::vector<WayStep> any = finder.longest(false);
    return metresOf(lawful) >= kLeastLawfulShare * metresOf(any) ? lawful : any;
}

}  // namespace hairpin::road
