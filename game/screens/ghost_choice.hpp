#pragma once

#include <array>
#include <cstdint>

namespace hairpin::screens {

/// Whose ghost a time trial has, on a track with an author's lap.
enum class GhostChoice : std::uint8_t { Faster, Own, Author };
inline constexpr std::array<const char*, 3> kGhostChoiceNames{"The faster", "Yours", "The author's"};

}  // namespace hairpin::screens
