#pragma once

#include "road/import/ways/way.hpp"

namespace hairpin::road {

/// Adds a way across each gap between two loose ends that nearly meet.
void joinLooseEnds(std::vector<Way>& ways);

/// The longest lap that the ways make, passing no place twice and never turning back at a junction. It keeps to their
/// one-way directions if any lap does, and otherwise goes the way that most of them point. None if there is no lap.
/// Loose ends that nearly meet are first joined, by ways that are added to the list.
std::vector<WayStep> findCircuit(std::vector<Way>& ways);

}  // namespace hairpin::road
