#pragma once

#include <optional>
#include "game/input/bindings.hpp"

namespace hairpin::input {

/// A thumb slips more easily than a finger, so a pad restarts a race only when its control is held.
class RestartHold {
public:
    static constexpr double kSeconds = 0.6;

    void handle(const Event& event, const Bindings& bindings);
    /// Gives a PadRestart event once for each hold that lasts.
    std::optional<Event> update(double seconds);
    /// How far a hold has come; 0 when there is none, or it is over.
    double share() const { return press_ && held_ < kSeconds ? held_ / kSeconds : 0; }

private:
    std::optional<Event> press_;
    double held_ = 0;
};

}  // namespace hairpin::input
