#pragma once

#include "game/gfx/draw_list.hpp"
#include "road/spline/bezier.hpp"

namespace hairpin::editor {

/// Maps metres, with north up, to the pixels of the plan.
class PlanCamera {
public:
    gfx::Rect area;

    gfx::Point toPixels(road::Vec2 position) const;
    road::Vec2 toMetres(gfx::Point pixel) const;
    double pixelsPerMetre() const { return zoom_; }
    /// Whether the pixel is in the area, or within `margin` of it.
    bool sees(gfx::Point pixel, float margin) const;

    void pan(gfx::Point pixels);
    /// What is under the pixel stays there.
    void zoomAt(gfx::Point pixel, double factor);
    void lookAt(road::Vec2 position);
    void fit(road::Bounds bounds);
    /// Whether it has stayed where fit() put it.
    bool fitted() const { return fitted_; }

    /// Metres between grid lines: 1, 2 or 5 times a power of ten.
    double gridStep() const;
    road::Vec2 snapped(road::Vec2 position) const;

private:
    road::Vec2 centre_;
    double zoom_ = 1;
    bool fitted_ = false;
};

}  // namespace hairpin::editor
