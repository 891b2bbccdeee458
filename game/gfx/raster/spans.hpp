#pragma once

#include <array>
#include <cstring>

#include "game/gfx/color.hpp"

/// Painting runs of pixels, four at a time. A row needs kSpanSlack pixels of room beyond its end, which are read and
/// written back unchanged: that costs less than the mispredicted branches of finishing each run exactly.
namespace hairpin::gfx::raster {

inline constexpr int kSpanSlack = 8;

using Four = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));

inline Four load(const void* from) {
    Four pixels;
    std::memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

inline void store(void* to, Four pixels) {
    std::memcpy(to, &pixels, sizeof pixels);
}

inline Four repeat(Color color) {
    return Four{} + std::bit_cast<std::uint32_t>(color);
}

/// Stores the first `count`, from -4 to 8, and keeps the rest.
inline void storeFirst(Color* to, Four pixels, int count) {
    static constexpr std::array<std::int32_t, 16> kMasks{-1, -1, -1, -1, -1, -1, -1, -1};
    const Four mask = load(kMasks.data() + 8 - count);
    store(to, (pixels & mask) | (load(to) & ~mask));
}

/// mixByWeight for four pixels, each with its own weight.
inline Four mixFour(Four from, Four to, Four weights) {
    const auto weight = std::bit_cast<Channels>(weights | weights << 16U);
    const auto a = std::bit_cast<Channels>(from);
    const auto b = std::bit_cast<Channels>(to);
    const Channels even = ((a & 0xffU) * (256 - weight) + (b & 0xffU) * weight) >> 8U;
    const Channels odd = ((a >> 8U) * (256 - weight) + (b >> 8U) * weight) & 0xff00U;
    return std::bit_cast<Four>(even | odd);
}

/// Each pixel's opacity, from 0 to 256.
inline Four opacityOf(Four pixels) {
    static_assert(std::endian::native == std::endian::little);
    return (pixels >> 24U) + (pixels >> 31U);
}

inline void fillSpan(Color* to, int count, Four color) {
    for (; count > 8; count -= 8, to += 8) {
        store(to, color);
        store(to + 4, color);
    }
    storeFirst(to, color, count);
    storeFirst(to + 4, color, count - 4);
}

inline void blendSpan(Color* to, int count, Four color) {
    const Four opacity = opacityOf(color);
    for (; count > 4; count -= 4, to += 4) store(to, mixFour(load(to), color, opacity));
    storeFirst(to, mixFour(load(to), color, opacity), count);
}

}  // namespace hairpin::gfx::raster
