#include "game/sim/timing.hpp"

namespace hairpin::sim {
namespace {

constexpr int kGettingGoingTicks = ticksIn(5);

bool beats(const Car& car, const Car& other) {
    if (car.finished != other.finished) return car.finished;
    return car.finished ? car.finishTime() < other.finishTime() : car.distance > other.distance;
}

}  // namespace

void keepTime(Race& race, int index, double distanceBefore, const road::Road& road) {
    Car& car = race.carSlots[index];
    if (car.finished) return;
    ++car.drivenTicks;
    if (car.offRoad > 0.5) ++car.offRoadTicks;
    if (car.input.brake() > 0) ++car.brakingTicks;
    if (car.airborne()) ++car.airTicks;
    car.slowestSpeed = car.drivenTicks <= kGettingGoingTicks ? car.speed : std::min(car.slowestSpeed, car.speed);

    while (!car.finished) {
        const bool endsLap = car.nextCheckpoint >= static_cast<int>(road.checkpoints.size());
        const double gate = car.lap * road.length() + (endsLap ? road.length() : road.checkpoints[car.nextCheckpoint]);
        if (car.distance < gate) return;
        const double shareOfTick =
            gate > distanceBefore ? (gate - distanceBefore) / (car.distance - distanceBefore) : 0;
        const double time = race.time() + shareOfTick * kTickSeconds;
        const double intoLap = time - car.lapStart(car.lap);
        if (!endsLap) {
            race.report({EventKind::Checkpoint, index, intoLap, car.nextCheckpoint++});
            continue;
        }
        race.report({EventKind::Lap, index, intoLap, car.lap});
        car.lapEnds[car.lap++] = time;
        car.nextCheckpoint = 0;
        car.finished = car.lap == race.laps;
        if (car.finished) race.report({EventKind::Finish, index, time});
    }
}

void rankCars(Race& race) {
    const std::span<Car> cars = race.cars();
    for (Car& car : cars) car.position = 1;
    for (std::size_t i = 0; i < cars.size(); ++i) {
        for (std::size_t k = i + 1; k < cars.size(); ++k) ++(beats(cars[k], cars[i]) ? cars[i] : cars[k]).position;
    }
}

}  // namespace hairpin::sim
