#pragma once

#include <algorithm>
#include <vector>

#include "game/sim/race.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::sim {

/// A race on a road with nothing beside it, whose cars a test can place by hand.
struct TestRace {
    explicit TestRace(const road::Track& track, int cars = 1, int laps = 1, int traffic = 0)
        : road(testing::built(track)), race(startRace(road, {std::vector<Handling>(cars), laps, traffic})) {
        road.props.clear();
    }

    Car& car(int index = 0) { return race.carSlots[index]; }
    void place(int index, double distance, double offset, double speed) {
        car(index).distance = distance;
        car(index).offset = offset;
        car(index).speed = speed;
    }
    /// The first car gets `first`, and the rest `others`.
    void run(double seconds, Input::Controls first, Input::Controls others = {}) {
        std::vector<Input> inputs(race.carCount, Input(others));
        inputs[0] = Input(first);
        for (int tick = 0; tick < std::max(1, ticksIn(seconds)); ++tick) {
            step(race, road, inputs);
            events.insert(events.end(), race.events().begin(), race.events().end());
        }
    }
    int count(EventKind kind, int index = 0) const {
        return static_cast<int>(std::count_if(events.begin(), events.end(), [&](const Event& event) {
            return event.kind == kind && event.car == index;
        }));
    }

    road::Road road;
    Race race;
    std::vector<Event> events;
};

inline road::Track steadyBend(double radius) {
    return testing::trackOfBends({{.hold = 3000, .radius = radius}});
}

}  // namespace hairpin::sim
