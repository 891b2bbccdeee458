#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::content {

/// A pattern over a car's paint. Replays store these numbers, so a new one goes last.
enum class Livery : std::uint8_t { Plain, TwinStripes, TwoTone, Arrow, Harlequin, Tiger };
inline constexpr std::array<std::string_view, 6> kLiveryNames{"Plain", "Twin stripes", "Two-tone",
                                                              "Arrow", "Harlequin",    "Tiger"};

}  // namespace hairpin::content
