#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "game/gfx/draw_list.hpp"
#include "game/world/land/land.hpp"
#include "road/view/road_view.hpp"

namespace hairpin::world {

/// The point `offset` metres right of the centreline and `height` above the road, or above its edge on that side.
inline gfx::Point pointAt(const road::Projected& centre, double offset, double height = 0) {
    const double lift = -centre.bank * std::clamp(offset, -centre.halfWidth, centre.halfWidth);
    return {static_cast<float>(centre.screen.x + offset * centre.across),
            static_cast<float>(centre.screen.y - (height + lift) * centre.scale)};
}

/// The land as one camera sees it: its cross-section on screen at each cut, and what nearer land hides.
class LandView {
public:
    /// One side of one cut. The last point is level with the one before, and off the screen.
    struct Outline {
        Flank flank;
        std::array<gfx::Point, Flank::kColumns + 1> points;
    };
    /// How the view reshapes the land at one depth.
    struct Reshaping {
        /// The share of their height that hills have: they come up out of the distance instead of appearing whole.
        float risen = 1;
        /// Once the road has turned right round, its fake curve spreads the land beside it across the whole view,
        /// where it has no business. So that land sinks, by this share, to `floor`.
        float sunk = 0;
        float floor = 0;

        float apply(float out, float up) const;
    };
    struct Cut {
        road::Projected at;
        Reshaping reshaping;
        std::array<Outline, 2> sides;
    };

    void look(const road::Road& road, const Land& land, const road::RoadView& view, gfx::Rect viewport);

    /// Slice i lies between cuts i and i + 1. The first cut is nearer than the view's, to run off the screen.
    const Cut& cut(std::size_t index) const { return cuts_[index]; }

    /// The height at which land is drawn, `out` metres from the road's edge on a slice.
    float heightSeen(std::size_t slice, double depth, float out, float up) const;

    /// The row below which land nearer than a cut hides everything between two columns of the screen.
    float hiddenBelow(std::size_t cutIndex, float left, float right) const;
    /// The row above which it hides nothing there.
    float clearAbove(std::size_t cutIndex, float left, float right) const;

private:
    static constexpr int kBins = 64;
    /// For each narrow column of the screen, the row from which the land covers all of it.
    using Skyline = std::array<float, kBins>;

    std::span<const float> binsOf(std::size_t cutIndex, float left, float right) const;
    void raise(Skyline& skyline, const Cut& cut) const;

    gfx::Rect viewport_;
    std::vector<Cut> cuts_;
    std::vector<Skyline> skylines_;  ///< up to and including each cut
};

}  // namespace hairpin::world
