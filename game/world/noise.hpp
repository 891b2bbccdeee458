#pragma once

#include <cstdint>

namespace hairpin::world {

/// A repeatable number from 0 to 1 for a pair of whole numbers.
inline float noise(int a, int b = 0) {
    auto bits = static_cast<std::uint32_t>(a) * 0x9e3779b1U + static_cast<std::uint32_t>(b) * 0x85ebca77U + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) * 0x1p-24F;
}

}  // namespace hairpin::world
