#pragma once

#include "game/ai/racing_plan.hpp"
#include "game/sim/collisions.hpp"

namespace hairpin::ai {

inline constexpr double kNeededSlideLoad = 0.92;

/// How well a computer driver drives. No skill gives a car anything that a player's lacks.
struct Skill {
    double cornering = 1;  ///< the share of the planned speed that it dares
    double straights = 1;  ///< at 1 it never lifts on a straight; below, it lifts at this share of top speed
    bool slides = true;
    bool boosts = true;
    bool defends = true;
    double mistakesPerMinute = 0;
    double lineShare = 1;      ///< how closely it follows the planned line, from the centre (0) to fully (1)
    double slideShare = 1;     ///< how much of a slide's extra cornering it counts on, if it slides
    double jostle = 2;         ///< among others, it aims at most this many metres towards its line, and so eases across
    double brakingMargin = 0;  ///< seconds by which it brakes sooner than it has to
    double launches = 1;       ///< the chance that it times its start well
    bool hunts = false;        ///< on a straight it goes looking for a slipstream
    bool collects = false;     ///< it leaves its line for tokens
    double slideLoad = kNeededSlideLoad;  ///< the share of full lock beyond which it slides a bend
};

/// Everything that a driver can see.
struct Situation {
    const sim::Race& race;
    const road::Road& road;
    const sim::Neighbours& neighbours;
    const RacingPlan& plan;
    int index;
};

/// Where a driver wants the car to be.
struct Aim {
    double offset = 0;
    double speed = 0;        ///< above this it brakes
    double cruise = 0;       ///< above this it lifts
    double amongOthers = 0;  ///< the limit on `speed` that is due to other vehicles
    bool clearAhead = true;  ///< there is room to boost
    double urgency = 0;      ///< 0 to 1: how soon it has to be at that offset
};

/// The planned line and speed, changed to pass, follow or hold off the vehicles nearby.
/// `car` is the driver's own, or where it expects that to be in `seconds`.
Aim chooseAim(const Situation& situation, const sim::Car& car, const Skill& skill, double seconds = 0);

}  // namespace hairpin::ai
