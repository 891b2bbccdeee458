#include "game/world/race_animator.hpp"

#include <numbers>

#include "game/sim/item_contact.hpp"
#include "game/sim/movement.hpp"
#include "game/world/tyre_effects.hpp"

namespace hairpin::world {
namespace {

using road::ramp;

constexpr std::array<std::uint32_t, 8> kTrafficPaints{0xe9e6dc, 0x5d86b8, 0xd9a441, 0x7fa88a,
                                                      0xb9564a, 0x8d93a3, 0x4f9fae, 0xcfd6dd};

constexpr double kSteeringYaw = 0.21;
constexpr double kSlideYaw = 0.36;
constexpr double kSpringStiffness = 130;
constexpr double kSpringDamping = 9;
constexpr double kSpringStep = 1.0 / 240;
constexpr double kMostSpring = 0.16;
constexpr double kHardShove = 9;
/// A tumble is two rolls and two bounces, in this share of the time, and then the car slides to rest.
constexpr double kRollingShare = 0.75;
constexpr double kTumbleHeight = 1.9;

/// Further than any vehicle moves in a tick: it has been put somewhere else.
constexpr double kJump = 20;
constexpr double kBrakeLightPedal = 0.2;  ///< a lighter touch would make them flicker

/// Closes on a target, leaving 1/e of the gap after `lag` seconds.
void follow(double& value, double target, double lag, double seconds) {
    value += (target - value) * (1 - std::exp(-seconds / lag));
}

void interpolate(Vehicle& vehicle, const road::Road& road, const sim::Body& before, const sim::Body& now,
                 double blend) {
    if (std::abs(now.distance - before.distance) > kJump) blend = 1;
    vehicle.distance = road::mix(before.distance, now.distance, blend);
    vehicle.offset = road::mix(before.offset, now.offset + road.sidestepBetween(before.distance, now.distance), blend) -
                     road.sidestepBetween(before.distance, vehicle.distance);
    vehicle.speed = road::mix(before.speed, now.speed, blend);
    constexpr double kWheelRadius = 0.35;
    vehicle.pose.wheelTurn = static_cast<float>(std::fmod(vehicle.distance / kWheelRadius, 2 * std::numbers::pi));
}

/// From -1 to 1, never quite repeating.
double wobble(double seconds, double hertz) {
    const double phase = 2 * std::numbers::pi * hertz * seconds;
    return 0.6 * std::sin(phase) + 0.4 * std::sin(1.73 * phase + 1);
}

}  // namespace

RaceAnimator::RaceAnimator(Garage& garage, const modes::RaceConfig& config, const sim::Race& race)
    : motions_(config.grid.size()), laps_(race.laps) {
    for (const modes::Entrant& entrant : config.grid) {
        vehicles_.push_back(
            {.model = &garage.bodyOfCar(entrant.car, entrant.livery), .look = {.paint = gfx::rgb(entrant.paint)}});
    }
    for (const sim::TrafficVehicle& traffic : race.traffic()) {
        const gfx::Color paint = gfx::rgb(kTrafficPaints[vehicles_.size() % kTrafficPaints.size()]);
        vehicles_.push_back({.model = &garage.bodyOfTraffic(traffic.kind), .look = {.paint = paint}});
    }
    racingVehicles_ = vehicles_.size();
}

std::uint32_t RaceAnimator::noteEvents(const Scene& scene, const sim::Race& race) {
    for (const sim::Event& event : race.events()) {
        Motion& motion = motions_[event.car];
        const sim::Car& car = race.carSlots[event.car];
        if (event.kind == sim::EventKind::Item) burstOfItem(effects_, scene, car, scene.road().items[event.index].kind);
        if (event.kind == sim::EventKind::Landing) {
            const double force = ramp(event.value, -0.5, 1.5);
            motion.jolt = std::max(motion.jolt, (event.index > 0 ? 0.45 : 0.9) * force);
            motion.springSpeed -= 2.5 * force;
            burstOfSparks(effects_, car, 0, force);
        }
        if (event.kind != sim::EventKind::Bump && event.kind != sim::EventKind::Crash) continue;
        const double force = ramp(event.value, -6.0, 40.0);  // from below 0 m/s, so that the lightest touch shows
        motion.jolt = std::max(motion.jolt, force);
        motion.springSpeed += 1.6 * force;
        burstOfSparks(effects_, car, event.index, force);
        if (event.kind != sim::EventKind::Crash) continue;
        motion.spinWay = event.index > 0 ? -1 : 1;
        wreckage_.shed(car, vehicles_[event.car].look.paint, car.tumbling ? 1 : 0.3);
    }
    return wreckage_.note(scene, race);
}

void RaceAnimator::update(const Scene& scene, const RaceMoment& moment, double seconds) {
    seconds_ += seconds;
    vehicles_.resize(racingVehicles_);
    effects_.advance(seconds);
    const sim::Race& race = moment.current;
    wreckage_.advance(race, seconds);
    for (int i = 0; i < race.carCount; ++i) {
        const sim::Car& car = race.carSlots[i];
        interpolate(vehicles_[i], scene.road(), moment.previous.carSlots[i], car, moment.blend);
        animateCar(i, scene.road(), car, seconds);
        animateFlight(i, moment.previous.carSlots[i], car, moment.blend, seconds);
        if (!race.started()) continue;
        shedPuffs(effects_, scene, car, vehicles_[i], seconds, motions_[i].puffsDue);
        leaveSkidMarks(effects_, car, vehicles_[i], motions_[i].skidFrom);
    }
    for (int i = 0; i < race.trafficCount; ++i) {
        const sim::TrafficVehicle& traffic = race.trafficSlots[i];
        Vehicle& vehicle = vehicles_[race.carCount + i];
        interpolate(vehicle, scene.road(), moment.previous.trafficSlots[i], traffic, moment.blend);
        vehicle.look.braking = std::abs(traffic.wantedSpeed) < std::abs(traffic.speed) - 1;
        const double swerve = traffic.shoveSpeed / kHardShove;
        vehicle.pose.yaw =
            static_cast<float>((traffic.oncoming() ? std::numbers::pi : 0) + swerve * (1 - std::abs(swerve) / 2));
        vehicle.pose.roll = static_cast<float>(-0.12 * swerve);
    }
}

void RaceAnimator::updateSprings(Motion& motion, const road::Road& road, const sim::Car& car, double seconds) const {
    constexpr double kSpan = 8;
    const double dip =
        (road.heightAt(car.distance + kSpan) - 2 * road.heightAt(car.distance) + road.heightAt(car.distance - kSpan)) /
        (kSpan * kSpan);
    const double lift = std::clamp(-0.7 * dip * car.speed * car.speed, -14.0, 18.0);
    for (double left = seconds; left > 0; left -= kSpringStep) {
        const double step = std::min(left, kSpringStep);
        motion.springSpeed += (lift - kSpringStiffness * motion.spring - kSpringDamping * motion.springSpeed) * step;
        motion.spring = std::clamp(motion.spring + motion.springSpeed * step, -kMostSpring / 2, kMostSpring);
    }
    const double kerb = sim::onKerb(car, road) ? 0.4 : 0;
    const double wall = car.scrapeSide != 0 ? 0.7 : 0;
    const double dirt = road.segmentAt(car.distance).surface == road::Surface::Dirt ? 0.25 : 0;
    const double rough = car.airborne() ? 0 : std::max({car.offRoad, kerb, wall, dirt});
    follow(motion.rumble, rough * ramp(car.speed, 0.0, 25.0), 0.06, seconds);
    follow(motion.jolt, 0, 0.2, seconds);
}

void RaceAnimator::animateCar(int index, const road::Road& road, const sim::Car& car, double seconds) {
    Motion& motion = motions_[index];
    Vehicle& vehicle = vehicles_[index];
    const double steering = car.steerSpeed / car.handling.steering;
    const double load = sim::driftSpeed(car.speed, sim::pullAt(road, car.distance)) / car.handling.steering;
    const double moving = ramp(car.speed, 0.0, 10.0);
    const double pull = car.input.throttle() * ramp(car.speed, car.handling.topSpeed, 0.0) + motion.rush;
    follow(motion.yaw, kSteeringYaw * steering + kSlideYaw * car.slide, 0.1, seconds);
    follow(motion.lean, std::clamp(0.5 * steering + 0.5 * load, -1.3, 1.3), 0.14, seconds);
    follow(motion.squat, (0.5 * pull - car.input.brake()) * moving, 0.12, seconds);
    follow(motion.cameraLag, 0.55 * std::clamp(car.sidewaysSpeed / car.handling.steering, -1.5, 1.5), 0.25, seconds);
    follow(motion.rush, car.boostTicks > 0 ? 1 : std::max(0.3 * car.slipstream, 0.7 * motion.kick),
           car.boostTicks + car.kickTicks > 0 ? 0.2 : 0.5, seconds);
    updateSprings(motion, road, car, seconds);

    const double spinLeft = car.tumbling ? 0 : car.spinLeft();
    const double slick = 0.45 * std::sin(3 * std::numbers::pi * car.slickTicks / sim::kSlickTicks);
    follow(motion.kick, car.kickTicks > 0 ? car.input.throttle() : 0, 0.08, seconds);
    const double tremble = wobble(seconds_ + index, 11) * (0.035 * motion.rumble + 0.004 * moving);
    vehicle.pose.yaw =
        static_cast<float>(motion.yaw + slick - motion.spinWay * 2 * std::numbers::pi * spinLeft * spinLeft);
    vehicle.pose.roll = static_cast<float>(-0.05 * motion.lean + 0.03 * motion.rumble * wobble(seconds_ + index, 7));
    vehicle.pose.pitch = static_cast<float>(0.03 * motion.squat);
    vehicle.pose.bounce = static_cast<float>(motion.spring + tremble);
    vehicle.pose.steer = static_cast<float>(0.4 * (car.input.steer() * (1 - moving) + steering) - 0.8 * car.slide);
    vehicle.look.braking = car.input.brake() > kBrakeLightPedal;
    const double flicker = options.flashes ? 0.25 * wobble(seconds_ + index, 17) : 0;
    const double fire = car.boostTicks > 0 ? motion.rush : car.kickTicks > 0 ? 0.7 * motion.kick : 0;
    vehicle.look.flame = static_cast<float>(fire * (1.2 + flicker));
    vehicle.look.opacity = car.shieldTicks > 0 && car.spinTicks == 0 ? 0.6F : 1;
}

void RaceAnimator::animateFlight(int index, const sim::Car& before, const sim::Car& car, double blend, double seconds) {
    Motion& motion = motions_[index];
    CarPose& pose = vehicles_[index].pose;
    const double height = road::mix(before.height, car.height, blend);
    follow(motion.tilt, std::clamp(1.5 * car.climb / std::max(car.speed, 25.0), -0.2, 0.26),
           car.airborne() ? 0.14 : 0.05, seconds);
    follow(motion.cameraLift, height, 0.13, seconds);
    const double rolled = car.tumbling ? ramp(1 - car.spinLeft(), 0.0, kRollingShare) : 0;
    const double eased = rolled * (2 - rolled);
    const double bounce = kTumbleHeight * (1 - 0.65 * eased) * std::abs(std::sin(2 * std::numbers::pi * eased));
    pose.lift = static_cast<float>(height + bounce);
    pose.tilt = static_cast<float>(motion.tilt - 0.3 * std::sin(3 * std::numbers::pi * eased));
    pose.flip =
        static_cast<float>(motion.spinWay * 4 * std::numbers::pi * eased + (car.airborne() ? 0.1 * motion.lean : 0));
    pose.yaw += static_cast<float>(0.7 * motion.spinWay * std::sin(std::numbers::pi * eased));
}

Viewpoint RaceAnimator::viewpointOf(const Scene& scene, int car, content::CameraKind kind, bool lookingBack) const {
    const Motion& motion = motions_[car];
    const Vehicle& vehicle = vehicles_[car];
    const double shake = options.shake ? 0.004 * motion.rumble + 0.02 * motion.jolt + 0.0014 * motion.rush : 0;
    const gfx::Point shaken{static_cast<float>(0.6 * shake * wobble(seconds_, 9)),
                            static_cast<float>(shake * wobble(seconds_, 13))};
    return placeCamera(scene,
                       {car, vehicle.distance, vehicle.offset, vehicle.speed, motion.cameraLag, motion.rush,
                        motion.squat, motion.spring, shaken, motion.cameraLift},
                       kind, lookingBack, options);
}

}  // namespace hairpin::world
