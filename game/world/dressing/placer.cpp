#include "game/world/dressing/placer.hpp"

#include <cassert>
#include "road/math/hasher.hpp"

namespace hairpin::world {
namespace {

/// Pictures that span the road are drawn for legs this far from its middle, and stand this far outside its edges.
constexpr double kDrawnHalfSpan = 8;
constexpr double kLegGap = 2;
constexpr double kLargestLoose = 8.5;
constexpr double kLongestClearView = 140;

}  // namespace

const themes::Artwork& Placer::variant(std::string_view kind, double distance, double offset) const {
    road::Hasher hasher;
    hasher.add(std::floor(distance), offset < 0 && road.forkAt(distance) == nullptr);
    const themes::Theme* theme = &themes.at(distance);
    // What is placed up to the border between two themes may land just over it.
    for (auto other = themes.all().begin(); !theme->kinds.contains(kind) && other != themes.all().end(); ++other)
        theme = other->get();
    return variant(kind, *theme, hasher.value());
}

const themes::Artwork& Placer::variant(std::string_view kind, const themes::Theme& theme, std::uint64_t pick) {
    const auto found = theme.kinds.find(kind);

    assert(found != theme.kinds.end());
    return found->second[pick % found->second.size()];
}

void Placer::place(const themes::Artwork& artwork, double distance, double offset, double width, double height) {
    const double beyondEdge = std::abs(offset) - road.widthAt(distance) / 2;
    const double lead = artwork.depth * height + std::clamp(beyondEdge, 0.0, kMostPaintLead);
    placements.push_back(
        {&artwork, road.wrap(distance), static_cast<float>(offset), static_cast<float>(width),
         static_cast<float>(height), static_cast<float>(lead),
         static_cast<float>(offset == 0 ? 0 : footing.under(artwork, distance, offset, width, height).min)});
    Placement& piece = placements.back();
    const road::Segment& segment = road.segmentAt(distance);
    const bool behindWall = segment.walled(offset) && beyondEdge >= segment.room(offset);
    piece.loose = !behindWall && std::abs(piece.rise) < 1.5F &&
                  std::max<double>(artwork.top, artwork.right - artwork.left) * height < kLargestLoose &&
                  artwork.depth * height < kLargestLoose;
}

bool Placer::keepIfLevel() {
    const Placement& piece = placements.back();
    const road::Range ground = footing.under(*piece.artwork, piece.distance, piece.offset, piece.width, piece.height);
    const bool level = ground.max - ground.min < 0.35 + 0.33 * piece.artwork->top * piece.height;
    if (!level) placements.pop_back();
    return level;
}

void Placer::stand(std::string_view kind, double distance, double offset, double scale) {
    const themes::Artwork& artwork = variant(kind, distance, offset);
    place(artwork, distance, offset, artwork.mirrors && offset < 0 ? -scale : scale, scale);
}

void Placer::span(const themes::Artwork& artwork, double distance, double scale) {
    const double stretch = (road.widthAt(distance) / 2 + kLegGap) / kDrawnHalfSpan;
    place(artwork, distance, 0, stretch, scale * std::clamp(stretch, 0.9, 1.6));
}

void Placer::span(std::string_view kind, double distance) {
    span(variant(kind, distance, 0), distance);
}

void Placer::reserveViewOf(const Placement& piece) {
    const double halfSize = (piece.artwork->right - piece.artwork->left) / 2 * piece.height;
    const double beyondEdge = std::abs(piece.offset) - road.widthAt(piece.distance) / 2;
    reserves.push_back({piece.distance - std::min(3.0 * piece.artwork->top * piece.height, kLongestClearView),
                        piece.distance + piece.artwork->depth * piece.height + 6, piece.offset < 0 ? -1 : 1,
                        beyondEdge + halfSize + 4});
}

bool Placer::reserved(std::span<const Reserve> among, double distance, int side, double beyondEdge) const {
    return std::any_of(among.begin(), among.end(), [&](const Reserve& patch) {
        const double into = road.wrap(distance - patch.from);
        return patch.side == side && beyondEdge < patch.outTo && into >= 0 && into <= patch.to - patch.from;
    });
}

bool Placer::leavesOutBuildings(double distance) const {
    return land.stationAt(distance).plan.mapped && !themes.at(distance).land.circuit;
}

}  // namespace hairpin::world
