#include "road/import/geo/map_features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include <utility>
#include "road/import/geo/joined_ways.hpp"
#include "road/import/geo/line_choice.hpp"
#include "road/import/projection.hpp"
#include "road/import/ways/way.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// A joined road is preferred to a line that the file gives whole only if it is this many times as long.
constexpr double kWorthJoining = 1.001;
/// Or if that line is a lap, since a detour through a pit lane without a name may be a little longer.
constexpr double kWorthLeavingALap = 1.1;
/// A lap that is shorter than this share of the road through it is a roundabout or a bypass.
constexpr double kLeastLapShare = 0.5;

std::optional<double> groundLength(std::span<const LinePart> parts) {
    GroundTape tape;
    for (const LinePart& part : parts) {
        tape.lift();
        for (const Waypoint& point : part) tape.extendTo(point.position);
    }
    return tape.metres();
}

bool endsMeet(const LinePart& from, const LinePart& to) {
    return groundDistance(from.back().position, to.front().position) < kLoopGap;
}

/// Parts that fork, and do not follow each other as a journey's would.
bool isNetwork(std::span<const LinePart> parts) {
    if (std::ranges::adjacent_find(parts, std::not_fn(endsMeet)) == parts.end()) return false;
    std::map<std::pair<double, double>, int> ends;
    return std::ranges::any_of(parts, [&](const LinePart& part) {
        const auto forks = [&](Vec2 place) { return ++ends[{place.x, place.y}] > 2; };
        return forks(part.front().position) || forks(part.back().position);
    });
}

PointLine emptyLineOf(const MapFeature& feature) {
    return {.inDegrees = true, .name = feature.name, .origin = feature.origin, .onMap = true};
}

/// The separate lines of all the features, and the road that they make together.
class MapLines {
public:
    explicit MapLines(std::span<const MapFeature> features) {
        for (const MapFeature& feature : features) {
            const bool asGiven = feature.oneWay != 0 || isNetwork(feature.parts);
            std::vector<LinePart> separate = asGiven ? feature.parts : joinParts(feature.parts);
            for (LinePart& points : separate) {
                const double metres = groundLength({&points, 1}).value_or(0);
                lines_.push_back({std::move(points), metres, &feature});
            }
        }
    }

    /// Nothing if no joined road is better than the longest line.
    std::optional<PointLine> joined(bool severalFeatures, Diagnostics& diagnostics) const {
        // Two journeys that meet are a way there and a way back, or one road driven twice.
        const bool drawn =
            std::ranges::all_of(lines_, [](auto& line) { return line.feature->origin == LineOrigin::Drawn; });
        if (lines_.size() < (drawn ? 2U : 3U)) return std::nullopt;
        std::size_t tried = 0;
        for (const FeatureKind kind : {FeatureKind::CircuitMember, FeatureKind::Raceway, FeatureKind::Line}) {
            const Pool pool = linesUpTo(kind);
            if (pool.lines.size() == std::exchange(tried, pool.lines.size())) continue;
            const JoinedWays lap = lapOfWays(pool.ways);
            if (lap.used.empty() || lap.metres < kLeastLapShare * stageOfWays(pool.ways).metres) continue;
            if (isBetterThanOneLine(lap, pool)) return lineOf(lap, pool, severalFeatures, diagnostics);
            if (kind == FeatureKind::Line || lines_.size() == tried) return std::nullopt;
            return lineOf(longestOf(pool), pool, severalFeatures, diagnostics);
        }
        // A lap may need a way that was taken for a side track; and a kart track may be all that there is.
        const Pool all = linesUpTo(FeatureKind::SideTrack);
        const Pool roads = linesUpTo(FeatureKind::Line);
        const JoinedWays stage = stageOfWays(roads.ways);
        if (all.lines.size() > tried) {
            const JoinedWays lap = lapOfWays(all.ways);
            if (lap.metres > stage.metres && isBetterThanOneLine(lap, all))
                return lineOf(lap, all, severalFeatures, diagnostics);
        }
        if (!isBetterThanOneLine(stage, roads)) return std::nullopt;
        return lineOf(stage, roads, severalFeatures, diagnostics);
    }

private:
    struct Line {
        LinePart points;
        double metres = 0;
        const MapFeature* feature = nullptr;
    };

    struct Pool {
        std::vector<const Line*> lines;
        std::vector<MapWay> ways;
    };

    Pool linesUpTo(FeatureKind kind) const {
        Pool pool;
        for (const Line& line : lines_) {
            if (line.feature->kind > kind) continue;
            pool.lines.push_back(&line);
            pool.ways.push_back({&line.points, line.feature->oneWay});
        }
        return pool;
    }

    static JoinedWays longestOf(const Pool& pool) {
        const auto longest = std::ranges::max_element(pool.lines, {}, &Line::metres);
        return {(*longest)->points, (*longest)->metres, {static_cast<std::size_t>(longest - pool.lines.begin())}};
    }

    static bool isBetterThanOneLine(const JoinedWays& road, const Pool& pool) {
        const auto isLap = [](const Line* line) {
            return line->metres >= kMinRoadLength && endsMeet(line->points, line->points);
        };
        // Whole layouts that share stretches must not be mixed into one that nobody drives.
        if (std::ranges::all_of(road.used, [&](std::size_t way) { return isLap(pool.lines[way]); })) return false;
        const Line* longest = std::ranges::max(pool.lines, {}, &Line::metres);
        return road.metres > longest->metres * (isLap(longest) ? kWorthLeavingALap : kWorthJoining);
    }

    PointLine lineOf(const JoinedWays& road, const Pool& pool, bool severalFeatures, Diagnostics& diagnostics) const {
        PointLine line = emptyLineOf(*pool.lines[road.used.front()]->feature);
        line.points = road.points;
        for (const std::size_t way : road.used) {
            if (pool.lines[way]->feature->name != line.name) line.name.clear();
        }
        if (severalFeatures || road.used.size() < lines_.size()) {
            diagnostics.warning(line.points.front().source,
                                fmt::format("a road of {:.0f} m is read, along {} of this file's {} lines; for one "
                                            "line alone, choose with --feature",
                                            road.metres, road.used.size(), lines_.size()));
        }
        return line;
    }

    std::vector<Line> lines_;
};

std::optional<PointLine> lineOfFeature(MapFeature feature, std::optional<int> wanted, bool oneOfSeveral,
                                       Diagnostics& diagnostics) {
    if (oneOfSeveral && isNetwork(feature.parts)) {
        if (auto line = MapLines({&feature, 1}).joined(false, diagnostics)) return line;
    }
    PointLine line = emptyLineOf(feature);
    std::vector<LinePart> lines = joinParts(std::move(feature.parts));
    LineChoice choice(oneOfSeveral ? std::nullopt : wanted, "separate lines");
    for (LinePart& part : lines) {
        if (choice.offer(groundLength({&part, 1}))) line.points = std::move(part);
    }
    if (!choice.check(diagnostics)) return std::nullopt;
    if (!oneOfSeveral) {
        choice.explain(line, diagnostics);
    } else if (lines.size() > 1) {
        diagnostics.warning(line.points.front().source,
                            fmt::format("of this feature's {} separate lines, the longest is read; for another, make "
                                        "it a feature of its own",
                                        lines.size()));
    }
    return line;
}

}  // namespace

std::optional<PointLine> lineOfFeatures(std::vector<MapFeature> features, std::optional<int> wanted,
                                        std::string_view plural, Diagnostics& diagnostics) {
    const bool several = features.size() > 1;
    for (MapFeature& feature : features) {
        if (isSideTrack(feature.name)) feature.kind = FeatureKind::SideTrack;
    }
    if (!wanted) {
        if (auto line = MapLines(features).joined(several, diagnostics)) return line;
    }
    LineChoice choice(several ? wanted : std::nullopt, plural);
    MapFeature* chosen = nullptr;
    const bool anyRoad = std::ranges::any_of(features, [](const MapFeature& feature) {
        return feature.kind != FeatureKind::SideTrack && groundLength(feature.parts) >= kMinRoadLength;
    });
    for (MapFeature& feature : features) {
        const bool passedOver = anyRoad && feature.kind == FeatureKind::SideTrack && !feature.parts.empty();
        if (choice.offer(passedOver ? 0 : groundLength(feature.parts))) chosen = &feature;
    }
    if (!choice.check(diagnostics) || chosen == nullptr) return std::nullopt;
    std::optional<PointLine> line = lineOfFeature(std::move(*chosen), wanted, several, diagnostics);
    if (line) choice.explain(*line, diagnostics);
    return line;
}

}  // namespace hairpin::road
