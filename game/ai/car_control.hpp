#pragma once

#include "game/ai/racecraft.hpp"

/// The hands and feet of a computer driver, which the driving assists borrow.
namespace hairpin::ai {

/// The pedals, 0 to 1, for a car that is `excess` m/s faster than it should be.
constexpr double throttleFor(double excess) {
    return road::ramp(excess, 0.3, -0.3);
}
constexpr double brakeFor(double excess) {
    return road::ramp(excess, 0.6, 2.0);
}

/// The steering, -1 to 1, that holds against the bend `lead` seconds on, and closes on an offset.
double steerTowards(const sim::Car& car, const road::Road& road, double offset, double urgency, double lead);

/// Whether the bend, here or just ahead, is more than plain steering can hold.
bool needsSlide(const sim::Car& car, const road::Road& road, double slideLoad = kNeededSlideLoad);

/// The speed at which the steering holds the car's place across the road, in the bend that it is in.
double holdingSpeed(const sim::Car& car, const road::Road& road);

/// The speed that stops the car's drift if it is about to run off the outside of a bend; otherwise very high.
double savingSpeed(const sim::Car& car, const road::Road& road);

/// Whether a boost now would run its course without braking.
bool worthBoosting(const sim::Car& car, const RacingPlan& plan, double slideShare = 0);

/// One tick of a rival's driving. It keeps no state: the race says all there is to know.
sim::Input driveRival(const Situation& situation, const Skill& skill);

}  // namespace hairpin::ai
