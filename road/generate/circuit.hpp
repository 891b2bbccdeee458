#pragma once

#include <map>
#include <span>
#include <string>

#include "road/track/track.hpp"

namespace hairpin::road {

struct Circuit {
    Track track;                               ///< without a name, it is left to the file's
    std::map<std::size_t, std::string> notes;  ///< what is at some of the points, for comments
};

/// A small loop to start editing from.
Circuit starterCircuit();

/// A loop of 2.5 to 5 km in the seed's character, which has no faults, keeps clear of itself and starts on a straight.
/// A seed gives the same road on every platform. If the theme that suits it is not among `themes`, it takes the first.
Circuit generateCircuit(std::uint64_t seed, std::span<const std::string> themes);

/// A track file whose comments explain it to a newcomer.
std::string commentedToml(const Circuit& circuit);

}  // namespace hairpin::road
