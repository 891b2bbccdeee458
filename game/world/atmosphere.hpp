#pragma once

#include "game/themes/theme.hpp"
#include "road/math/scalar.hpp"

namespace hairpin::world {

/// A theme's light and air, with its weather applied.
class Atmosphere {
public:
    explicit Atmosphere(const themes::Theme& theme);

    /// How much of the haze's colour something takes at a depth, 0 to 1.
    float hazeAt(double depth) const {
        const auto thickness = static_cast<float>(depth) / halfDepth_;
        return mostHaze_ * thickness * thickness / (1 + thickness * thickness);
    }
    /// The same for what lies on the land: the far side of a valley is far away too, and mist lies in its depths.
    float hazeAt(double depth, float aside, float up) const {
        const float clear = 1 - hazeAt(std::sqrt(depth * depth + 0.25F * aside * aside));
        return 1 - clear * (1 - 0.42F * road::smoothstep(road::ramp(up, -2.0F, -120.0F)));
    }
    gfx::Color hazed(gfx::Color color, double depth) const { return veiled(color, sky.haze, hazeAt(depth)); }

    /// On the way to another theme's.
    Atmosphere blended(const Atmosphere& other, float share) const;

    road::TimeOfDay time;
    road::Weather weather;
    themes::Sky sky;
    themes::Palette palette;  ///< under the sky's light
    float overcast = 0;       ///< how far the weather hides the backdrop, 0 to 1
    bool dark = false;        ///< headlights are needed

private:
    float halfDepth_;
    float mostHaze_;
};

}  // namespace hairpin::world
