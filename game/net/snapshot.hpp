#pragma once

#include <vector>

#include "game/replay/bytes.hpp"
#include "game/sim/race.hpp"

namespace hairpin::net {

inline constexpr int kSnapshotTicks = sim::kTicksPerSecond / 20;
/// About 100 days: far beyond any race, and safe to add to.
inline constexpr int kLastTick = 1 << 30;

/// What changes from moment to moment in a race, as told to one player. Lap times travel apart, and reliably.
struct Snapshot {
    struct Traffic : sim::Body {
        double sidewaysSpeed = 0;
    };

    int race = 0;  ///< its number
    int tick = 0;
    int ownCar = 0;  ///< told exactly, for prediction to start from; the others are rounded
    std::vector<sim::Car> cars;
    std::vector<Traffic> traffic;
    decltype(sim::Race::fallen) fallen;

    static Snapshot of(const sim::Race& race, const sim::Race& tickBefore);
    /// The race must have as many cars and as much traffic. It keeps its handling and its lap times.
    void applyTo(sim::Race& target) const;
};

/// Copies all that a snapshot holds of a car.
void copyMomentary(const sim::Car& from, sim::Car& to);

void writeSnapshot(replay::ByteWriter& out, const Snapshot& snapshot);
Snapshot readSnapshot(replay::ByteReader& in);

}  // namespace hairpin::net
