#pragma once

#include <functional>

#include "game/editor/gui/widgets.hpp"
#include "road/build/road.hpp"

namespace hairpin::editor {

struct ChartSpan {
    double low = 0;
    double high = 1;
};

/// Something plotted against the distance along a road, in the rest of the current window.
class Chart {
public:
    /// The value in a segment.
    using Series = std::function<double(int)>;

    /// It is also an item, which ImGui::IsItemActive() and the like then speak of.
    Chart(const road::Road& road, ChartSpan distances, ChartSpan values);

    /// From the least to the greatest value.
    static ChartSpan spanOf(const road::Road& road, const Series& series);

    ImVec2 at(double distance, double value) const;
    double distanceAt(float x) const;
    double valueAt(float y) const;

    void drawAxes(const char* unit) const;
    void plot(const Series& series, gfx::Color color, bool filled) const;
    void markDistance(double distance, gfx::Color color) const;
    void caption(std::string_view words) const;

private:
    const road::Road& road_;
    ChartSpan distances_;
    ChartSpan values_;
    ImVec2 corner_;
    ImVec2 size_;
};

}  // namespace hairpin::editor
