#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::world {

/// The places at which the land is worked out: every few segments, and at the end of an open road.
class Stations {
public:
    static constexpr int kSegments = 8;

    /// The road must outlive it.
    explicit Stations(const road::Road& road)
        : road_(&road), count_((road.count() + kSegments - 1) / kSegments + (road.closed ? 0 : 1)) {}

    const road::Road& road() const { return *road_; }
    int count() const { return count_; }
    double spacing() const { return kSegments * road_->segmentLength; }
    /// A loop repeats, and an open road's ends go on.
    int wrap(int station) const {
        if (station >= 0 && station < count_) return station;
        return road_->closed ? (station % count_ + count_) % count_ : std::clamp(station, 0, count_ - 1);
    }
    int segment(int station) const { return std::min(station * kSegments, road_->count()); }
    double distance(int station) const { return segment(station) * road_->segmentLength; }
    int nearest(double distanceAlong) const {
        return wrap(static_cast<int>(std::lround(road_->wrap(distanceAlong) / spacing())));
    }
    road::Vec2 position(int station) const { return road_->position(segment(wrap(station))); }
    double height(int station) const { return road_->height(segment(wrap(station))); }
    /// A unit vector on the map.
    road::Vec2 forwards(int station) const {
        const int at = segment(wrap(station));
        const road::Vec2 step = road_->position(at + 1) - road_->position(at - 1);
        return step / std::max(length(step), 1e-9);
    }
    road::Vec2 right(int station) const { return {forwards(station).y, -forwards(station).x}; }
    /// The stages of a tour are lands of their own, and a fork, at -1, belongs to none: routes that share a stage must
    /// agree on how it looks.
    int region(int station) const {
        const double at = distance(wrap(station));
        return road_->forkAt(at) != nullptr ? -1 : static_cast<int>(road_->stageAt(at));
    }

    /// Averages each value with those up to `reach` stations away, twice over.
    void smooth(std::vector<float>& values, int reach) const {
        std::vector<float> before;
        for (int pass = 0; pass < 2; ++pass) {
            before = values;
            for (int station = 0; station < count_; ++station) {
                float sum = 0;
                for (int by = -reach; by <= reach; ++by) sum += before[wrap(station + by)];
                values[station] = sum / static_cast<float>(2 * reach + 1);
            }
        }
    }

private:
    const road::Road* road_;
    int count_;
};

/// Things on the map, kept by square so that those nearby are found in constant time.
template <typename Content>
class MapGrid {
public:
    explicit MapGrid(double side) : side_(side) {}

    Content& at(road::Vec2 place, int region) { return squares_[keyOf(place, 0, 0, region)]; }

    template <typename Visit>
    void forEachNear(road::Vec2 place, int region, int reach, Visit visit) const {
        for (int east = -reach; east <= reach; ++east) {
            for (int north = -reach; north <= reach; ++north) {
                if (const auto found = squares_.find(keyOf(place, east, north, region)); found != squares_.end())
                    visit(found->second);
            }
        }
    }

private:
    std::int64_t keyOf(road::Vec2 place, int east, int north, int region) const {
        constexpr std::int64_t kRoom = std::int64_t{1} << 24;
        const auto square = [&](double metres) { return static_cast<std::int64_t>(std::floor(metres / side_)); };
        return (region * kRoom + square(place.x) + east) * kRoom + square(place.y) + north;
    }

    double side_;
    std::unordered_map<std::int64_t, Content> squares_;
};

}  // namespace hairpin::world
