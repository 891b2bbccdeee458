#pragma once

#include "game/ai/racing_plan.hpp"

namespace hairpin::ai {

struct Assists {
    bool throttle = false;  ///< full throttle unless braking
    bool slide = false;     ///< slides when the player steers into a bend that needs it
    bool brake = false;     ///< slows for bends

    friend bool operator==(Assists, Assists) = default;
};

/// Presses the pedals and keys that the assists take over. It changes only the input, so the rules stay the same.
sim::Input assist(sim::Input input, Assists assists, const sim::Car& car, const road::Road& road,
                  const RacingPlan& plan, bool started);

}  // namespace hairpin::ai
