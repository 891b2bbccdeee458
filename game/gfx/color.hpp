#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace hairpin::gfx {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);

/// Blends all four channels, two at a time. `weight` runs from 0, all `from`, to 256, all `to`.
constexpr Color mixByWeight(Color from, Color to, std::uint32_t weight) {
    constexpr std::uint32_t kEven = 0x00ff00ffU;
    const auto a = std::bit_cast<std::uint32_t>(from);
    const auto b = std::bit_cast<std::uint32_t>(to);
    const std::uint32_t even = ((a & kEven) * (256 - weight) + (b & kEven) * weight) >> 8U;
    const std::uint32_t odd = (a >> 8U & kEven) * (256 - weight) + (b >> 8U & kEven) * weight;
    return std::bit_cast<Color>((even & kEven) | (odd & ~kEven));
}

constexpr std::uint32_t weightOf(float share) {
    return static_cast<std::uint32_t>(std::clamp(share, 0.0F, 1.0F) * 256);
}

constexpr Color mix(Color from, Color to, float share) {
    return mixByWeight(from, to, weightOf(share));
}

/// Scales the colour's opacity.
constexpr Color faded(Color color, float opacity) {
    color.a = static_cast<std::uint8_t>(color.a * weightOf(opacity) >> 8U);
    return color;
}

/// Towards another colour, keeping its own opacity.
constexpr Color veiled(Color color, Color veil, float share) {
    veil.a = color.a;
    return mix(color, veil, share);
}

/// Like shaded(), but darkening towards the blue of the sky's light, as shade does out of doors.
constexpr Color sunlit(Color color, float amount) {
    return amount < 0 ? veiled(color, rgb(0x14185a), -1.15F * amount) : veiled(color, kWhite, amount);
}

/// Darker below 0 and lighter above, reaching black at -1 and white at 1.
constexpr Color shaded(Color color, float amount) {
    return amount < 0 ? veiled(color, kBlack, -amount) : veiled(color, kWhite, amount);
}

/// The colour as it looks under a coloured light.
constexpr Color lit(Color color, Color light) {
    const auto channel = [](int own, int lamp) { return static_cast<std::uint8_t>(own * lamp / 255); };
    return {channel(color.r, light.r), channel(color.g, light.g), channel(color.b, light.b), color.a};
}

}  // namespace hairpin::gfx
