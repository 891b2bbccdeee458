#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::modes {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };
inline constexpr std::array<std::string_view, 4> kMedalNames{"no medal", "bronze", "silver", "gold"};

/// What the best computer driver does on a road, alone and in a standard car. Medals and the arcade's clock are
/// shares of it, so any track has them.
class ParTimes {
public:
    /// Is told after each tick how far the car has come, and how fast it is going.
    using Watcher = std::function<void(double distance, double speed)>;

    /// Drives the road: a few milliseconds for a circuit.
    explicit ParTimes(const road::Road& road, const Watcher& watch = {});

    /// From the grid to each checkpoint, and then to the end of the lap.
    const std::vector<double>& splits() const { return splits_; }
    /// On a loop, a flying lap.
    double bestLap() const { return bestLap_; }
    /// For so many laps from the grid; a stage has one.
    double raceTime(const road::Road& road, int laps) const {
        return splits_.back() + (road.closed ? laps - 1 : 0) * bestLap_;
    }
    /// The lap time that earns a medal.
    double timeFor(Medal medal) const;
    Medal medalFor(double lapTime) const;

private:
    std::vector<double> splits_;
    double bestLap_ = 0;
};

}  // namespace hairpin::modes
