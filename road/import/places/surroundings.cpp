#include "road/import/places/surroundings.hpp"

#include <array>
#include "road/import/places/map_buildings.hpp"
#include "road/import/places/side_view.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

constexpr double kLookSpacing = 16;
/// A long road has fewer looks, so that its lists keep within their limits.
constexpr double kMostLooks = 3000;
/// Metres from the road's edge.
constexpr double kQuayReach = 16;
constexpr double kTownReach = 35;
constexpr double kWoodsideReach = 20;
constexpr double kFurthestCover = 120;
/// An area's offset is one of these, so that neighbouring looks make one entry.
constexpr std::array kAreaOffsets{0.0, 10.0, 20.0, 35.0, 55.0, 85.0, 130.0, 190.0};
constexpr double kGrandstandPitch = 24;

/// Takes out changes that last for fewer than so many looks.
template <typename Value>
std::vector<Value> steadied(std::vector<Value> values, std::size_t least) {
    forEachRun(std::vector(values), [&](std::size_t from, std::size_t to, const Value&) {
        if (to - from < least && from > 0)
            std::fill_n(values.begin() + static_cast<std::ptrdiff_t>(from), to - from, Value(values[from - 1]));
    });
    return values;
}

class Surveyor {
public:
    Surveyor(Track& track, const Site& site, const MapData& map, Setting setting)
        : track_(track),
          site_(site),
          road_(site.road()),
          setting_(setting),
          count_(static_cast<std::size_t>(std::min(std::ceil(road_.length() / kLookSpacing), kMostLooks))) {
        const std::vector<NearbyFeature> features = featuresNear(site, map, kSideViewReach);
        blocks_ = blocksAlong(site, features);
        std::vector<const NearbyFeature*> covers;
        for (const NearbyFeature& feature : features) {
            if (feature.cover != MapData::Cover::Building && feature.cover != MapData::Cover::Grandstand)
                covers.push_back(&feature);
        }
        for (const int side : {0, 1}) {
            for (std::size_t look = 0; look < count_; ++look)
                looks_[side].push_back({lookAside(road_.positionAt(middleOf(look)),
                                                  site.rightAt(middleOf(look)) * (2 * side - 1), covers)});
        }
        for (const Block& block : blocks_) noteBlock(block);
    }

    void describe() {
        for (const Block& block : blocks_) addBlock(block);
        for (const Side side : {Side::Left, Side::Right}) {
            addEdges(side);
            addAreas(side, AreaKind::Water, &SideView::water, kSideViewReach);
            addAreas(side, AreaKind::Wood, &SideView::wood, kFurthestCover);
            addAreas(side, AreaKind::Field, &SideView::field, kFurthestCover);
        }
        addRuns();
        track_.areas.resize(std::min(track_.areas.size(), kMaxPlacements));
        track_.sections.resize(std::min(track_.sections.size(), kMaxPlacements));
    }

private:
    struct Look : SideView {
        std::optional<double> building;
    };

    double spacing() const { return road_.length() / static_cast<double>(count_); }
    double middleOf(std::size_t look) const { return (static_cast<double>(look) + 0.5) * spacing(); }
    WaypointRange rangeOf(std::size_t from, std::size_t to) const {
        return site_.rangeOf(static_cast<double>(from) * spacing(), static_cast<double>(to) * spacing());
    }
    const Look& lookAt(Side side, std::size_t look) const { return looks_[side == Side::Left ? 0 : 1][look]; }
    bool within(std::optional<double> out, double reach, std::size_t look) const {
        return out && *out - road_.widthAt(middleOf(look)) / 2 < reach;
    }

    template <typename ValueAt>
    auto eachLook(ValueAt valueAt) const {
        std::vector<std::invoke_result_t<ValueAt, std::size_t>> values(count_);
        for (std::size_t look = 0; look < count_; ++look) values[look] = valueAt(look);
        return values;
    }

    void noteBlock(const Block& block) {
        const auto first = static_cast<std::size_t>(std::max(0.0, block.from) / spacing());
        for (std::size_t look = first; look < count_ && static_cast<double>(look) * spacing() < block.to; ++look) {
            std::optional<double>& nearest = looks_[block.offset < 0 ? 0 : 1][look].building;
            nearest = std::min(nearest.value_or(kSideViewReach), std::abs(block.offset));
        }
    }

    void addBlock(const Block& block) {
        const double middle = (block.from + block.to) / 2;
        if (!block.grandstand) {
            const auto whole = [](double metres) { return std::round(metres); };
            track_.buildings.push_back({site_.placeOf(middle), whole(block.offset), whole(block.to - block.from),
                                        whole(block.depth), whole(block.height)});
            return;
        }
        const double beyondEdge = std::max(std::abs(block.offset) - road_.widthAt(middle) / 2, kRunOff) + 6;
        track_.scenery.push_back(
            {.range = site_.rangeOf(block.from, std::max(block.from, block.to - kGrandstandPitch / 2)),
             .side = block.offset < 0 ? Side::Left : Side::Right,
             .kind = "grandstand",
             .every = kGrandstandPitch,
             .offset = std::round(beyondEdge),
             .solid = 0});
    }

    void addEdges(Side side) {
        const auto edgeAt = [&](std::size_t look) {
            const Look& seen = lookAt(side, look);
            const bool walled = setting_ == Setting::StreetCircuit || within(seen.barrier, kRunOff, look) ||
                                (setting_ == Setting::Road && within(seen.building, kRunOff, look));
            if (within(seen.water, walled ? kQuayReach : kRunOff, look) &&
                !(seen.building < seen.water && seen.building))
                return walled ? Edge::Quay : Edge::Water;
            return walled ? Edge::Barrier : Edge::Open;
        };
        forEachRun(steadied(eachLook(edgeAt), 2), [&](std::size_t from, std::size_t to, Edge edge) {
            if (edge == Edge::Open) return;
            Section& section = track_.sections.emplace_back(Section{rangeOf(from, to)});
            (side == Side::Left ? section.left : section.right) = edge;
        });
    }

    void addAreas(Side side, AreaKind kind, std::optional<double> SideView::*begins, double reach) {
        const auto areaAt = [&](std::size_t look) -> std::optional<std::pair<double, bool>> {
            const Look& seen = lookAt(side, look);
            if (!within(seen.*begins, reach, look)) return std::nullopt;
            const double offset = std::max(0.0, *(seen.*begins) - road_.widthAt(middleOf(look)) / 2);
            return std::pair(*std::prev(std::ranges::upper_bound(kAreaOffsets, offset)),
                             kind == AreaKind::Water && seen.sea);
        };
        forEachRun(steadied(eachLook(areaAt), 2), [&](std::size_t from, std::size_t to, const auto& area) {
            if (area)
                track_.areas.push_back(
                    {rangeOf(from, to), kind, side, area->first, area->second ? std::optional(0.0) : std::nullopt});
        });
    }

    void addRuns() {
        constexpr std::size_t kShortestStyle = 5;
        const auto styleAt = [&](std::size_t look) -> std::optional<RunStyle> {
            const Look& left = lookAt(Side::Left, look);
            const Look& right = lookAt(Side::Right, look);
            const bool wooded = within(left.wood, kWoodsideReach, look) && within(right.wood, kWoodsideReach, look);
            // A permanent circuit's own furniture is left to its theme.
            if (setting_ == Setting::Raceway)
                return wooded && look > kShortestStyle && look + kShortestStyle < count_
                           ? std::optional(RunStyle::Grove)
                           : std::nullopt;
            if (setting_ == Setting::StreetCircuit || within(left.building, kTownReach, look) ||
                within(right.building, kTownReach, look))
                return RunStyle::Village;
            return wooded ? RunStyle::Grove : RunStyle::Clearing;
        };
        forEachRun(steadied(eachLook(styleAt), kShortestStyle),
                   [&](std::size_t from, std::size_t to, std::optional<RunStyle> style) {
                       if (style) track_.scenery.push_back({.range = rangeOf(from, to), .run = style});
                   });
    }

    Track& track_;
    const Site& site_;
    const Road& road_;
    Setting setting_;
    std::size_t count_;
    std::vector<Block> blocks_;
    std::array<std::vector<Look>, 2> looks_;  ///< to the left and to the right
};

}  // namespace

void addSurroundings(Track& track, const Site& site, const MapData& map, Setting setting) {
    Surveyor(track, site, map, setting).describe();
}

}  // namespace hairpin::road::places
