#include "game/modes/contest.hpp"

#include <cassert>
#include <map>

#include "game/ai/car_control.hpp"
#include "game/modes/rival_skill.hpp"

namespace hairpin::modes {
namespace {

/// Catch-up is in full at this gap to the nearest player.
constexpr double kCatchUpGap = 300;
constexpr ai::Skill kSlowingDownLap{.cornering = 0.9, .straights = 0.7, .slides = false, .boosts = false};

/// More than any car covers in a tick.
constexpr double kForkDecidedWithin = 2;

/// Those that the rules have placed come where they were put, and the rest ahead of them in their order on the road.
void rankBy(Tally tally, sim::Race& race) {
    if (tally.out.none()) return;
    tally.settlePlaces(race);
    for (int car = 0; car < race.carCount; ++car) race.carSlots[car].position = tally.places[car];
}

}  // namespace

sim::RaceSetup setupOf(const RaceConfig& config) {
    sim::RaceSetup setup{{}, config.laps, config.traffic, config.seed, config.countdownTicks};
    for (const Entrant& entrant : config.grid) setup.grid.push_back(entrant.handling);
    return setup;
}

Contest::Contest(std::shared_ptr<const content::Course> course, RaceConfig config) : config_(std::move(config)) {
    for (int car = 0; car < std::ssize(config_.grid); ++car) {
        if (config_.grid[car].player) players_.push_back(car);
        meanTopSpeed_ += config_.grid[car].handling.topSpeed / static_cast<double>(config_.grid.size());
    }
    takeCourse(std::move(course));
    previous_ = now_.race = sim::startRace(road(), setupOf(config_));
    if (const auto& rules = surveys_.front().get().rules) now_.tally = rules->start();
    if (!config_.stock()) spoilEveryLap();
}

Contest::Survey Contest::survey(const road::Road& road, const RaceConfig& config, bool withRules) {
    Survey surveyed;
    const auto makeRules = config.traits().makeRules;
    if (makeRules != nullptr && withRules) surveyed.rules = makeRules(road, config);
    std::map<std::array<double, 4>, std::shared_ptr<const ai::RacingPlan>> made;
    for (const Entrant& entrant : config.grid) {
        const sim::Handling& car = entrant.handling;
        auto& plan = made[{car.steering, car.braking, car.looseGrip, car.slideGain}];
        if (!plan) plan = std::make_shared<ai::RacingPlan>(road, car, false);
        surveyed.plans.push_back(plan);
    }
    return surveyed;
}

void Contest::takeCourse(std::shared_ptr<const content::Course> course) {
    if (const auto layItems = config_.traits().layItems; layItems != nullptr && !course->isTour) {
        auto level = std::make_shared<content::Level>(*course->firstLevel());
        layItems(level->road);
        course = content::Course::of(std::move(level));
    }
    surveys_.clear();
    for (const content::CourseRoute& route : course->routes) {
        surveys_.emplace_back([level = route.level, config = config_, withRules = !players_.empty()] {
            return survey(level->road, config, withRules);
        });
    }
    course_ = std::move(course);
    if (now_.route >= surveys_.size()) now_.route = 0;
    surveys_[now_.route].get();
}

std::optional<std::size_t> Contest::otherRoute() const {
    if (players_.empty() || !course_->isTour) return std::nullopt;
    const double distance = now_.race.carSlots[players_.front()].distance;
    const road::Fork* fork = road().forkAt(distance);
    if (fork == nullptr || distance >= fork->nose) return std::nullopt;
    return course_->findRoute(course_->routes[now_.route].sides.substr(0, road().stageAt(distance)) +
                              (fork->side < 0 ? 'R' : 'L'));
}

void Contest::followFork() {
    const std::optional<std::size_t> other = otherRoute();
    if (!other) return;
    surveys_[*other].prepare();
    const sim::Car& car = now_.race.carSlots[players_.front()];
    const road::Fork* fork = road().forkAt(car.distance);
    if (car.distance + kForkDecidedWithin >= fork->nose && (car.offset < 0) != (fork->side < 0)) now_.route = *other;
}

ai::Skill Contest::skillOf(int car) const {
    if (now_.race.carSlots[car].finished) return kSlowingDownLap;

    const double carAdvantage = config_.grid[car].handling.topSpeed / meanTopSpeed_;
    if (!config_.catchUp || players_.empty()) return rivalSkill(config_.grid[car], now_.race.time(), 0, carAdvantage);

    const auto deficitTo = [&](int player) {
        return now_.race.carSlots[player].distance - now_.race.carSlots[car].distance;
    };
    double deficit = deficitTo(players_.front());
    for (const int player : players_) {
        if (std::abs(deficitTo(player)) < std::abs(deficit)) deficit = deficitTo(player);
    }
    return rivalSkill(config_.grid[car], now_.race.time(), std::clamp(deficit / kCatchUpGap, -1.0, 1.0), carAdvantage);
}

void Contest::tick(std::span<const sim::Input> playerInputs) {
    assert(playerInputs.size() >= players_.size());
    followFork();
    const Rules* rules = surveys_[now_.route].get().rules.get();
    std::array<sim::Input, sim::kMaxCars> inputs;
    const sim::Neighbours neighbours(now_.race, road());
    auto nextPlayer = playerInputs.begin();
    for (int car = 0; car < now_.race.carCount; ++car) {
        if (config_.grid[car].player) inputs[car] = *nextPlayer++;
        if (rules != nullptr && car == players_.front()) inputs[car] = rules->limit(inputs[car], now_.tally);
        if (config_.grid[car].player && !now_.race.carSlots[car].finished && !autopilot_[car]) continue;
        inputs[car] = ai::driveRival({now_.race, road(), neighbours, planOf(car), car}, skillOf(car));
    }
    if (rules != nullptr) rules->marshal(now_.race, inputs, now_.tally);
    previous_ = now_.race;
    sim::step(now_.race, road(), inputs);
    if (rules == nullptr) return;
    if (!now_.tally.over) now_.tally.overAt = now_.race.time();
    rules->update(now_.tally, previous_, now_.race, players_.front());
    rankBy(now_.tally, now_.race);
}

void Contest::adopt(const sim::Race& race) {
    previous_ = now_.race;
    now_.race = race;
}

void Contest::spoilLapsUnderWay() {
    for (int car = 0; car < now_.race.carCount; ++car) {
        if (!now_.race.carSlots[car].finished) spoiledLaps_[car].set(now_.race.carSlots[car].lap);
    }
}

void Contest::spoilEveryLap() {
    for (std::bitset<road::kMaxLaps>& laps : spoiledLaps_) laps.set();
}

void Contest::jumpTo(const Snapshot& snapshot) {
    assert(snapshot.route < course_->routes.size());
    now_ = snapshot;
    previous_ = snapshot.race;
}

void Contest::restore(const Snapshot& snapshot) {
    spoilLapsUnderWay();
    jumpTo(snapshot);
    spoilLapsUnderWay();
}

void Contest::changeCourse(std::shared_ptr<const content::Course> course) {
    const road::Road& edited = course->routes[now_.route < course->routes.size() ? now_.route : 0].level->road;
    if (edited.hash != road().hash) {
        sim::moveToRoad(now_.race, road(), edited);
        previous_ = now_.race;
        spoilEveryLap();
    }
    takeCourse(std::move(course));
}

bool Contest::playersFinished() const {
    return now_.tally.over ||
           std::all_of(players_.begin(), players_.end(), [&](int car) { return now_.race.carSlots[car].finished; });
}

}  // namespace hairpin::modes
