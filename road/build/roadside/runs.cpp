#include "road/build/roadside/runs.hpp"

#include <algorithm>
#include <array>

#include "road/build/roadside/landmarks.hpp"
#include "road/build/stretch.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::road {
namespace {

constexpr double kShortestRun = 110;
constexpr double kLongestRun = 260;
/// How far the start's village reaches back along a loop's grid.
constexpr double kGridLength = 110;
constexpr double kArchesChance = 0.07;

/// In proportion to how often they come.
constexpr std::array kCommonStyles{RunStyle::Avenue, RunStyle::Avenue, RunStyle::Avenue,   RunStyle::Grove,
                                   RunStyle::Grove,  RunStyle::Grove,  RunStyle::Village,  RunStyle::Village,
                                   RunStyle::Rocks,  RunStyle::Rocks,  RunStyle::Clearing, RunStyle::Clearing};

/// Covers a stretch with runs whose style is yet to be chosen, apart from arches, which decide a run's length.
void divide(Stretch stretch, Random random, std::vector<Run>& runs) {
    for (double from = stretch.from; from < stretch.to; from = runs.back().to) {
        Run run{from, stretch.to, RunStyle::Clearing, static_cast<std::uint32_t>(random.next())};
        const double remaining = stretch.to - from;
        if (remaining > kLongestRun) {
            const double length = random.between(kShortestRun, std::min(kLongestRun, remaining - kShortestRun));
            const bool arches = random.chance(kArchesChance) && !runs.empty() && runs.back().style != RunStyle::Arches;
            run.to = from + (arches ? kShortestRun : length);
            if (arches) run.style = RunStyle::Arches;
        }
        runs.push_back(run);
    }
}

/// Each run draws from its own seed, again only if it would match a neighbour, so one change doesn't ripple far.
void chooseStyles(bool endsInVillage, std::vector<Run>& runs) {
    runs.front().style = RunStyle::Village;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        RunStyle& style = runs[i].style;
        if (style == RunStyle::Arches) continue;
        const bool beforeVillage = endsInVillage && i + 1 == runs.size();
        Random random(~std::uint64_t{runs[i].pick});
        do {
            style = kCommonStyles[random.below(kCommonStyles.size())];
        } while (style == runs[i - 1].style || (beforeVillage && style == RunStyle::Village));
    }
}

std::vector<Run> seededRuns(const Track& track, const Road& road) {
    const bool hasGrid = road.closed && road.length() > kGridLength + kLongestRun;
    const double end = road.length() - (hasGrid ? kGridLength : 0);
    const std::vector<Landmark> landmarks = findLandmarks(track, road, kGridLength + kShortestRun);
    std::vector<Run> runs;
    for (std::size_t i = 0; i < landmarks.size(); ++i) {
        const double to = i + 1 < landmarks.size() ? landmarks[i + 1].distance : end;
        divide({landmarks[i].distance, to}, Random(landmarks[i].seed), runs);
    }
    chooseStyles(road.closed, runs);
    if (hasGrid) runs.push_back({end, road.length(), RunStyle::Village, runs.front().pick});
    return runs;
}

Run forcedRun(const Track& track, const SceneryRule& rule) {
    Hasher hasher;
    hasher.add(track.seed, rule.range.from);
    return {.style = *rule.run, .pick = static_cast<std::uint32_t>(hasher.value())};
}

std::vector<Run> withForcedStyles(const std::vector<Run>& seeded, const Track& track, const Road& road) {
    const std::vector<int> rules =
        lastRuleCovering(track.scenery, road, [](const SceneryRule& rule) { return rule.run.has_value(); });
    std::vector<Run> runs;
    const auto begin = [&runs](Run run, double from) {
        if (!runs.empty()) runs.back().to = from;
        run.from = from;
        runs.push_back(run);
    };
    std::size_t current = 0;
    for (int i = 0; i < road.count(); ++i) {
        const double start = i * road.segmentLength;
        const bool nextSeeded = current + 1 < seeded.size() && seeded[current].to <= start;
        if (nextSeeded) ++current;
        if (i == 0 || rules[i] != rules[i - 1]) {
            begin(rules[i] == kUncovered ? seeded[current] : forcedRun(track, track.scenery[rules[i]]), start);
        } else if (nextSeeded && rules[i] == kUncovered) {
            begin(seeded[current], seeded[current].from);
        }
    }
    runs.back().to = road.length();
    return runs;
}

}  // namespace

std::vector<Run> planRuns(const Track& track, const Road& road) {
    return withForcedStyles(seededRuns(track, road), track, road);
}

}  // namespace hairpin::road
