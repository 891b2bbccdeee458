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
inline constexpr int kTumbleTicks = ticksIn(2);
/// The throttle gives a launch if it goes down between this long before the start signal and this long after it.
inline constexpr int kEarlyLaunchTicks = ticksIn(0.45);
inline constexpr int kLateLaunchTicks = ticksIn(0.15);

/// A box on the road, in the road's own coordinates.
struct Body {
    double distance = 0;  ///< of its middle from the start line, counting on through the laps
    double offset = 0;    ///< right of the centreline
    double speed = 0;     ///< negative only for oncoming traffic: nothing bounces backwards
    double halfLength = road::kCarHalfLength;
    double halfWidth = road::kCarHalfWidth;
};

/// Contact that is going on, or only just over. It has been paid for, so leaning on costs nothing more.
struct Touch {
    int ticks = 0;
    double closingSpeed = 0;  ///< of the hit that began it
};

/// What is counted of a car's race, up to its finish.
struct Stats {
    int drivenTicks = 0;
    int offRoadTicks = 0;
    int brakingTicks = 0;
    int airTicks = 0;
    int collisions = 0;
    int tokens = 0;
    double slowestSpeed = 0;  ///< once it has got going
};

struct Car : Body, Stats {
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
    double height = 0;         ///< over the road's surface
    double climb = 0;          ///< metres a second away from it
    int flightTicks = 0;       ///< since it left the ground; 0 on the ground
    int slideTicks = 0;        ///< that count towards the grade of this slide
    int chain = 0;             ///< graded slides, each soon after the last
    int chainTicks = 0;        ///< left in which to begin the next
    int flickTicks = 0;        ///< it has braked lately, so a slide would snap in
    int kickTicks = 0;         ///< of extra thrust, from a slide, a landing or a launch
    int slickTicks = 0;        ///< its tyres have oil on them
    int revvingTicks = 0;      ///< for which the throttle has been held before the start
    int boostTicks = 0;
    int spinTicks = 0;
    bool tumbling = false;           ///< the spin is end over end
    int shieldTicks = 0;             ///< it touches nothing: in a spin and just after
    int contactTicks = 0;            ///< it has touched something lately
    std::array<Touch, 3> touches{};  ///< on its left, in line, and on its right
    double stallDistance = 0;        ///< where it last made progress
    int stallTicks = 0;              ///< spent under throttle since then

    int lap = 0;             ///< how many are complete
    int nextCheckpoint = 0;  ///< within the lap
    int position = 1;
    bool finished = false;
    std::array<double, road::kMaxLaps> lapEnds{};  ///< race times

    bool airborne() const { return flightTicks > 0; }
    /// From 1 at a crash down to 0.
    double spinLeft() const {
        return std::min(1.0, static_cast<double>(spinTicks) / (tumbling ? kTumbleTicks : kSpinTicks));
    }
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
    double wantedSpeed = 0;  ///< signed like its speed
    double shoveSpeed = 0;   ///< sideways, from a knock

    bool oncoming() const { return speed < 0; }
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
    Rescue,      ///< the car was getting nowhere, and is put back on the road
    Launch,      ///< a well-timed start
    SlideGrade,  ///< a slide has reached grade `index`, from 1
    Kick,        ///< a slide of grade `index` has ended well; `value` is the length of its chain
    Landing,     ///< `value` is the seconds in the air, `index` 1 if it was straight and -1 if it was crooked
    Item,        ///< the car has come to the road's item number `index`
};

struct Event {
    EventKind kind = EventKind::Go;
    int car = 0;
    double value = 0;
    int index = 0;
};

/// Cones that a car has scattered, which stand again after a while.
struct Fallen {
    static constexpr int kTicks = ticksIn(15);

    int item = 0;
    int untilTick = 0;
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
    bool hasFallen(int item) const {
        return std::any_of(fallen.begin(), fallen.end(),
                           [&](Fallen each) { return each.item == item && each.untilTick > tick; });
    }
    void scatter(int cones, int atTick) {
        *std::ranges::min_element(fallen, {}, &Fallen::untilTick) = {cones, atTick + Fallen::kTicks};
    }
    void report(const Event& event) {
        if (eventCount < static_cast<int>(eventSlots.size())) eventSlots[eventCount++] = event;
    }

    int carCount = 0;
    int trafficCount = 0;
    int eventCount = 0;
    std::array<Car, kMaxCars> carSlots;
    std::array<TrafficVehicle, road::kMaxTraffic> trafficSlots;
    std::array<Event, std::size_t{4} * kMaxCars> eventSlots;
    std::array<Fallen, 8> fallen;
};

/// Tells a race what one of its cars has done. Without a race, as when a driver only looks ahead, nobody is told.
struct Reporter {
    Race* race = nullptr;
    int car = 0;

    void operator()(EventKind kind, double value = 0, int index = 0) const {
        if (race != nullptr) race->report({kind, car, value, index});
    }
};

/// The cars on the grid behind the start line, and the traffic ahead of it. An open road has one lap.
Race startRace(const road::Road& road, const RaceSetup& setup);

/// Advances the race by one tick, with one input for each car.
void step(Race& race, const road::Road& road, std::span<const Input> inputs);

/// Carries a race over to an edited road: each vehicle keeps its speed, its lap and its place between the waypoints.
void moveToRoad(Race& race, const road::Road& from, const road::Road& to);

std::uint64_t stateHash(const Race& race);

}  // namespace hairpin::sim
