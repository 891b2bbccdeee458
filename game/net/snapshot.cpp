#include "game/net/snapshot.hpp"
#include "game/sim/air.hpp"

namespace hairpin::net {
namespace {

/// A quantity that is sent as a whole number of steps.
struct Scale {
    double step;
    road::Range range;
};

constexpr road::Range kRaceDistances{-1e4, 1e9};

constexpr Scale kClimb{0.25, {-200, 200}};
constexpr Scale kHeight{0.01, {0, 100}};
constexpr Scale kSidewaysSpeed{0.02, {-500, 500}};
constexpr Scale kSteerSpeed{1, {-60, 60}};
constexpr Scale kSignedShare{1.0 / 63, {-1, 1}};
constexpr Scale kShare{1.0 / 63, {0, 1}};
constexpr Scale kCharge{1.0 / 20, {0, sim::kBoostCharges}};

struct MotionScales {
    Scale gap;
    Scale offset;
    Scale speed;
    Scale sidewaysSpeed;
};
constexpr MotionScales kCarMotion{{0.001, {-2e6, 2e6}}, {0.001, {-100, 100}}, {0.025, {0, 300}}, kSidewaysSpeed};
constexpr MotionScales kTrafficMotion{
    {0.004, {-2e6, 2e6}}, {0.005, {-100, 100}}, {0.025, {-300, 300}}, {0.05, {-500, 500}}};

constexpr int kLongestTimer = sim::ticksIn(10);
/// Another car's timers go in steps of so many ticks, rounded up, which keeps each to a byte.
constexpr int kTimerStep = 7;

/// The layout below is written once, for both directions. This one writes it.
class StateWriter {
public:
    explicit StateWriter(replay::ByteWriter& out) : out_(out) {}

    void real(double value, const Scale& scale, bool exact, double origin = 0) {
        const double held = std::clamp(value - origin, scale.range.min, scale.range.max);
        exact ? out_.real(held) : out_.integer(std::llround(held / scale.step));
    }
    void whole(int value, int least, int most, int origin = 0) {
        out_.integer(std::clamp(value - origin, least, most));
    }
    void timer(int ticks, bool exact) {
        whole(exact ? ticks : (ticks + kTimerStep - 1) / kTimerStep, 0, kLongestTimer);
    }
    void flag(bool value) { out_.flag(value); }
    void input(sim::Input value) { out_.u16(value.bits()); }
    bool present(bool value) {
        out_.flag(value);
        return value;
    }

private:
    replay::ByteWriter& out_;
};

class StateReader {
public:
    explicit StateReader(replay::ByteReader& in) : in_(in) {}

    void real(double& value, const Scale& scale, bool exact, double origin = 0) {
        const auto steps = [&](double amount) { return static_cast<int>(std::llround(amount / scale.step)); };
        value = origin + (exact ? in_.real(kWhat, scale.range)
                                : scale.step * in_.integer(kWhat, steps(scale.range.min), steps(scale.range.max)));
    }
    void whole(int& value, int least, int most, int origin = 0) { value = origin + in_.integer(kWhat, least, most); }
    void timer(int& ticks, bool exact) { ticks = in_.integer(kWhat, 0, kLongestTimer) * (exact ? 1 : kTimerStep); }
    void flag(bool& value) { value = in_.flag(kWhat); }
    void input(sim::Input& value) { value = sim::Input::fromBits(in_.u16()); }
    bool present(bool /*unknown*/) { return in_.flag(kWhat); }

private:
    static constexpr std::string_view kWhat = "a vehicle's state";

    replay::ByteReader& in_;
};

void carryMotion(auto& coder, auto& vehicle, const MotionScales& scales, bool exact, double origin) {
    coder.real(vehicle.distance, scales.gap, false, origin);
    coder.real(vehicle.offset, scales.offset, exact);
    coder.real(vehicle.speed, scales.speed, exact);
    coder.real(vehicle.sidewaysSpeed, scales.sidewaysSpeed, exact);
}

/// Most of the time all of this is zero, and takes one byte.
void carryIncident(auto& coder, auto& car, bool exact) {
    const int timers = car.boostTicks + car.spinTicks + car.shieldTicks + car.kickTicks + car.slickTicks;
    if (!coder.present(exact || timers > 0 || car.offRoad > 0 || car.scrapeSide != 0)) return;
    for (auto* timer : {&car.boostTicks, &car.spinTicks, &car.shieldTicks, &car.kickTicks, &car.slickTicks}) {
        coder.timer(*timer, exact);
    }
    coder.real(car.shoveSpeed, kSteerSpeed, exact);
    coder.real(car.offRoad, kShare, exact);
    coder.whole(car.scrapeSide, -1, 1);
    coder.flag(car.tumbling);
}

void carryFlight(auto& coder, auto& car, bool exact) {
    if (!coder.present(exact || car.height > 0 || car.climb != 0)) return;
    coder.real(car.height, kHeight, exact);
    coder.real(car.climb, kClimb, exact);
    if (exact) coder.timer(car.flightTicks, exact);
}

void carryCar(auto& coder, auto& car, bool exact, double origin) {
    carryMotion(coder, car, kCarMotion, exact, origin);
    coder.input(car.input);
    coder.whole(car.position, 1, sim::kMaxCars);
    coder.real(car.steerSpeed, kSteerSpeed, exact);
    coder.real(car.slide, kSignedShare, exact);
    coder.real(car.slipstream, kShare, exact);
    coder.timer(car.slideTicks, exact);
    carryIncident(coder, car, exact);
    carryFlight(coder, car, exact);
    if (!exact) return;
    for (auto* count : {&car.contactTicks, &car.chain, &car.chainTicks, &car.flickTicks, &car.revvingTicks})
        coder.whole(*count, 0, kLongestTimer);
    coder.whole(car.tokens, 0, kLastTick);
    coder.real(car.boostCharge, kCharge, exact);
    for (auto& touch : car.touches) {
        coder.whole(touch.ticks, 0, kLongestTimer);
        if (touch.ticks > 0) coder.real(touch.closingSpeed, kSidewaysSpeed, exact);
    }
}

/// Cones that stand again take a bit each.
void carryFallen(auto& coder, auto& fallen, int tick) {
    int down = 0;
    for (std::size_t i = 0; i < fallen.size(); ++i) down |= fallen[i].untilTick > tick ? 1 << i : 0;
    coder.whole(down, 0, (1 << fallen.size()) - 1);
    for (std::size_t i = 0; i < fallen.size(); ++i) {
        if ((down >> i & 1) == 0) continue;
        coder.whole(fallen[i].item, 0, kLastTick);
        coder.whole(fallen[i].untilTick, 0, sim::Fallen::kTicks, tick);
    }
}

/// Distances are counted from the player's own car, which keeps them short.
void carryVehicles(auto& coder, auto& snapshot, double origin) {
    int index = 0;
    for (auto& car : snapshot.cars) carryCar(coder, car, index++ == snapshot.ownCar, origin);
    for (auto& vehicle : snapshot.traffic) carryMotion(coder, vehicle, kTrafficMotion, false, origin);
    carryFallen(coder, snapshot.fallen, snapshot.tick);
}

void copyPlace(const sim::Body& from, sim::Body& to) {
    to.distance = from.distance;
    to.offset = from.offset;
    to.speed = from.speed;
}

}  // namespace

Snapshot Snapshot::of(const sim::Race& race, const sim::Race& tickBefore) {
    Snapshot snapshot{.tick = race.tick, .cars = {race.cars().begin(), race.cars().end()}, .fallen = race.fallen};
    for (int i = 0; i < race.trafficCount; ++i) {
        const sim::Body& vehicle = race.trafficSlots[i];
        snapshot.traffic.push_back({vehicle, (vehicle.offset - tickBefore.trafficSlots[i].offset) / sim::kTickSeconds});
    }
    return snapshot;
}

void Snapshot::applyTo(sim::Race& target) const {
    target.tick = tick;
    target.fallen = fallen;
    for (int i = 0; i < target.carCount; ++i) copyMomentary(cars[i], target.carSlots[i]);
    for (int i = 0; i < target.trafficCount; ++i) {
        sim::TrafficVehicle& vehicle = target.trafficSlots[i];
        copyPlace(traffic[i], vehicle);
        vehicle.wantedSpeed = vehicle.speed;
        vehicle.cruiseSpeed = std::abs(vehicle.cruiseSpeed) * (vehicle.oncoming() ? -1 : 1);
    }
}

void copyMomentary(const sim::Car& from, sim::Car& to) {
    sim::Car merged = from;
    merged.handling = to.handling;
    merged.lap = to.lap;
    merged.nextCheckpoint = to.nextCheckpoint;
    merged.finished = to.finished;
    merged.lapEnds = to.lapEnds;
    to = merged;
}

void writeSnapshot(replay::ByteWriter& out, const Snapshot& snapshot) {
    out.integer(snapshot.race);
    out.integer(snapshot.tick);
    out.count(snapshot.cars.size());
    out.count(snapshot.traffic.size());
    out.integer(snapshot.ownCar);
    const double origin = snapshot.cars[snapshot.ownCar].distance;
    out.real(origin);
    StateWriter writer(out);
    carryVehicles(writer, snapshot, origin);
}

Snapshot readSnapshot(replay::ByteReader& in) {
    Snapshot snapshot{.race = in.integer("the race's number", 0, kLastTick),
                      .tick = in.integer("the tick", 0, kLastTick)};
    const int cars = in.integer("the number of cars", 1, sim::kMaxCars);
    snapshot.cars.resize(cars);
    snapshot.traffic.resize(in.count("the amount of traffic", road::kMaxTraffic));
    snapshot.ownCar = in.integer("the player's car", 0, cars - 1);
    StateReader reader(in);
    carryVehicles(reader, snapshot, in.real("the player's distance", kRaceDistances));
    for (int index = 0; index < cars; ++index) {
        sim::Car& car = snapshot.cars[index];
        if (index != snapshot.ownCar && car.height > sim::kSpringTravel) car.flightTicks = 1;
    }
    return snapshot;
}

}  // namespace hairpin::net
