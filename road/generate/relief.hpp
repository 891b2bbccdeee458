#pragma once

#include <array>
#include <vector>

#include "road/generate/character.hpp"

namespace hairpin::road {

/// A hump in the road, or with a negative height a dip.
struct Hump {
    LapStretch foot;
    LapStretch top;
    double height = 0;
};

/// The heights round a lap, which is level at its start.
class Relief {
public:
    Relief(const Lap& lap, const RoadCharacter& character, Random& random);

    double heightAt(double distance) const;

    std::vector<Hump> humps;

private:
    double length_;
    double summit_ = 0;
    double summitHeight_ = 0;
    double hills_;
    std::array<double, 2> phases_;
};

}  // namespace hairpin::road
