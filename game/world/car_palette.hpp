#pragma once

#include <array>

#include "game/world/car_painter.hpp"

namespace hairpin::world {

/// How one material looks in this frame, with the light, haze and opacity already applied.
struct CarFinish {
    std::array<gfx::Color, 3> ramp;  ///< in shadow, lit, and gleaming
    float relief = 0;                ///< how much the key light moves it along the ramp
    float gloss = 0;                 ///< how much reflections do

    /// -1 is in shadow, 0 lit and 1 gleaming.
    gfx::Color at(float tone) const {
        const auto step = static_cast<std::uint32_t>(std::min(std::max(tone * 256 + 256, 0.0F), 511.0F));
        return gfx::mixByWeight(ramp[step / 256], ramp[step / 256 + 1], step % 256);
    }
};

class CarPalette {
public:
    explicit CarPalette(const CarLook& look);

    const CarFinish& operator[](themes::CarMaterial material) const {
        return finishes_[static_cast<std::size_t>(material)];
    }

private:
    std::array<CarFinish, themes::kCarMaterialCount> finishes_;
};

}  // namespace hairpin::world
