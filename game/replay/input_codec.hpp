#pragma once

#include <vector>

#include "game/replay/bytes.hpp"
#include "game/replay/replay.hpp"

namespace hairpin::replay {

void writeInputs(ByteWriter& out, const std::vector<InputRun>& runs);
/// The reader fails unless they last exactly so many ticks.
std::vector<InputRun> readInputs(ByteReader& in, int ticks);

}  // namespace hairpin::replay
