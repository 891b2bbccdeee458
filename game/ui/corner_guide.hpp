#pragma once

#include <vector>

#include "game/sim/race.hpp"
#include "game/ui/canvas.hpp"
#include "road/build/corners.hpp"

namespace hairpin::ui {

enum class CornerGrade : std::uint8_t { Easy, Medium, Hard, Hairpin };

CornerGrade gradeOf(const road::Corner& corner);

/// Tells of the next corner, which a pseudo-3D view shows only at the last moment.
class CornerGuide {
public:
    /// The road must outlive it.
    explicit CornerGuide(const road::Road& road);

    /// The corner that the car is coming to or has yet to reach the apex of, if it is within a few seconds.
    const road::Corner* next(const sim::Body& car) const;
    /// An arrow shaped like the corner, its grade in words, and whether it is time to brake.
    void draw(Canvas& canvas, gfx::Point centre, const sim::Car& car) const;

private:
    double ahead(const sim::Body& car, double distance) const { return road_->wrap(distance - car.distance); }

    const road::Road* road_;
    std::vector<road::Corner> corners_;
};

}  // namespace hairpin::ui
