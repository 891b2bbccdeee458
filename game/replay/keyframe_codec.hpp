#pragma once

#include <vector>

#include "game/replay/bytes.hpp"
#include "game/replay/keyframe.hpp"

namespace hairpin::replay {

/// One channel at a time, as differences from what the keyframe before predicts: small numbers that compress well.
void writeKeyframes(ByteWriter& out, const std::vector<Keyframe>& keyframes, int channels);
std::vector<Keyframe> readKeyframes(ByteReader& in, int count, int channels);

}  // namespace hairpin::replay
