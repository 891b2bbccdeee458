#include "game/replay/keyframe_race.hpp"

#include "game/content/course.hpp"
#include "game/sim/slide.hpp"
#include "game/sim/timing.hpp"

namespace hairpin::replay {

using sim::EventKind;

KeyframeRace::KeyframeRace(const Replay& replay, const road::Road& road, const sim::Race& start)
    : replay_(replay), road_(road), start_(start), stretch_(std::clamp(road.length() / replay.roadLength, 0.5, 2.0)) {
    start_.trafficCount = static_cast<int>(replay.traffic.size());
    for (int i = 0; i < start_.trafficCount; ++i) start_.trafficSlots[i].kind = replay.traffic[i].kind;
}

void KeyframeRace::placeCar(sim::Car& car, const CarRecord& record, int tick) const {
    tweenAt(record.keyframes, replay_.ticks, tick).applyTo(car);
    car.distance *= stretch_;
    const double time = (tick - start_.startTick) * sim::kTickSeconds;
    for (const Lap& lap : record.laps) {
        if (lap.end <= time && car.lap < start_.laps) car.lapEnds[car.lap++] = lap.end;
    }
    car.finished = car.lap == start_.laps;
    const std::vector<double>& gates = road_.checkpoints;
    const auto next = std::upper_bound(gates.begin(), gates.end(), car.distance - car.lap * road_.length());
    car.nextCheckpoint = car.finished ? 0 : static_cast<int>(next - gates.begin());
}

double KeyframeRace::splitOf(const CarRecord& record, std::size_t lap, int checkpoint) const {
    if (lap < record.laps.size() && record.laps[lap].splits.size() == road_.checkpoints.size()) {
        return record.laps[lap].splits[checkpoint];
    }
    constexpr int kHalvings = 32;
    const double gate = (static_cast<double>(lap) * road_.length() + road_.checkpoints[checkpoint]) / stretch_;
    double early = 0;
    double late = replay_.ticks;
    for (int i = 0; i < kHalvings; ++i) {
        const double middle = (early + late) / 2;
        (tweenAt(record.keyframes, replay_.ticks, middle).distance() < gate ? early : late) = middle;
    }
    return (late - start_.startTick) * sim::kTickSeconds - record.lapStart(lap);
}

std::vector<double> KeyframeRace::splitsOf(int car, std::size_t lap) const {
    const CarRecord& record = replay_.cars[car];
    std::vector<double> splits(road_.checkpoints.size() + 1, record.lapTime(lap));
    for (std::size_t i = 0; i + 1 < splits.size(); ++i) splits[i] = splitOf(record, lap, static_cast<int>(i));
    return splits;
}

void KeyframeRace::reportProgress(sim::Race& race, int index) const {
    const sim::Car& car = race.carSlots[index];
    sim::Car before = start_.carSlots[index];
    placeCar(before, replay_.cars[index], race.tick - 1);
    if (car.boostTicks > before.boostTicks) race.report({EventKind::Boost, index});
    if (std::floor(car.boostCharge) > std::floor(before.boostCharge)) race.report({EventKind::BoostEarned, index});
    if (car.lap > before.lap) {
        race.report({EventKind::Lap, index, car.lapTime(car.lap - 1), car.lap - 1});
        if (car.finished) race.report({EventKind::Finish, index, car.finishTime()});
    } else if (car.nextCheckpoint > before.nextCheckpoint) {
        const int passed = car.nextCheckpoint - 1;
        race.report({EventKind::Checkpoint, index, splitOf(replay_.cars[index], car.lap, passed), passed});
    }
}

void KeyframeRace::reportKnocks(sim::Race& race) const {
    const std::vector<Knock>& knocks = replay_.knocks;
    auto knock =
        std::partition_point(knocks.begin(), knocks.end(), [&](const Knock& each) { return each.tick < race.tick; });
    for (; knock != knocks.end() && knock->tick == race.tick; ++knock) {
        race.report({knock->crash ? EventKind::Crash : EventKind::Bump, knock->car,
                     static_cast<double>(knock->closingSpeed), knock->side});
    }
}

void KeyframeRace::reportFeats(sim::Race& race) const {
    auto feat = std::ranges::lower_bound(replay_.feats, race.tick - sim::Fallen::kTicks, {}, &Feat::tick);
    for (; feat != replay_.feats.end() && feat->tick <= race.tick; ++feat) {
        const EventKind kind = Feat::kKinds[feat->kind];
        const bool graded = kind == EventKind::SlideGrade || kind == EventKind::Kick;
        // The road may have been edited since, and the file may be anyone's.
        if (kind == EventKind::Item && (feat->index < 0 || feat->index >= std::ssize(road_.items))) continue;
        if (graded && (feat->index < 1 || feat->index > std::ssize(sim::kSlideGradeTicks))) continue;
        if (kind == EventKind::Item && road_.items[feat->index].kind == road::ItemKind::Cones)
            race.scatter(feat->index, feat->tick - 1);
        if (feat->tick == race.tick) race.report({kind, feat->car, feat->tenths / 10.0, feat->index});
    }
}

sim::Race KeyframeRace::at(int tick) const {
    sim::Race race = start_;
    race.tick = tick;
    for (int i = 0; i < race.carCount; ++i) placeCar(race.carSlots[i], replay_.cars[i], tick);
    for (int i = 0; i < race.trafficCount; ++i) {
        tweenAt(replay_.traffic[i].keyframes, replay_.ticks, tick).applyTo(race.trafficSlots[i]);
        race.trafficSlots[i].distance *= stretch_;
    }
    sim::rankCars(race);
    if (tick == 0) return race;

    const int ticksLeft = race.startTick - (tick - 1);
    if (ticksLeft >= 0 && ticksLeft % sim::kTicksPerSecond == 0) {
        race.report({ticksLeft == 0 ? EventKind::Go : EventKind::Countdown, 0, ticksLeft * sim::kTickSeconds});
    }
    for (int i = 0; i < race.carCount; ++i) reportProgress(race, i);
    reportKnocks(race);
    reportFeats(race);
    return race;
}

std::size_t routeDriven(const Replay& replay, const content::Course& course) {
    const std::vector<Keyframe>& keyframes = replay.cars[replay.firstPlayer()].keyframes;
    const std::vector<content::CourseRoute>& routes = course.routes;
    std::size_t route = 0;
    std::string sides;
    while (sides.size() < routes[route].level->road.forks.size()) {
        const double nose = routes[route].level->road.forks[sides.size()].nose;
        const auto past = std::find_if(keyframes.begin() + 1, keyframes.end(),
                                       [=](const Keyframe& each) { return each[Keyframe::Distance] >= nose; });
        if (past == keyframes.end()) break;
        // At the nose the centreline steps to the side that was taken, by more than a car can move between keyframes.
        sides += (*past)[Keyframe::Offset] > (*(past - 1))[Keyframe::Offset] ? 'L' : 'R';
        route = course.findRoute(sides).value_or(route);
    }
    // A recording that ends just short of a nose may already have turned there.
    const auto misfit = [&](std::size_t each) {
        return std::abs(routes[each].level->road.length() - replay.roadLength);
    };
    for (std::size_t other = route + 1; other < routes.size() && routes[other].sides.starts_with(sides); ++other) {
        if (misfit(other) < misfit(route)) route = other;
    }
    return route;
}

}  // namespace hairpin::replay
