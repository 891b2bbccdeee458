#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/sim/handling.hpp"
#include "game/sim/input.hpp"
#include "road/build/road.hpp"
#include "road/check/gaps.hpp"
#include "road/track/limits.hpp"

namespace hairpin::sim {

/// Raise this with any change to the simulation or the rivals that changes how a race turns out.
inline constexpr int kRulesVersion = 2;

inline constexpr int kMaxCars = 20;
inline constexpr int kBoostCharges = 3;
inline constexpr int kBoostTicks = ticksIn(1.75);
inline constexpr int kSpinTicks = ticksIn(1.5);

/// A box on the road, in the road's own coordinates.
struct Body {
    double distance = 0;  ///< of its middle from the start line, counting on through the laps
    double offset = 0;    ///< right of the centreline
    double speed = 0;     ///< never negative: nothing drives or bounces backwards
    double halfLength = road::kCarHalfLength;
    double halfWidth = road::kCarHalfWidth;
};

/// Contact that is going on, or only just over. It has been paid for, so leaning on costs nothing more.
struct Touch {
    int ticks = 0;
    double closingSpeed = 0;  ///< of the hit that began it
};

struct Car : Body {
    Handling handling;
    Input input;               ///< the last one
    double steerSpeed = 0;     ///< sideways, from the steering
    double shoveSpeed = 0;     ///< sideways, from a knock
    double sidewaysSpeed = 0;  ///< all told, with the bend's drift
    double slide = 0;          ///< -1 to 1: how far into a power slide, and which way
    double slipstream = 0;     ///< 0 to 1
    double boostCharge = 1;    ///< 0 to kBoostCharges; a boost takes 1
    double offRoad = 0;        ///< 0 to 1: how much of the car is
    int scrapeSide = 0;        ///< -1 or 1 while it is against a wall
    int boostTicks = 0;
    int spinTicks = 0;
    int shieldTicks = 0;             ///< it touches nothing: in a spin and just after
    int contactTicks = 0;            ///< it has touched something lately
    std::array<Touch, 3> touches{};  ///< on its left, in line, and on its right
    double stallDistance = 0;        ///< where it last made progress
    int stallTicks = 0;              ///< spent under throttle since then

    int lap = 0;             ///< how many are complete
    int nextCheckpoint = 0;  ///< within the lap
    int position = 1;
    bool finished = false;
    int drivenTicks = 0;
    int offRoadTicks = 0;
    int collisions = 0;
    std::array<double, road::kMaxLaps> lapEnds{};  ///< race times

    double lapStart(int number) const { return number == 0 ? 0 : lapEnds[number - 1]; }
    double lapTime(int number) const { return lapEnds[number] - lapStart(number); }
    double finishTime() const { return lapStart(lap); }
    /// 0 before any lap is complete.
    double bestLapTime() const;
};

enum class TrafficKind : std::uint8_t { Saloon, Van, Lorry, Bus };

struct TrafficVehicle : Body {
    TrafficKind kind = TrafficKind::Saloon;
    double lane = 0;  ///< 0 to 1 across the road, so that it means something whatever the number of lanes
    double cruiseSpeed = 0;
    double wantedSpeed = 0;
};

enum class EventKind : std::uint8_t {
    Countdown,  ///< `value` is the seconds left
    Go,
    Checkpoint,  ///< `value` is the time into the lap, `index` the checkpoint
    Lap,         ///< `value` is the lap's time, `index` its number from 0
    Finish,
    Bump,   ///< `value` is the closing speed, `index` the side (-1, 0 or 1)
    Crash,  ///< likewise, and the car spins
    Boost,
    BoostEarned,
    Rescue,  ///< the car was getting nowhere, and is put back on the road
};

struct Event {
    EventKind kind = EventKind::Go;
    int car = 0;
    double value = 0;
    int index = 0;
};

struct RaceSetup {
    std::vector<Handling> grid;  ///< pole position first
    int laps = 1;
    int traffic = 0;
    std::uint64_t seed = 0;
    int countdownTicks = 0;
};

/// The whole state of a race: plain data that can be copied, kept and restored.
struct Race {
    int tick = 0;
    int startTick = 0;
    int laps = 1;
    std::uint64_t seed = 0;

    std::span<Car> cars() { return std::span(carSlots).first(carCount); }
    std::span<const Car> cars() const { return std::span(carSlots).first(carCount); }
    std::span<TrafficVehicle> traffic() { return std::span(trafficSlots).first(trafficCount); }
    std::span<const TrafficVehicle> traffic() const { return std::span(trafficSlots).first(trafficCount); }
    /// What happened in the last tick.
    std::span<const Event> events() const { return std::span(eventSlots).first(eventCount); }

    /// Seconds since the start signal; negative during the countdown.
    double time() const { return (tick - startTick) * kTickSeconds; }
    bool started() const { return tick >= startTick; }
    void report(const Event& event) {
        if (eventCount < static_cast<int>(eventSlots.size())) eventSlots[eventCount++] = event;
    }

    int carCount = 0;
    int trafficCount = 0;
    int eventCount = 0;
    std::array<Car, kMaxCars> carSlots;
    std::array<TrafficVehicle, road::kMaxTraffic> trafficSlots;
    std::array<Event, std::size_t{4} * kMaxCars> eventSlots;
};

/// The cars on the grid behind the start line, and the traffic ahead of it. An open road has one lap.
Race startRace(const road::Road& road, const RaceSetup& setup);

/// Advances the race by one tick, with one input for each car.
void step(Race& race, const road::Road& road, std::span<const Input> inputs);

/// Carries a race over to an edited road: each vehicle keeps its speed, its lap and its place between the waypoints.
void moveToRoad(Race& race, const road::Road& from, const road::Road& to);

std::uint64_t stateHash(const Race& race);

}  // namespace hairpin::sim
