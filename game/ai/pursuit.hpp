#pragma once

#include <cstdint>

namespace hairpin::ai {

/// What a test driver is after.
enum class Pursuit : std::uint8_t { Pace, Slides, Tokens };

}  // namespace hairpin::ai
