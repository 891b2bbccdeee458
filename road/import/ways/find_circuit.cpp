#include "road/import/ways/find_circuit.hpp"

#include <algorithm>
#include <numbers>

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

void joinLooseEnds(std::vector<Way>& ways) {
    const WayGraph graph(ways);
    std::vector<int> ends;
    for (int node = 0; node < graph.count() && ends.size() < kMostLooseEnds; ++node) {
        if (graph.linksOf(node).size() == 1) ends.push_back(node);
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            const bool neighbours = graph.linksOf(ends[i]).front().node == ends[k];
            if (!neighbours && groundDistance(graph.place(ends[i]), graph.place(ends[k])) < kWidestGap)
                ways.push_back({{graph.place(ends[i]), graph.place(ends[k])}});
        }
    }
}

/// The road from one junction to the next.
struct Reach {
    int to = 0;
    std::vector<WayStep> steps;
    double metres = 0;
    double wrongWayMetres = 0;
    Vec2 leaving;  ///< unit headings
    Vec2 arriving;
};

class LapFinder {
public:
    explicit LapFinder(const std::vector<Way>& ways) : graph_(ways), reaches_(graph_.count()), passed_(graph_.count()) {
        std::vector<bool> seen(graph_.count());
        for (int node = 0; node < graph_.count(); ++node) {
            if (graph_.linksOf(node).size() != 2) addReaches(node, seen);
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
            explore(start_, 0, 0);
        }
        std::vector<WayStep> steps;
        for (const Reach* reach : best_) steps.insert(steps.end(), reach->steps.begin(), reach->steps.end());
        return steps;
    }

private:
    Vec2 heading(int from, int to) const {
        const Vec2 step = graph_.place(to) - graph_.place(from);
        const Vec2 onGround{step.x * cosine(graph_.place(from).y * std::numbers::pi / 180), step.y};
        return onGround / length(onGround);
    }

    void addReaches(int junction, std::vector<bool>& seen) {
        seen[junction] = true;
        for (WayGraph::Link link : graph_.linksOf(junction)) {
            Reach reach{.leaving = heading(junction, link.node)};
            for (int from = junction;;) {
                seen[link.node] = true;
                reach.steps.push_back(link.step);
                reach.metres += link.metres;
                reach.wrongWayMetres += link.wrongWay ? link.metres : 0;
                const auto onward = graph_.linksOf(link.node);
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
        const bool ring = &before == &next && graph_.linksOf(next.to).size() == 2;
        return ring || dot(before.arriving, next.leaving) > kSharpestJunction;
    }

    void explore(int node, double metres, double wrongWayMetres) {
        for (const Reach& reach : reaches_[node]) {
            if (++tries_ > kMostTries || path_.size() > kMostJunctions) return;
            if ((obeysOneWays_ && reach.wrongWayMetres > 0) || (!path_.empty() && !canFollow(*path_.back(), reach)))
                continue;
            path_.push_back(&reach);
            if (reach.to == start_) {
                // Of one lap's two directions, this prefers that which goes against fewer one-way streets.
                const double merit = metres + reach.metres - 1e-3 * (wrongWayMetres + reach.wrongWayMetres);
                const bool inOwnOrder = path_.front()->steps.front().to > path_.front()->steps.front().from;
                if (canFollow(reach, *path_.front()) && merit + (inOwnOrder ? 1e-6 : -1e-6) > bestMerit_) {
                    bestMerit_ = merit;
                    best_ = path_;
                }
            } else if (!passed_[reach.to]) {
                passed_[reach.to] = true;
                explore(reach.to, metres + reach.metres, wrongWayMetres + reach.wrongWayMetres);
                passed_[reach.to] = false;
            }
            path_.pop_back();
        }
    }

    WayGraph graph_;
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
