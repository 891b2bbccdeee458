#include "road/check/crossings.hpp"

#include "road/math/random.hpp"

namespace hairpin::road {
namespace {

constexpr double kCellSize = 16;
/// Twice the headroom, so that whatever is too near in height lies in one of two layers.
constexpr double kLayerHeight = 2 * kHeadroom;
constexpr double kHeightRounding = 0.05;
constexpr double kDiscsPerWidth = 4;
/// Discs nearer than this many widths along the road touch in any bend, without the road meeting itself.
constexpr double kNeighbourWidths = 2;
/// Overlaps with less clear road than this between them are one fault.
constexpr double kSameCrossing = 40;

/// The road is checked as a chain of discs, each as wide as it.
struct Disc {
    Vec2 centre;
    double radius = 0;
    double height = 0;
    double distance = 0;
};

std::int64_t cellOf(double metres, double size) {
    return static_cast<std::int64_t>(std::floor(metres / size));
}

/// A hashed grid in three dimensions. Its size follows the road's length, not the area that the road spans.
class DiscGrid {
public:
    explicit DiscGrid(const Road& road) : road_(&road), newest_(road.segments.size(), kNoEntry) {
        discs_.reserve(road.segments.size() / 2);
        entries_.reserve(road.segments.size() * 3 / 2);
    }

    void add(const Disc& disc) {
        forEachBucket(disc, cellOf(disc.height, kLayerHeight), [&](std::size_t bucket) {
            entries_.push_back({static_cast<int>(discs_.size()), newest_[bucket]});
            newest_[bucket] = static_cast<int>(entries_.size()) - 1;
        });
        discs_.push_back(disc);
    }

    /// The nearest disc of another part of the road that this one overlaps, or null.
    const Disc* overlapped(const Disc& disc) const {
        const Disc* nearest = nullptr;
        const auto search = [&](std::size_t bucket) {
            for (int i = newest_[bucket]; i != kNoEntry; i = entries_[i].older) {
                const Disc& other = discs_[entries_[i].disc];
                if (!overlap(disc, other)) continue;
                if (nearest == nullptr || length(other.centre - disc.centre) < length(nearest->centre - disc.centre)) {
                    nearest = &other;
                }
            }
        };
        const std::int64_t lower = cellOf(disc.height - kHeadroom, kLayerHeight);
        forEachBucket(disc, lower, search);
        forEachBucket(disc, lower + 1, search);
        return nearest;
    }

private:
    static constexpr int kNoEntry = -1;
    struct Entry {
        int disc = 0;
        int older = kNoEntry;
    };

    bool overlap(const Disc& a, const Disc& b) const {
        const double reach = a.radius + b.radius;
        const Vec2 apart = a.centre - b.centre;
        return dot(apart, apart) < reach * reach && std::abs(a.height - b.height) < kHeadroom - kHeightRounding &&
               std::abs(road_->gap(a.distance, b.distance)) > kNeighbourWidths * reach;
    }

    template <typename Visit>
    void forEachBucket(const Disc& disc, std::int64_t layer, Visit visit) const {
        const std::int64_t east = cellOf(disc.centre.x + disc.radius, kCellSize);
        const std::int64_t south = cellOf(disc.centre.y - disc.radius, kCellSize);
        const std::int64_t north = cellOf(disc.centre.y + disc.radius, kCellSize);
        const std::uint64_t layerKey = Random(layer).next();
        for (std::int64_t x = cellOf(disc.centre.x - disc.radius, kCellSize); x <= east; ++x) {
            // Cells north of each other share a cache line.
            const std::uint64_t columnKey = Random(layerKey + x).next() >> 1U;
            for (std::int64_t y = south; y <= north; ++y) visit((columnKey + y) % newest_.size());
        }
    }

    const Road* road_;
    std::vector<int> newest_;  ///< of each bucket, an index into entries_
    std::vector<Entry> entries_;
    std::vector<Disc> discs_;
};

}  // namespace

std::vector<Fault> findCrossings(const Road& road, double margin) {
    std::vector<Fault> faults;
    DiscGrid grid(road);
    double lastOverlap = 0;
    double nearest = 0;  // between centres, in the newest fault
    for (int i = 0; i < road.count(); i += std::max(1, static_cast<int>(road.segments[i].width / kDiscsPerWidth))) {
        const Segment& segment = road.segments[i];
        const Disc disc{segment.position, (segment.width + margin) / 2, segment.height, i * road.segmentLength};
        const Disc* other = grid.overlapped(disc);
        // Only discs that lie clear are kept. Few of those fit in a cell, however the road is coiled, and that is what
        // keeps the time linear.
        if (other == nullptr) {
            grid.add(disc);
            continue;
        }
        const bool isNew = faults.empty() || disc.distance - lastOverlap > kSameCrossing;
        if (isNew && faults.size() == kMostFaultsOfAKind) break;
        if (isNew) faults.emplace_back();
        lastOverlap = disc.distance;
        if (const double apart = length(disc.centre - other->centre); isNew || apart < nearest) {
            nearest = apart;
            faults.back() = {.kind = FaultKind::Crossing,
                             .distance = disc.distance,
                             .measure = std::abs(disc.height - other->height),
                             .otherDistance = other->distance};
        }
    }
    // A crossing on a loop's start line is met twice: the lap's end overlaps the other road, which overlaps its start.
    const auto near = [&](double a, double b) { return std::abs(road.gap(a, b)) < kSameCrossing; };
    const auto mirrorsLast = [&](const Fault& fault) {
        return near(fault.distance, faults.back().otherDistance) && near(fault.otherDistance, faults.back().distance);
    };
    if (!faults.empty() && std::any_of(faults.begin(), faults.end() - 1, mirrorsLast)) faults.pop_back();
    return faults;
}

}  // namespace hairpin::road
