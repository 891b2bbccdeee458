#include "game/world/dressing/placer.hpp"

#include <algorithm>
#include "game/world/noise.hpp"
#include "road/math/random.hpp"

namespace hairpin::world {
namespace {

/// Metres from the road: a place that only an author's clearing covers.
constexpr double kPastShowpieces = 1e3;
constexpr double kBeyondTheEnds = 500;
constexpr double kDeepestFurniture = 3;
constexpr double kLowPlantHeight = 2.5;
constexpr double kDividerClearView = 45;

std::vector<road::Run> partsByTheme(const Placer& placer, const road::Run& run) {
    std::vector parts{run};
    for (int metre = 1; run.from + metre < run.to; ++metre) {
        if (&placer.themes.at(run.from + metre) == &placer.themes.at(parts.back().from)) continue;
        parts.back().to = run.from + metre;
        parts.push_back({run.from + metre, run.to, run.style, run.pick + metre});
    }
    return parts;
}

std::vector<Reserve> reservesNear(const Placer& placer, const road::Run& run) {
    std::vector<Reserve> nearby;
    std::copy_if(placer.reserves.begin(), placer.reserves.end(), std::back_inserter(nearby), [&](const Reserve& patch) {
        const double reach = (patch.to - patch.from + run.to - run.from) / 2;
        return std::abs(placer.road.gap((patch.from + patch.to) / 2, (run.from + run.to) / 2)) <= reach;
    });
    return nearby;
}

void addRow(Placer& placer, const road::Run& run, const themes::Row& row, int side, std::span<const Reserve> reserves,
            road::Random& random) {
    const auto within = [&](road::Range range) { return random.between(range.min, range.max); };
    for (double distance = run.from + random.unit() * row.every.min; distance < run.to; distance += within(row.every)) {
        const double beyondEdge = within(row.offset);
        const double scale = within(row.scale);
        const std::string& kind = row.kinds[random.below(static_cast<int>(row.kinds.size()))];
        const bool low = placer.variant(kind, distance, side).top * scale < kLowPlantHeight;
        if (!placer.footing.suits(distance, side, beyondEdge, row.floats)) continue;
        const themes::Artwork& artwork = placer.variant(kind, distance, side);
        const bool isBuilding = artwork.depth > kDeepestFurniture && artwork.top > kLowPlantHeight;
        if (isBuilding && !row.floats && placer.leavesOutBuildings(distance)) continue;
        // Low plants may stay in front of a showpiece, though not where the author has cleared the ground.
        if (placer.reserved(reserves, distance, side, low && beyondEdge < road::kRunOff ? kPastShowpieces : beyondEdge))
            continue;
        if (noise(static_cast<int>(distance), side) < placer.footing.thinning(distance, side, beyondEdge, low))
            continue;
        placer.stand(kind, distance, side * (placer.road.widthAt(distance) / 2 + beyondEdge), scale);
        placer.keepIfLevel();
    }
}

void addRows(Placer& placer, const road::Run& run) {
    const std::vector<Reserve> nearby = reservesNear(placer, run);
    road::Random seeds(run.pick + static_cast<std::uint64_t>(run.from < 0 || run.to > placer.road.length()));
    for (const themes::Row& row : recipeFor(run, placer.themes.at(run.from)).rows) {
        for (const int side : {-1, 1}) {
            const themes::RowSide here = side == placer.land.stationAt((run.from + run.to) / 2).plan.viewSide
                                             ? themes::RowSide::View
                                             : themes::RowSide::Land;
            road::Random random(seeds.next());
            if (row.side == themes::RowSide::Both || row.side == here) addRow(placer, run, row, side, nearby, random);
        }
    }
}

/// Both branches get the same scenery, mirrored, so that nothing changes when the car picks one.
void addBranchRows(Placer& placer, const road::Run& run, const road::Fork& fork) {
    const std::size_t first = placer.placements.size();
    road::Random seeds(run.pick);
    for (const themes::Row& row : recipeFor(run, placer.themes.at(run.from)).rows) {
        for (const int side : {fork.side, -fork.side}) {
            road::Random random(seeds.next());
            addRow(placer, run, row, side, {}, random);
        }
    }
    // Between the branches, each keeps to its own half, and leaves the divider's sign clear.
    const auto crowds = [&](const Placement& piece) {
        const double half = std::abs(fork.otherBranchAt(piece.distance)) / 2;
        return piece.offset * static_cast<float>(fork.side) < 0 &&
               (std::abs(piece.offset) > half || piece.distance < fork.nose + kDividerClearView);
    };
    placer.placements.erase(
        std::remove_if(placer.placements.begin() + static_cast<std::ptrdiff_t>(first), placer.placements.end(), crowds),
        placer.placements.end());
    for (std::size_t i = first, end = placer.placements.size(); i < end; ++i) {
        Placement twin = placer.placements[i];
        twin.offset = static_cast<float>(fork.otherBranchAt(twin.distance)) - twin.offset;
        if (twin.artwork->mirrors) twin.width = -twin.width;
        placer.placements.push_back(twin);
    }
}

/// The trees of the theme's groves, scattered over any slopes, give a hill its size.
void addHillsideGrowth(Placer& placer, const road::Run& run) {
    const themes::Theme& theme = placer.themes.at(run.from);
    const themes::Row row{.kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Grove)].props,
                          .every = {2, 5},
                          .offset = {22, 340},
                          .scale = {0.8, 1.35}};
    if (theme.land.built || placer.road.forkAt(run.from) != nullptr ||
        placer.land.stationAt((run.from + run.to) / 2).plan.town > 0.5F)
        return;
    road::Random random(~run.pick);
    const std::size_t first = placer.placements.size();
    for (const int side : {-1, 1}) addRow(placer, run, row, side, reservesNear(placer, run), random);
    const auto onThePlain = [](const Placement& piece) { return std::abs(piece.rise) < 4; };
    placer.placements.erase(std::remove_if(placer.placements.begin() + static_cast<std::ptrdiff_t>(first),
                                           placer.placements.end(), onThePlain),
                            placer.placements.end());
}

/// Trees in the track's own woods, and on its own water whatever the theme floats.
void addGivenAreas(Placer& placer, const road::Run& run) {
    constexpr double kPatch = 32;
    constexpr double kWoodDepth = 60;
    constexpr road::Range kMoorings{4, 9};
    if (!placer.land.stationAt(run.from).plan.mapped) return;
    const themes::Theme& theme = placer.themes.at(run.from);
    const auto watery = std::ranges::find_if(theme.runs, &themes::RunRecipe::water);
    road::Random random(run.pick ^ 0xa4ea5);
    for (const int side : {-1, 1}) {
        for (int patch = 0; run.from + patch * kPatch < run.to; ++patch) {
            const road::Run part{run.from + patch * kPatch, std::min(run.from + (patch + 1) * kPatch, run.to)};
            const double wood = std::max<double>(placer.land.stationAt(part.from).plan.sides[sideIndex(side)].wood,
                                                 placer.road.segmentAt(part.from).room(side) + 2);
            if (wood >= SidePlan::kDry) continue;
            addRow(placer, part,
                   {.kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Grove)].props,
                    .every = {2, 5},
                    .offset = {wood, wood + kWoodDepth},
                    .scale = {0.9, 1.5}},
                   side, {}, random);
        }
        if (watery == theme.runs.end() || recipeFor(run, theme).water) continue;
        for (const themes::Row& row : watery->rows) {
            if (!row.floats) continue;
            addRow(placer, run, row, side, {}, random);
            if (run.style == road::RunStyle::Village)
                addRow(placer, run, {.kinds = row.kinds, .every = kMoorings, .offset = {12, 110}, .floats = true}, side,
                       {}, random);
        }
    }
}

/// Stones take the place of the trees that give out.
void addScree(Placer& placer, const road::Run& run) {
    const themes::Theme& theme = placer.themes.at(run.from);
    if (theme.land.built || placer.road.forkAt(run.from) != nullptr) return;
    if (std::max({placer.footing.stoniness(run.from), placer.footing.stoniness((run.from + run.to) / 2),
                  placer.footing.stoniness(run.to)}) == 0)
        return;
    const std::vector<std::string>& kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Rocks)].props;
    const std::vector<Reserve> nearby = reservesNear(placer, run);
    road::Random random(run.pick ^ 0x5c4ee);
    for (double distance = run.from; distance < run.to; distance += random.between(0.4, 1.6)) {
        const int side = random.below(2) == 0 ? -1 : 1;
        const double beyondEdge = road::kRunOff + 2 + 60 * random.unit() * random.unit();
        if (random.unit() >= placer.footing.stoniness(distance) ||
            !placer.footing.suits(distance, side, beyondEdge, false) ||
            placer.reserved(nearby, distance, side, beyondEdge))
            continue;
        placer.stand(kinds[random.below(static_cast<int>(kinds.size()))], distance,
                     side * (placer.road.widthAt(distance) / 2 + beyondEdge),
                     0.4 + 1.8 * random.unit() * random.unit());
    }
}

}  // namespace

void dressRuns(Placer& placer) {
    for (const road::Run& run : placer.road.runs) {
        if (const road::Fork* fork = placer.road.forkAt(run.from); fork != nullptr && fork->onBranch(run.from)) {
            addBranchRows(placer, run, *fork);
        } else {
            for (const road::Run& part : partsByTheme(placer, run)) {
                addRows(placer, part);
                addHillsideGrowth(placer, part);
                addScree(placer, part);
                addGivenAreas(placer, part);
            }
        }
    }
    if (!placer.road.closed) {
        addRows(placer, {-kBeyondTheEnds / 5, 0, placer.road.runs.front().style, placer.road.runs.front().pick});
        addRows(placer, {placer.road.length(), placer.road.length() + kBeyondTheEnds, placer.road.runs.back().style,
                         placer.road.runs.back().pick});
    }
}

}  // namespace hairpin::world
