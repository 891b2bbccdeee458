#pragma once

#include <array>
#include <cstring>

#include "game/gfx/color.hpp"
#include "game/themes/car_space.hpp"

/// Arithmetic on four corners of a face at once, in the vector types that GCC and Clang offer on every processor.
namespace hairpin::world {

inline constexpr std::size_t kLaneCount = 4;
using Lanes = float __attribute__((vector_size(16)));
using LaneWords = std::int32_t __attribute__((vector_size(16)));
using LaneHalfWords = std::uint16_t __attribute__((vector_size(16)));

struct LaneVec3 {
    Lanes x;
    Lanes y;
    Lanes z;

    friend LaneVec3 operator-(const LaneVec3& a, const LaneVec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend LaneVec3 operator*(const LaneVec3& a, Lanes scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    friend Lanes dot(const LaneVec3& a, const LaneVec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
};

inline LaneVec3 gather(const themes::Vec3& a, const themes::Vec3& b, const themes::Vec3& c, const themes::Vec3& d) {
    return {Lanes{a.x, b.x, c.x, d.x}, Lanes{a.y, b.y, c.y, d.y}, Lanes{a.z, b.z, c.z, d.z}};
}

inline LaneVec3 spread(themes::Vec3 a) {
    return gather(a, a, a, a);
}

inline Lanes lesser(Lanes a, Lanes b) {
    return a < b ? a : b;
}

inline Lanes greater(Lanes a, Lanes b) {
    return a > b ? a : b;
}

template <typename Vector>
void store(Vector lanes, void* out) {
    std::memcpy(out, &lanes, sizeof lanes);
}

/// Four colours, each at a tone from -1 to 1 along a ramp of three.
inline LaneWords rampColors(const std::array<gfx::Color, 3>& ramp, Lanes tone) {
    const auto stop = [&ramp](std::size_t i) { return LaneWords{} + std::bit_cast<std::int32_t>(ramp[i]); };
    const LaneWords share = __builtin_convertvector(lesser(greater(tone, -tone), Lanes{} + 1) * 256, LaneWords);
    const auto weight = std::bit_cast<LaneHalfWords>(share | share << 16);
    const auto from = std::bit_cast<LaneHalfWords>(stop(1));
    const auto to = std::bit_cast<LaneHalfWords>(tone < 0 ? stop(0) : stop(2));
    const LaneHalfWords even = (from & 0xff) * (256 - weight) + (to & 0xff) * weight;
    const LaneHalfWords odd = (from >> 8) * (256 - weight) + (to >> 8) * weight;
    return std::bit_cast<LaneWords>(even >> 8 | (odd & 0xff00));
}

}  // namespace hairpin::world
