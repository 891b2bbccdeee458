#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "road/math/scalar.hpp"

namespace hairpin::world {

/// In metres from the road's edge: outwards, and up.
struct LandPoint {
    float out = 0;
    float up = 0;
};

/// The land's cross-section on one side of the road. Beyond its last point it goes on level, or is water.
struct Flank {
    enum Column : std::uint8_t {
        Edge,  ///< under a bridge it is far below the road
        Foot,  ///< the end of where a car can go
        LowLedge,
        HighLedge,
        Brow,  ///< of the cutting, cliff or embankment
    };
    static constexpr int kColumns = 13;
    static constexpr float kNoWater = 430;
    /// For each column, the stations from one corner of a facet to the next.
    static constexpr std::array<int, kColumns> kFacetStations{1, 1, 1, 1, 1, 2, 2, 2, 4, 4, 8, 8, 8};

    std::array<LandPoint, kColumns> points;

    bool endsInWater() const { return points.back().out < kNoWater; }
    float shore() const { return points.back().out; }

    float heightAt(float out) const {
        for (int i = 1; i < kColumns; ++i) {
            if (out < points[i].out)
                return road::mix(points[i - 1].up, points[i].up, road::ramp(out, points[i - 1].out, points[i].out));
        }
        return points.back().up;
    }

    friend Flank blend(const Flank& from, const Flank& to, float share) {
        Flank between;
        for (int i = 0; i < kColumns; ++i) {
            between.points[i] = {road::mix(from.points[i].out, to.points[i].out, share),
                                 road::mix(from.points[i].up, to.points[i].up, share)};
        }
        return between;
    }
};

/// The index of a side in an array of two; `side` is negative for the left.
constexpr std::size_t sideIndex(double side) {
    return side < 0 ? 0 : 1;
}

}  // namespace hairpin::world
