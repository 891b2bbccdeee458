#pragma once

#include <array>

#include <functional>
#include "game/replay/replay.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// The replay viewer's panel: one car's speed through the race, with its laps and crashes, and the keys.
class Timeline {
public:
    struct State {
        int tick = 0;
        double speed = 1;
        bool paused = false;
        std::function<std::string(std::string_view key, int button)> label;  ///< for the device in use
        float raised = 1;  ///< at 0 the panel has sunk until only its first row shows
    };

    /// The replay must outlive it.
    explicit Timeline(const replay::Replay& replay) : replay_(replay) {}

    void follow(int car);
    void draw(gfx::DrawList& list, gfx::TextPainter& text, const State& state);

    /// For the mouse, in pixels, as it was last drawn.
    bool holds(gfx::Point point) const;
    int tickAt(float x) const;

private:
    static constexpr std::size_t kBars = 136;

    float shareOf(double tick) const { return static_cast<float>(tick / std::max(1, replay_.ticks)); }
    void drawStatus(Canvas& canvas, gfx::Rect row, const State& state) const;
    void drawTrace(Canvas& canvas, gfx::Rect area, int tick) const;
    void drawMarks(Canvas& canvas, gfx::Rect area) const;
    void drawHints(Canvas& canvas, gfx::Rect row, const State& state) const;

    const replay::Replay& replay_;
    int car_ = 0;
    std::array<float, kBars> speeds_{};  ///< as shares of the greatest
    std::array<bool, kBars> crashes_{};
    gfx::Rect traceInPixels_;
};

}  // namespace hairpin::ui
