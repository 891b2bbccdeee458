#include "game/sim/race.hpp"

#include "game/sim/collisions.hpp"
#include "game/sim/hits.hpp"
#include "game/sim/movement.hpp"
#include "game/sim/roadside_contact.hpp"
#include "game/sim/timing.hpp"
#include "game/sim/traffic.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::sim {
namespace {

constexpr double kPoleGap = 9;
constexpr double kGridSpacing = 6.5;
constexpr double kRevvingThrottle = 0.5;
constexpr double kLaunchSeconds = 1.1;

void placeOnGrid(Car& car, int slot, int carCount, const road::Road& road) {
    // On a very short loop the grid closes up, so that its tail stays behind its head.
    const double spacing = std::min(kGridSpacing, 0.9 * (road.length() - kPoleGap) / carCount);
    car.distance = -kPoleGap - slot * spacing;
    const double column = std::clamp(road.widthAt(car.distance) / 5, car.halfWidth + 0.05, 3.0);
    car.offset = carCount == 1 ? 0 : column * (slot % 2 == 0 ? -1 : 1);
    car.position = slot + 1;
}

void countDown(Race& race, std::span<const Input> inputs) {
    for (int i = 0; i < race.carCount; ++i) {
        Car& car = race.carSlots[i];
        car.input = inputs[i];
        car.revvingTicks = inputs[i].throttle() > kRevvingThrottle ? car.revvingTicks + 1 : 0;
    }
    const int ticksLeft = race.startTick - race.tick;
    if (ticksLeft % kTicksPerSecond == 0) race.report({EventKind::Countdown, 0, ticksLeft * kTickSeconds});
}

/// For a car that goes to full throttle just before the signal, or right upon it.
void tryLaunch(Race& race, int index, Input input) {
    Car& car = race.carSlots[index];
    const bool timely =
        race.startTick > 0 && race.tick <= race.startTick + kLateLaunchTicks && car.revvingTicks <= kEarlyLaunchTicks;
    if (!timely || car.kickTicks > 0 || input.throttle() <= kRevvingThrottle) return;
    giveKick(car, kLaunchSeconds);
    race.report({EventKind::Launch, index});
}

void driveCar(Race& race, int index, const road::Road& road, Input input) {
    Car& car = race.carSlots[index];
    const Body before = car;
    const int chargesBefore = static_cast<int>(car.boostCharge);
    tryLaunch(race, index, input);
    moveCar(car, road, input, {&race, index});
    if (static_cast<int>(car.boostCharge) > chargesBefore) race.report({EventKind::BoostEarned, index});
    keepWithinWalls(race, index, road);
    hitProps(race, index, before, road);
}

}  // namespace

double Car::bestLapTime() const {
    double best = 0;
    for (int number = 0; number < lap; ++number) best = number == 0 ? lapTime(0) : std::min(best, lapTime(number));
    return best;
}

Race startRace(const road::Road& road, const RaceSetup& setup) {
    Race race;
    race.startTick = setup.countdownTicks;
    race.laps = road.closed ? std::clamp(setup.laps, 1, road::kMaxLaps) : 1;
    race.seed = setup.seed;
    race.carCount = std::min(static_cast<int>(setup.grid.size()), kMaxCars);
    for (int slot = 0; slot < race.carCount; ++slot) {
        race.carSlots[slot].handling = setup.grid[slot];
        placeOnGrid(race.carSlots[slot], slot, race.carCount, road);
    }
    spawnTraffic(race, road, setup.traffic);
    return race;
}

void step(Race& race, const road::Road& road, std::span<const Input> inputs) {
    race.eventCount = 0;
    if (!race.started()) {
        countDown(race, inputs);
        ++race.tick;
        return;
    }
    if (race.tick == race.startTick) race.report({EventKind::Go});

    std::array<Body, kMaxCars> before;
    std::copy(race.cars().begin(), race.cars().end(), before.begin());
    moveTraffic(race, road);
    for (int i = 0; i < race.carCount; ++i) driveCar(race, i, road, inputs[i]);
    resolveContacts(race, before, road);
    for (int i = 0; i < race.carCount; ++i) {
        rescueIfStalled(race, i, road);
        keepTime(race, i, before[i].distance, road);
    }
    rankCars(race);
    ++race.tick;
}

std::uint64_t stateHash(const Race& race) {
    road::Hasher hasher;
    hasher.add(race.tick, race.startTick, race.laps, race.seed);
    for (const Car& car : race.cars()) {
        hasher.add(car.distance, car.offset, car.speed, car.steerSpeed, car.shoveSpeed, car.slide, car.slipstream);
        hasher.add(car.boostCharge, car.boostTicks, car.spinTicks, car.shieldTicks, car.contactTicks);
        hasher.add(car.sidewaysSpeed, car.offRoad, car.scrapeSide);
        hasher.add(car.height, car.climb, car.flightTicks, car.slideTicks, car.chain, car.chainTicks, car.flickTicks);
        hasher.add(car.kickTicks, car.slickTicks, car.tumbling, car.tokens);
        for (const Touch& touch : car.touches) hasher.add(touch.ticks, touch.closingSpeed);
        hasher.add(car.lap, car.nextCheckpoint, car.position, car.offRoadTicks, car.collisions);
        for (int number = 0; number < car.lap; ++number) hasher.add(car.lapEnds[number]);
    }
    for (const TrafficVehicle& vehicle : race.traffic()) hasher.add(vehicle.distance, vehicle.offset, vehicle.speed);
    return hasher.value();
}

}  // namespace hairpin::sim
