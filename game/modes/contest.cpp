#include "game/modes/contest.hpp"

#include <map>

#include "game/ai/car_control.hpp"
#include "game/content/tour.hpp"

namespace hairpin::modes {
namespace {

/// Catch-up changes only how hard a rival tries, by at most this much talent, at this gap to the nearest player.
constexpr double kCatchUpTalent = 0.1;
constexpr double kCatchUpGap = 300;
constexpr ai::Skill kSlowingDownLap{.cornering = 0.9, .straights = 0.7, .slides = false, .boosts = false};

/// More than any car covers in a tick.
constexpr double kForkDecidedWithin = 2;

/// Everyone tries harder away from the start, so the field strings out before a player can pick it off.
constexpr double kOpeningTalent = 0.38;
constexpr double kOpeningSeconds = 26;

/// Lap times fall smoothly with talent, so that a difficulty means the same on any kind of track.
/// A rival whose top speed is `carAdvantage` times the usual lifts at the same speed as any other of its talent.
ai::Skill skillForTalent(double talent, double carAdvantage) {
    return {.cornering = road::mix(0.7, 1.0, talent),
            .straights = road::mix(0.85, 1.08, talent) / carAdvantage,
            .slides = talent > 0.6,
            .boosts = talent > 0.4,
            .defends = talent > 0.3,
            .mistakesPerMinute = road::mix(2.5, 0.6, talent),
            .lineShare = road::mix(0.45, 1.0, talent),
            .slideShare = road::ramp(talent, 0.6, 1.0),
            .jostle = road::mix(0.45, 0.7, talent)};
}

}  // namespace

sim::RaceSetup setupOf(const RaceConfig& config) {
    sim::RaceSetup setup{{}, config.laps, config.traffic, config.seed, config.countdownTicks};
    for (const Entrant& entrant : config.grid) setup.grid.push_back(entrant.handling);
    return setup;
}

Contest::Contest(std::shared_ptr<const content::Level> level, RaceConfig config) : config_(std::move(config)) {
    for (int car = 0; car < std::ssize(config_.grid); ++car) {
        if (config_.grid[car].player) players_.push_back(car);
        meanTopSpeed_ += config_.grid[car].handling.topSpeed / static_cast<double>(config_.grid.size());
    }
    surveyAll(std::move(level));
    previous_ = race_ = sim::startRace(road(), setupOf(config_));
    if (course().arcadeRules) arcade_ = course().arcadeRules->start();
    if (!config_.stock()) spoilEveryLap();
}

Contest::Course Contest::survey(std::shared_ptr<const content::Level> level) const {
    Course surveyed{std::move(level)};
    const road::Road& road = surveyed.level->road;
    if (config_.mode == Mode::Arcade && !players_.empty())
        surveyed.arcadeRules.emplace(ParTimes(road), config_.difficulty);
    std::map<std::array<double, 4>, std::shared_ptr<const ai::RacingPlan>> made;
    for (const Entrant& entrant : config_.grid) {
        const sim::Handling& car = entrant.handling;
        auto& plan = made[{car.steering, car.braking, car.looseGrip, car.slideGain}];
        if (!plan) plan = std::make_shared<ai::RacingPlan>(road, car, false);
        surveyed.plans.push_back(plan);
    }
    return surveyed;
}

void Contest::surveyAll(std::shared_ptr<const content::Level> level) {
    std::vector<Course> courses;
    const content::Tour* tour = level->tour;
    if (tour == nullptr) courses.push_back(survey(std::move(level)));
    for (std::size_t route = 0; tour != nullptr && route < tour->routes.size(); ++route)
        courses.push_back(survey(tour->levelOf(route)));
    courses_ = std::move(courses);
    if (route_ >= courses_.size()) route_ = 0;
}

void Contest::followFork() {
    if (level().tour == nullptr || players_.empty()) return;
    const sim::Car& car = race_.carSlots[players_.front()];
    const road::Fork* fork = road().forkAt(car.distance);
    if (fork == nullptr || car.distance >= fork->nose || car.distance + kForkDecidedWithin < fork->nose) return;
    if ((car.offset < 0) == (fork->side < 0)) return;
    const std::string sides = level().tour->routes[route_].sides.substr(0, road().stageAt(car.distance));
    route_ = level().tour->findRoute(sides + (car.offset < 0 ? 'L' : 'R')).value_or(route_);
}

ai::Skill Contest::skillOf(int car) const {
    if (race_.carSlots[car].finished) return kSlowingDownLap;
    const double opening = kOpeningTalent * road::ramp(race_.time(), kOpeningSeconds, kOpeningSeconds / 2);
    const double talent = road::mix(config_.grid[car].talent, 1.0, opening);
    const double carAdvantage = config_.grid[car].handling.topSpeed / meanTopSpeed_;
    if (!config_.catchUp || players_.empty()) return skillForTalent(talent, carAdvantage);

    const auto deficitTo = [&](int player) { return race_.carSlots[player].distance - race_.carSlots[car].distance; };
    double deficit = deficitTo(players_.front());
    for (const int player : players_) {
        if (std::abs(deficitTo(player)) < std::abs(deficit)) deficit = deficitTo(player);
    }
    const double effort = std::clamp(deficit / kCatchUpGap, -1.0, 1.0) * kCatchUpTalent;
    return skillForTalent(std::min(talent + effort, 1.0), carAdvantage);
}

void Contest::tick(std::span<const sim::Input> playerInputs) {
    followFork();
    std::array<sim::Input, sim::kMaxCars> inputs;
    const sim::Neighbours neighbours(race_, road());
    auto nextPlayer = playerInputs.begin();
    for (int car = 0; car < race_.carCount; ++car) {
        if (config_.grid[car].player) inputs[car] = *nextPlayer++;
        if (arcade() != nullptr && car == players_.front()) inputs[car] = ArcadeRules::limit(inputs[car], arcade_);
        if (config_.grid[car].player && !race_.carSlots[car].finished && !autopilot_[car]) continue;
        inputs[car] = ai::driveRival({race_, road(), neighbours, planOf(car), car}, skillOf(car));
    }
    previous_ = race_;
    sim::step(race_, road(), inputs);
    if (arcade() != nullptr) course().arcadeRules->update(arcade_, previous_, race_, players_.front(), road());
}

void Contest::adopt(const sim::Race& race) {
    previous_ = race_;
    race_ = race;
}

void Contest::spoilLapsUnderWay() {
    for (int car = 0; car < race_.carCount; ++car) {
        if (!race_.carSlots[car].finished) spoiledLaps_[car].set(race_.carSlots[car].lap);
    }
}

void Contest::spoilEveryLap() {
    for (std::bitset<road::kMaxLaps>& laps : spoiledLaps_) laps.set();
}

void Contest::jumpTo(const Snapshot& snapshot) {
    previous_ = race_ = snapshot.race;
    arcade_ = snapshot.arcade;
    route_ = snapshot.route;
}

void Contest::restore(const Snapshot& snapshot) {
    spoilLapsUnderWay();
    jumpTo(snapshot);
    spoilLapsUnderWay();
}

void Contest::changeLevel(std::shared_ptr<const content::Level> level) {
    if (level->road.hash != road().hash) {
        sim::moveToRoad(race_, road(), level->road);
        previous_ = race_;
        spoilEveryLap();
    }
    surveyAll(std::move(level));
}

bool Contest::playersFinished() const {
    return arcade_.timeUp ||
           std::all_of(players_.begin(), players_.end(), [&](int car) { return race_.carSlots[car].finished; });
}

}  // namespace hairpin::modes
