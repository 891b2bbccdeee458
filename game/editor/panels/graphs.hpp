#pragma once

#include "game/editor/desk.hpp"
#include "game/editor/panels/chart.hpp"

namespace hairpin::editor {

enum class Graph : std::uint8_t { Height, Width, Bank, Curvature, Speed };

/// The charts under the plan. Heights, widths and banks are dragged in them.
class Graphs {
public:
    explicit Graphs(Desk& desk) : desk_(desk) {}
    void show(Graph profile);

private:
    ChartSpan distances(const road::Road& road) const;
    void showDraggable(const road::Road& road, Graph profile);
    void showCurvature(const road::Road& road);
    void showSpeed(const road::Road& road);
    /// Draws them, and returns the one under the pointer.
    std::optional<int> showKnobs(const Chart& chart, const road::Road& road, Graph profile) const;
    double knobDistance(int index, Graph profile) const;
    void setValue(const road::Road& road, Graph profile, double value);
    void scrubAndZoom(const Chart& chart, const road::Road& road);

    Desk& desk_;
    ChartSpan shown_;   ///< as shares of the road's length
    ChartSpan values_;  ///< held still during a drag, or the knob would run from the pointer
    std::optional<int> dragged_;
    double valueAtPress_ = 0;
};

}  // namespace hairpin::editor
