#pragma once

#include "game/gfx/draw_list.hpp"
#include "game/world/scene.hpp"
#include "road/view/road_view.hpp"

namespace hairpin::world {

/// What every painter of one view of the world works from.
struct Shot {
    gfx::DrawList& list;
    gfx::Rect viewport;
    const Scene& scene;
    const road::RoadView& view;
    double seconds;  ///< for whatever moves by itself
    Atmosphere atmosphere = scene.themes.airAt(view.camera().origin);

    const road::Road& road() const { return scene.road(); }
    const Atmosphere& air() const { return atmosphere; }
    const themes::Palette& palette() const { return atmosphere.palette; }
};

/// The pixels that count as one screen height. A wider window shows more to the sides, and one narrower than 4:3 more
/// sky and road, so that nothing is ever stretched or cropped away.
inline float screenUnit(gfx::Rect viewport) {
    return std::min(viewport.height, viewport.width * 0.75F);
}

/// The point `offset` metres right of the centreline and `height` above the road.
inline gfx::Point pointAt(const road::Projected& centre, double offset, double height = 0) {
    return {static_cast<float>(centre.screen.x + offset * centre.scale),
            static_cast<float>(centre.screen.y - height * centre.scale)};
}

/// A repeatable number from 0 to 1 for a pair of whole numbers.
inline float noise(int a, int b = 0) {
    auto bits = static_cast<std::uint32_t>(a) * 0x9e3779b1U + static_cast<std::uint32_t>(b) * 0x85ebca77U + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) * 0x1p-24F;
}

}  // namespace hairpin::world
