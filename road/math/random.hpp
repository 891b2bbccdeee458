#pragma once

#include <cstdint>

namespace hairpin::road {

/// SplitMix64. The standard library's distributions differ between vendors; this gives one sequence everywhere.
/// Draw one number per statement or braced list: the order of function arguments also differs between compilers.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }
    /// From 0 up to, but never, 1.
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    /// From 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    constexpr bool chance(double probability) { return unit() < probability; }
    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace hairpin::road
