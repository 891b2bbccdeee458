#pragma once

#include "game/modes/simulation.hpp"
#include "game/replay/recorder.hpp"

namespace hairpin::testing {

/// A one-lap time trial by a test driver.
inline replay::Replay recordedLap(const content::Level& level, ai::DriverKind driver) {
    modes::Contest contest(std::make_shared<content::Level>(level),
                           {.mode = modes::Mode::TimeTrial, .grid = {modes::playerEntrant("Player", "")}});
    replay::Recorder recorder(contest);
    modes::simulate(contest, driver, [&](sim::Input input) { recorder.record(contest, {&input, 1}); });
    return recorder.finish(contest);
}

}  // namespace hairpin::testing
