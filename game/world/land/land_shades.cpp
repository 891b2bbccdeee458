#include "game/world/land/land_shades.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/world/noise.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using road::ramp;

/// Steeper than this, nothing grows.
constexpr float kRockSlope = 1.15F;
constexpr float kGroundBlend = 0.35F;
/// Metres over the valley floor between which pasture gives way to scree.
constexpr float kThinningFrom = 70;
constexpr float kBareFrom = 160;

std::vector<Color> groundColors(const Stations& places, const ThemeSchedule& themes) {
    std::vector<Color> colors(places.count());
    auto run = places.road().runs.begin();
    for (int index = 0; index < places.count(); ++index) {
        const double distance = places.distance(index);
        while (run + 1 != places.road().runs.end() && distance >= run->to) ++run;
        const auto of = [&](std::size_t which) {
            const themes::Theme& theme = themes.ofStage(which);
            return lit(recipeFor(*run, theme).ground.value_or(theme.palette.ground), theme.sky.light);
        };
        const ThemeSchedule::Change change = themes.changeAt(distance);
        const Color own = mix(of(change.from), of(change.to), change.share);
        const Color blended = index > 0 ? mix(colors[index - 1], own, kGroundBlend) : own;
        colors[index] = index > 0 && blended == colors[index - 1] ? own : blended;
    }
    return colors;
}

/// A town is paved, a field is the colour of straw, and a wood's floor is in shade.
Color coverAt(const StationPlan& plan, std::size_t side, float out, Color ground, const themes::Palette& palette) {
    constexpr float kTownReach = 100;
    if (out >= plan.sides[side].wood) return shaded(ground, -0.22F);
    if (out >= plan.sides[side].field) return mix(ground, palette.dust, 0.45F);
    return mix(ground, mix(palette.barrier, palette.road, 0.3F), out < kTownReach ? plan.town : 0.4F * plan.town);
}

/// A triangle of land, by how it climbs away from the road and along it.
struct Facet {
    float outwards;
    float along;
    float altitude;
    float luck;
    float stratum;  ///< lighter or darker, by its place in a rock face
    bool sheer;
    bool field;  ///< so far out that only a bold patchwork shows
};

Color shadeOf(const Facet& facet, float side, Color ground, const themes::Palette& palette, bool masonry) {
    const float steepness = std::sqrt(facet.outwards * facet.outwards + facet.along * facet.along);
    // The light is from the left and a little behind, so faces that turn to the camera catch it.
    const float light = (0.3F * side * facet.outwards + 0.42F * facet.along) / std::sqrt(1 + steepness * steepness);
    const float mottle = (facet.luck - 0.5F) * (facet.field ? 0.24F : 0.05F + 0.16F * std::min(steepness, 1.0F));
    if (masonry && steepness > kRockSlope)
        return sunlit(mix(palette.barrier, palette.cliff, 0.55F), 0.4F * light + 0.5F * mottle - 0.12F);
    const float bare = ramp(facet.altitude, kThinningFrom, kBareFrom);
    const bool rock = facet.sheer || steepness > kRockSlope * (1.25F - 0.5F * facet.luck) * (1 - 0.6F * bare);
    if (rock) return sunlit(palette.cliff, std::min(0.6F * light, 0.1F) + 1.3F * mottle - 0.08F + facet.stratum);
    const Color turf = mix(mix(ground, palette.cliffTop, ramp(steepness, 0.1F, 0.8F) * 0.7F),
                           mix(palette.dust, palette.cliff, 0.6F), bare * (0.55F + 0.35F * facet.luck));
    return sunlit(turf, std::min(0.7F * light, 0.1F) + mottle - 0.04F);
}

}  // namespace

void shadeLand(const Stations& places, const ThemeSchedule& themes, std::span<Land::Station> stations) {
    const std::vector<Color> grounds = groundColors(places, themes);
    for (int index = 0; index < places.count(); ++index) {
        Land::Station& station = stations[index];
        station.ground = grounds[index];
        const themes::Palette palette = themes.airAt(places.distance(index)).palette;
        for (const std::size_t side : {0, 1}) {
            for (int cell = 0; cell < Flank::kColumns; ++cell) {
                const int outer = std::min(cell + 1, Flank::kColumns - 1);
                const int length = Flank::kFacetStations[outer];
                const int first = index - index % length;
                const auto& near = stations[first].flanks[side].points;
                const auto& far = stations[places.wrap(std::min(first + length, places.count()))].flanks[side].points;
                for (const int half : {0, 1}) {
                    const auto& across = half == 0 ? far : near;
                    const int line = half == 0 ? cell : outer;
                    const float width = across[outer].out - across[cell].out;
                    const Facet facet{width > 0.01F ? (across[outer].up - across[cell].up) / width : 0,
                                      (far[line].up - near[line].up) / static_cast<float>(length * places.spacing()),
                                      stations[first].plan.lie.altitudeAt(near[outer].up),
                                      noise(first, static_cast<int>(side) * 64 + 2 * cell + half),
                                      cell == Flank::Foot       ? -0.1F
                                      : cell == Flank::LowLedge ? 0.05F
                                                                : -0.02F,
                                      cell >= Flank::Foot && cell < Flank::Brow &&
                                          station.plan.sides[side].sheer > 0.95F && std::abs(near[Flank::Brow].up) > 5,
                                      cell >= Flank::kColumns - 4 && near[cell].up < -25};
                    Color& shade = station.shades[side][cell][half];
                    shade = shadeOf(facet, side == 0 ? -1 : 1,
                                    coverAt(stations[first].plan, side, near[cell].out, grounds[first], palette),
                                    palette, station.plan.sides[side].masonry && cell < Flank::Brow);
                    if (station.plan.river) shade = palette.water;
                }
            }
        }
    }
}

}  // namespace hairpin::world
