#include "road/import/places/nearby_features.hpp"

#include <algorithm>
#include <tuple>

namespace hairpin::road::places {
namespace {

constexpr int kIndexedSegments = 8;

struct Box {
    Vec2 least{1e18, 1e18};
    Vec2 most{-1e18, -1e18};

    void add(Vec2 at) {
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    bool meets(const Box& other) const {
        return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y && other.least.y <= most.y;
    }
};

/// Whether every end of a line meets another.
bool encloses(const std::vector<std::vector<Vec2>>& outlines) {
    std::vector<std::pair<double, double>> ends;
    for (const std::vector<Vec2>& line : outlines)
        ends.insert(ends.end(), {{line.front().x, line.front().y}, {line.back().x, line.back().y}});
    std::ranges::sort(ends);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        if (ends[i] != ends[i + 1]) return false;
    }
    return true;
}

}  // namespace

RoadIndex::RoadIndex(const Road& road, double reach) : road_(road), reach_(reach) {
    for (int index = 0; index < road.count(); index += kIndexedSegments)
        squares_[squareOf(road.position(index))].push_back(index);
}

std::pair<int, int> RoadIndex::squareOf(Vec2 spot) const {
    return {static_cast<int>(std::floor(spot.x / reach_)), static_cast<int>(std::floor(spot.y / reach_))};
}

std::vector<double> RoadIndex::passes(Vec2 spot) const {
    const auto missAt = [&](int index) { return length(road_.position(index) - spot); };
    const auto [east, north] = squareOf(spot);
    std::vector<double> distances;
    for (int square = 0; square < 9; ++square) {
        const auto found = squares_.find({east + square % 3 - 1, north + square / 3 - 1});
        if (found == squares_.end()) continue;
        for (const int index : found->second) {
            const double miss = missAt(index);
            if (miss < reach_ && miss <= missAt(index - kIndexedSegments) && miss < missAt(index + kIndexedSegments))
                distances.push_back(index * road_.segmentLength);
        }
    }
    return distances;
}

std::vector<NearbyFeature> featuresNear(const Site& site, const MapData& map, double reach) {
    constexpr int kBoxedSegments = 100;
    Box around;
    for (int index = 0; index < site.road().count() + kBoxedSegments; index += kBoxedSegments) {
        for (const double way : {-1, 1})
            around.add(
                site.projection().toDegrees(site.road().position(index) + Vec2{way, way} * (reach + kBoxedSegments)));
    }
    std::vector<NearbyFeature> nearby;
    for (const MapData::Feature& feature : map.features) {
        Box inDegrees;
        for (const std::vector<Vec2>& line : feature.outlines) {
            for (const Vec2 place : line) inDegrees.add(place);
        }
        if (!inDegrees.meets(around)) continue;
        NearbyFeature& near = nearby.emplace_back(NearbyFeature{feature.cover, feature.outlines, feature.height});
        Box box;
        for (std::vector<Vec2>& line : near.outlines) {
            for (Vec2& place : line) box.add(place = site.projection().toMetres(place));
        }
        std::tie(near.least, near.most, near.closed) = std::tuple(box.least, box.most, encloses(feature.outlines));
    }
    return nearby;
}

}  // namespace hairpin::road::places
