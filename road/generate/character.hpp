#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "road/generate/lap.hpp"
#include "road/math/random.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// What can be built along a lap, wherever there is room.
enum class RoadFeature : std::uint8_t { Crest, Camelbacks, Ramp, Tunnel, Subway, Bridge, Shore, Ledge, Pads, Hazard };

struct RoadSetting {
    std::string_view theme;
    TimeOfDay time = TimeOfDay::Day;
    Weather weather = Weather::Clear;
};

/// A kind of generated circuit.
struct RoadCharacter {
    std::string_view name;
    std::string_view summary;
    std::array<std::string_view, 4> nouns;  ///< with which a road's name may end
    std::vector<Pulley> (*outline)(Random&) = nullptr;
    std::vector<RoadSetting> settings;

    std::vector<RoadFeature> features;  ///< a lap has room for all of these,
    std::vector<RoadFeature> extras;    ///< and most of these are tried

    double width = 14;
    int lanes = 3;
    double tightest = 19;  ///< radius
    int hairpins = 0;      ///< at least
    double hills = 0;      ///< metres from the start's level to the top of the greatest wave
    double climb = 0;      ///< the slope up to a summit in the north, on a mountainside
    double bank = 0;       ///< degrees in the turns, instead of the automatic banking
    Surface surface = Surface::Asphalt;
    bool walled = false;
    bool grandstands = false;
};

/// Seeds take the characters in turn.
const RoadCharacter& characterOfSeed(std::uint64_t seed);

}  // namespace hairpin::road
