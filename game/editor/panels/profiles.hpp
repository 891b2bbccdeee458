#pragma once

#include "game/editor/desk.hpp"
#include "game/editor/panels/chart.hpp"

namespace hairpin::editor {

enum class Profile : std::uint8_t { Height, Width, Curvature, Speed };

/// The charts under the plan. Heights and widths are dragged in them.
class Profiles {
public:
    explicit Profiles(Desk& desk) : desk_(desk) {}
    void show(Profile profile);

private:
    Span distances(const road::Road& road) const;
    void showDraggable(const road::Road& road, Profile profile);
    void showCurvature(const road::Road& road);
    void showSpeed(const road::Road& road);
    /// Draws them, and returns the one under the pointer.
    std::optional<int> showKnobs(const Chart& chart, const road::Road& road, Profile profile) const;
    double knobDistance(int index, Profile profile) const;
    void setValue(const road::Road& road, Profile profile, double value);
    void scrubAndZoom(const Chart& chart, const road::Road& road);

    Desk& desk_;
    Span shown_;   ///< as shares of the road's length
    Span values_;  ///< held still during a drag, or the knob would run from the pointer
    std::optional<int> dragged_;
};

}  // namespace hairpin::editor
