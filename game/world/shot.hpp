#pragma once

#include "game/gfx/draw_list.hpp"
#include "game/world/land_view.hpp"
#include "game/world/noise.hpp"
#include "game/world/scene.hpp"
#include "game/world/viewpoint.hpp"
#include "road/view/road_view.hpp"

namespace hairpin::world {

/// What every painter of one view of the world works from.
struct Shot {
    gfx::DrawList& list;
    gfx::Rect viewport;
    float unit;  ///< the pixels in one screen height
    const Scene& scene;
    const road::RoadView& view;
    const LandView& landView;
    double seconds;  ///< for whatever moves by itself
    Atmosphere atmosphere = scene.themes.airAt(view.camera().origin);
    /// The nearest hairpin that is seen to turn back. The fake curve goes on beyond its apex, so that is hidden until
    /// the car is about to follow it.
    struct Fold {
        double depth = 0;
        float strength = 0;
    } fold;

    /// 0 to 1: how far the driven road is shown at a depth.
    float presence(double depth) const { return depth > fold.depth ? 1 - fold.strength : 1; }
    std::size_t indexOf(const road::Slice& slice) const { return &slice - view.slices().data(); }
    /// Whether all of a box on screen is outside the viewport, or behind land that is nearer than a slice.
    bool hides(const road::Slice& slice, float left, float right, float top) const {
        return right < viewport.left || left > viewport.right() ||
               top > landView.hiddenBelow(indexOf(slice), left, right);
    }
    const Land& land() const { return scene.land; }

    const road::Road& road() const { return scene.road(); }
    const Atmosphere& air() const { return atmosphere; }
    const themes::Palette& palette() const { return atmosphere.palette; }
};

/// 0 to 1: how far a hairpin whose apex is at a depth is shown as a U.
inline float foldAt(double depth) {
    return static_cast<float>(road::smoothstep(road::ramp(depth, 34.0, 62.0)));
}

}  // namespace hairpin::world
