#include "game/ai/test_driver.hpp"

#include <utility>

#include "game/ai/car_control.hpp"
#include "game/sim/movement.hpp"

namespace hairpin::ai {
namespace {

/// Fingers don't change keys faster than about twelve times a second.
constexpr int kTicksPerDecision = 10;
/// A key is all or nothing, so it is pressed only for this share of full lock, or this many m/s too fast.
constexpr double kSteerWorthAKey = 0.4;
constexpr double kExcessWorthBraking = 1;
constexpr double kKeyLeadSeconds = 0.06;
constexpr Skill kKeyboardSkill{.cornering = 0.975, .slides = false, .defends = false, .lineShare = 0.7, .jostle = 4};

/// The share of full lock beyond which a bend is slid for the points.
constexpr double kShowySlideLoad = 0.5;
constexpr double kKeyboardSlideLoad = 0.75;

Skill after(Pursuit pursuit, Skill skill) {
    skill.collects = pursuit == Pursuit::Tokens;
    if (pursuit == Pursuit::Slides) skill.slideLoad = kShowySlideLoad;
    return skill;
}

}  // namespace

TestDriver::TestDriver(DriverKind kind, const road::Road& road, const sim::Handling& handling, Assists assists,
                       Pursuit pursuit)
    : kind_(kind), assists_(assists), pursuit_(pursuit), road_(&road), plan_(road, handling, kind == DriverKind::Ai) {}

sim::Input TestDriver::drive(const sim::Race& race, int index) {
    const sim::Neighbours neighbours(race, *road_);
    const Situation situation{race, *road_, neighbours, plan_, index};
    switch (kind_) {
        case DriverKind::Ai: return driveRival(situation, after(pursuit_, {}));
        case DriverKind::Keyboard: return pressKeys(situation);
        case DriverKind::FlatOut: return sim::Input({.steer = driveRival(situation, {}).steer(), .throttle = 1});
        case DriverKind::HandsOff: break;
    }
    return sim::Input({.throttle = 1});
}

sim::Input TestDriver::pressKeys(const Situation& situation) {
    const int tick = situation.race.tick;
    if (tick % kTicksPerDecision == 0) held_ = chooseKeys(situation);
    const sim::Input felt = std::exchange(onTheWay_[tick % kReactionTicks], held_);
    return assist(felt, assists_, situation.race.carSlots[situation.index], *road_, plan_, situation.race.started());
}

/// Like a practised player, it allows for where the keys that it has already pressed will take the car.
sim::Input TestDriver::chooseKeys(const Situation& situation) const {
    sim::Car car = situation.race.carSlots[situation.index];
    for (int ahead = 0; ahead < kReactionTicks && situation.race.started(); ++ahead) {
        const sim::Input keys = onTheWay_[(situation.race.tick + ahead) % kReactionTicks];
        sim::moveCar(car, *road_, assist(keys, assists_, car, *road_, plan_, true));
    }
    Skill skill = after(pursuit_, kKeyboardSkill);
    skill.slides = assists_.slide;
    const Aim aim = chooseAim(situation, car, skill, kReactionTicks * sim::kTickSeconds);
    const double steer = steerTowards(car, *road_, aim.offset, 1, kKeyLeadSeconds);
    const double excess =
        car.speed - (assists_.brake ? aim.amongOthers : std::min(aim.speed, savingSpeed(car, *road_)));
    return sim::Input({.steer = std::abs(steer) > kSteerWorthAKey ? road::sign(steer) : 0,
                       .throttle = excess < 0 && !assists_.throttle ? 1.0 : 0.0,
                       .brake = excess > kExcessWorthBraking ? 1.0 : 0.0,
                       .slide = pursuit_ == Pursuit::Slides && needsSlide(car, *road_, kKeyboardSlideLoad),
                       .boost = excess < 0 && aim.clearAhead && worthBoosting(car, plan_)});
}

}  // namespace hairpin::ai
