#pragma once

#include "game/screens/career/loaded_career.hpp"

namespace hairpin::screens {

/// The career as one road through its chapters' countries, from left to right, with a stop for each event.
class CareerMap {
public:
    /// It must outlive the map.
    explicit CareerMap(const LoadedCareer& loaded);

    /// Drives the marker towards an event, and the view after it; with `seconds` long enough, it is there at once.
    void follow(std::size_t event, double seconds);
    void draw(ui::Canvas& canvas, const career::Progress& progress, std::size_t chosen, double clock);
    /// As last drawn.
    std::optional<std::size_t> eventAt(gfx::Point pixel) const;

private:
    struct Prop {
        const themes::Artwork* artwork;
        gfx::Point foot;
        float scale;
    };

    void layRoad();
    void plant(std::size_t chapter);
    gfx::Point stopOf(std::size_t event) const;
    gfx::Point shown(gfx::Point place) const { return {place.x - view_ + middle_, place.y}; }
    void drawSky(ui::Canvas& canvas) const;
    void drawGround(ui::Canvas& canvas) const;
    void drawRoad(ui::Canvas& canvas);
    void drawGate(ui::Canvas& canvas, std::size_t chapter, int lacking) const;
    void drawStop(ui::Canvas& canvas, const career::Progress& progress, std::size_t index, bool chosen) const;

    const LoadedCareer& loaded_;
    std::vector<gfx::Point> road_;
    std::vector<gfx::Point> visibleRoad_;
    std::vector<Prop> props_;  ///< the farthest first
    float view_ = 0;           ///< the place at the middle of the window
    float marker_ = 0;         ///< in events
    float middle_ = 0;
    float pixelsPerUnit_ = 1;
};

}  // namespace hairpin::screens
