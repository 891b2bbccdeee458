#include "game/world/dressing/placer.hpp"

#include <string>
#include <utility>
#include "game/themes/footprint.hpp"
#include "road/math/random.hpp"

namespace hairpin::world {
namespace {

using road::PropRole;

/// Metres from the road's edge to the foot of large art that has stepped back.
constexpr double kFootprintGap = 1.5;

std::string_view propKindOf(const Placer& placer, const road::Prop& prop) {
    const road::Run& run = placer.road.runs[prop.index];
    const std::vector<std::string>& kinds = recipeFor(run, placer.themes.at(prop.distance)).props;

    return kinds[road::Random(run.pick).next() % kinds.size()];
}

/// No car can reach it, and there is no ground for it, as on a rock face.
bool lostBehindWall(const Placer& placer, const road::Prop& prop) {
    const road::Segment& segment = placer.road.segmentAt(prop.distance);
    const int side = prop.offset < 0 ? -1 : 1;
    const double beyondEdge = std::abs(prop.offset) - segment.width / 2;
    return (prop.role == PropRole::Billboard || prop.role == PropRole::RunProp) && segment.walled(side) &&
           beyondEdge > segment.room(side) + 2 && !placer.footing.suits(prop.distance, side, beyondEdge, false);
}

double sizeOfRunProp(const Placer& placer, const road::Prop& prop) {
    const road::RunStyle style = placer.road.runs[prop.index].style;
    if (style != road::RunStyle::Grove && style != road::RunStyle::Rocks) return 1;
    return road::Random(static_cast<std::uint64_t>(prop.distance)).between(0.85, 1.2);
}

/// A boat beside a bridge that turns out to span dry land.
bool stranded(const Placer& placer, const road::Prop& prop, const std::string& kind) {
    const auto floatsIt = [&](const themes::RunRecipe& recipe) {
        return std::ranges::any_of(recipe.rows, [&](const themes::Row& row) {
            return row.floats && std::ranges::count(row.kinds, bareKind(kind), bareKind) > 0;
        });
    };
    const double beyondEdge = std::abs(prop.offset) - placer.road.widthAt(prop.distance) / 2;
    return placer.road.segmentAt(prop.distance).structure == road::Structure::Bridge && beyondEdge > road::kRunOff &&
           placer.land.flankAt(prop.distance, prop.offset).shore() > beyondEdge &&
           std::ranges::any_of(placer.themes.at(prop.distance).runs, floatsIt);
}

/// How much farther out large art must stand to be clear of the road. Its solid part stays, within its footprint.
/// An author who gives another offset than the default means it.
double stepBack(const themes::Artwork& artwork, const road::Prop& prop, const road::SceneryRule& rule) {
    if (rule.offset != road::SceneryRule().offset) return 0;
    const double footprint = themes::footprintOf(artwork, rule.scale, !artwork.mirrors && prop.offset < 0);
    return footprint > rule.offset ? footprint + kFootprintGap - rule.offset : 0;
}

void dressAuthored(Placer& placer, const road::Prop& prop, const road::SceneryRule& rule) {
    const themes::Artwork& artwork = placer.variant(rule.kind, prop.distance, prop.offset);
    if (rule.side == road::Side::Over) return placer.span(artwork, prop.distance, rule.scale);
    if (stranded(placer, prop, rule.kind)) return;
    placer.stand(rule.kind, prop.distance, prop.offset + road::sign(prop.offset) * stepBack(artwork, prop, rule),
                 rule.scale);
    if (rule.range.from == rule.range.to) placer.reserveViewOf(placer.placements.back());
}

void dressProp(Placer& placer, const road::Prop& prop) {
    const double at = prop.distance;
    switch (prop.role) {
        case PropRole::RunProp:
            return placer.stand(propKindOf(placer, prop), at, prop.offset, sizeOfRunProp(placer, prop));
        case PropRole::Arch:
            return placer.span(placer.variant(propKindOf(placer, prop), placer.themes.at(at), prop.index), at);
        case PropRole::Billboard: return placer.stand("billboard", at, prop.offset);
        case PropRole::Chevron:
            return placer.place(placer.variant("chevron", placer.themes.at(at)), at, prop.offset,
                                road::sign(prop.offset), 1);
        case PropRole::Board: return placer.stand("board-" + std::to_string(prop.index), at, prop.offset);
        case PropRole::Start:
            placer.span("start", at);
            placer.placements.back().atFinish = &placer.variant("finish", at, 0);
            return;
        case PropRole::Checkpoint: return placer.span("checkpoint", at);
        case PropRole::Finish: return placer.span("finish", at);
        case PropRole::Authored: return dressAuthored(placer, prop, placer.track.scenery[prop.index]);
        case PropRole::Divider: return placer.stand("divider", at, prop.offset);
        case PropRole::Foot: return;
    }
}

}  // namespace

void dressProps(Placer& placer) {
    for (const road::Prop& prop : placer.road.props) {
        if (lostBehindWall(placer, prop)) continue;
        const std::size_t before = placer.placements.size();
        dressProp(placer, prop);
        if (placer.placements.size() > before && prop.radius > 0) placer.placements.back().loose = false;
        const bool natural = prop.role == PropRole::RunProp || (prop.role == PropRole::Authored && prop.offset != 0);
        if (placer.placements.size() == before || natural) continue;
        placer.placements.back().marksRoad = true;
        if (placer.placements.back().rise < -1.5F)
            placer.placements.back().stilts = -std::exchange(placer.placements.back().rise, 0.0F);
    }
}

}  // namespace hairpin::world
