#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"
#include "game/world/garage.hpp"
#include "game/world/world_painter.hpp"

namespace hairpin::screens {

/// The car drawing up among the crowd at one of a tour's finishes, and that stage's own celebration.
class TourEnding {
public:
    /// For a contest whose player has reached the goal, on the scene's course.
    TourEnding(std::shared_ptr<const world::Scene> scene, const modes::Contest& contest, world::Garage& garage);

    const content::CourseStage& stage() const {
        return scene_->course->stages[scene_->course->routes[route_].stages.back()];
    }
    /// The car is seen `middle` across the canvas.
    void draw(ui::Canvas& canvas, float middle, double seconds, bool flashes);

private:
    std::shared_ptr<const world::Scene> scene_;
    std::size_t route_;
    world::Vehicle car_;
    world::WorldPainter painter_;
};

}  // namespace hairpin::screens
