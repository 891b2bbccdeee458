#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::testing {

/// Point i is said to be on line i + 2, and the list on line 1.
road::Track trackThrough(const std::vector<road::Vec2>& points, bool closed = true);
/// A stage.
road::Track trackOfBends(std::vector<road::Bend> bends);
/// A stage of straight bends, so that waypoint n lies at 100 n metres.
road::Track straightTrack(int hundredsOfMetres);
/// A clockwise loop of a few kilometres that doesn't cross itself, with points on whole centimetres.
road::Track randomLoop(std::uint64_t seed);
/// A stage of only points and heights. Its legs, 300 m long and 40 m apart, run east and west in turn, and it climbs
/// to the north.
road::Track switchbacks(int legs, double gradient = 0.07);
/// A figure of eight whose second pass over the middle is so much higher than the first.
road::Track figureOfEight(double rise);

/// Throws if the track is refused.
road::Road built(const road::Track& track);
/// What building reports, one `:LINE:COLUMN: severity: message` a line, and then `refused` if there is no road.
std::string buildMessages(const road::Track& track);

}  // namespace hairpin::testing
