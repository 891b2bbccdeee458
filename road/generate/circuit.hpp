#pragma once

#include <span>
#include <string>

#include "road/generate/circuit_layout.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

struct Circuit {
    std::string name;  ///< empty leaves it to the file's name
    std::string theme = "coast";
    std::vector<CircuitPoint> points;

    Track track() const;
};

/// A small loop to start editing from.
Circuit starterCircuit();

/// A hilly loop of 2.5 to 5 km and 15 to 60 points that has no faults, keeps clear of itself and starts on a straight.
/// It has a hairpin and a sweeper, and one of `themes`. A seed gives the same road on every platform.
Circuit generateCircuit(std::uint64_t seed, std::span<const std::string> themes);

/// A track file whose comments explain it to a newcomer.
std::string commentedToml(const Circuit& circuit);

}  // namespace hairpin::road
