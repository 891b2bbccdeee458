#include "game/world/terrain.hpp"

namespace hairpin::world {
namespace {

constexpr float kSceneryShore = road::kRunOff + 6;
constexpr float kSceneryCliffGap = road::kRunOff + 0.5;
constexpr float kWallCliffHeight = 13;
constexpr float kLowestCliff = 0.4F;
/// Metres sideways or upwards for each segment along.
constexpr float kShoreSweep = 2.2F;
constexpr float kCliffRise = 0.8F;
constexpr float kGroundBlend = 0.06F;

Bank bankBeside(const road::Segment& segment, int side, bool viewSide, const themes::RunRecipe& recipe) {
    if (segment.structure == road::Structure::Tunnel) return {};
    if (segment.structure == road::Structure::Bridge) return {.shore = road::kWallGap};
    if (segment.edge(side) == road::Edge::Water) return {.shore = road::kShoreGap};
    if (segment.edge(side) == road::Edge::Cliff) {
        return {.cliffHeight = std::max(kWallCliffHeight, recipe.cliff), .cliffGap = road::kWallGap};
    }
    if (viewSide) return {.shore = recipe.water ? kSceneryShore : Bank::kNoWater};
    return {.cliffHeight = recipe.cliff, .cliffGap = kSceneryCliffGap};
}

void followOn(Bank& bank, const Bank& neighbour) {
    bank.shore = std::min(bank.shore, neighbour.shore + kShoreSweep);
    if (bank.cliffHeight == 0) return;
    bank.cliffHeight = std::min(bank.cliffHeight, std::max(kLowestCliff, neighbour.cliffHeight + kCliffRise));
    if (neighbour.cliffHeight > 0) bank.cliffGap = std::min(bank.cliffGap, neighbour.cliffGap + 0.5F);
}

}  // namespace

const themes::RunRecipe& recipeFor(const road::Run& run, const themes::Theme& theme) {
    return theme.runs[static_cast<std::size_t>(run.style)];
}

Terrain::Terrain(const road::Road& road, const ThemeSchedule& themes) : road_(&road), land_(road.segments.size()) {
    for (int i = 0; i < road.count(); ++i) {
        land_[i].heading = static_cast<float>(lapTurn_);
        lapTurn_ += road.curvature(i) * road.segmentLength;
    }
    // A tour's routes must agree on it, however they go on to turn.
    viewSide_ = lapTurn_ > 0 || !road.forks.empty() ? -1 : 1;
    for (const road::Run& run : road.runs) layOut(run, themes.at(run.from));
    for (const road::Fork& fork : road.forks) {
        const gfx::Color next = ground(road.indexAt(fork.end()));
        for (int i = road.indexAt(fork.nose); i < road.indexAt(fork.end()); ++i) {
            land_[i].ground = mix(land_[i].ground, next, themes.changeAt(i * road.segmentLength).share);
        }
    }
    smooth();
}

void Terrain::layOut(const road::Run& run, const themes::Theme& theme) {
    const themes::RunRecipe& recipe = recipeFor(run, theme);
    const gfx::Color ground = lit(recipe.ground.value_or(theme.palette.ground), theme.sky.light);
    const int last = std::min(road_->indexAt(run.to), road_->count() - 1);
    for (int i = std::max(0, road_->indexAt(run.from)); i <= last; ++i) {
        const road::Segment& segment = road_->segments[i];
        land_[i].banks = {bankBeside(segment, -1, viewSide_ < 0, recipe),
                          bankBeside(segment, 1, viewSide_ > 0, recipe)};
        if (road_->forkAt(run.from) != nullptr) land_[i].banks = {};
        land_[i].ground = ground;
    }
}

/// Shores sweep away and cliffs rise from the ground, instead of ending square.
void Terrain::smooth() {
    const int count = road_->count();
    const int overrun = road_->closed ? static_cast<int>(Bank::kNoWater / kShoreSweep) : 0;
    for (const int direction : {1, -1}) {
        for (int step = 1; step < count + overrun; ++step) {
            const int index = direction > 0 ? step : count - 1 - step;
            Land& here = land_[road_->wrapIndex(index)];
            const Land& neighbour = land(index - direction);
            // The other branch of a fork lies where a shore would sweep.
            const road::Fork* fork = road_->forkAt(index * road_->segmentLength);
            if (fork == nullptr || (direction > 0 && index < fork->nose - road::Fork::kApproach / 4.0)) {
                for (const int side : {0, 1}) followOn(here.banks[side], neighbour.banks[side]);
            }
            if (direction > 0 && step < count) {
                const gfx::Color blended = mix(neighbour.ground, here.ground, kGroundBlend);
                if (blended != neighbour.ground) here.ground = blended;
            }
        }
    }
}

double Terrain::headingAt(double distance) const {
    const double inLap = std::clamp(road_->wrap(distance), 0.0, road_->length());
    const double laps = road_->closed ? std::round((distance - inLap) / road_->length()) : 0;
    const int index = std::min(road_->indexAt(inLap), road_->count() - 1);
    return laps * lapTurn_ + land_[index].heading + road_->curvature(index) * (inLap - index * road_->segmentLength);
}

}  // namespace hairpin::world
