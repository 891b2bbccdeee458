#include "game/world/tyre_effects.hpp"

#include "game/sim/movement.hpp"
#include "game/sim/slide.hpp"

namespace hairpin::world {
namespace {

constexpr double kPuffsPerSecond = 44;
constexpr double kSkidMarkLength = 2.5;
constexpr double kSkidBreak = 8 * kSkidMarkLength;  ///< a car that moves further at once was put there
constexpr double kMarkingSlip = 0.3;
constexpr double kSparkingSpeed = 8;
constexpr int kFaintestPuff = 16;  ///< of 255; a fainter one would cost its pixels and not be seen

/// The middle of the rear axle, which swings out in a slide.
road::Vec2 rearAxle(const Vehicle& vehicle) {
    const double z = vehicle.model->rearAxleZ;
    return {vehicle.distance + z * std::cos(vehicle.pose.yaw), vehicle.offset + z * std::sin(vehicle.pose.yaw)};
}

/// What the tyres throw up; its opacity says how much.
gfx::Color puffColor(const Scene& scene, const sim::Car& car) {
    const road::Segment& segment = scene.road().segmentAt(car.distance);
    const Atmosphere air = scene.themes.airAt(car.distance);
    const gfx::Color smoke = mix(lit(gfx::kWhite, air.sky.light), gfx::kWhite, 0.3F);
    const auto slip = static_cast<float>(sim::tyreSlip(car));
    const auto pace = static_cast<float>(road::ramp(car.speed, 3.0, 25.0));
    if (car.height > 0.3) return faded(smoke, 0);
    if (car.offRoad > 0.2) return faded(air.palette.dust, 0.85F * pace);
    if (segment.surface == road::Surface::Dirt) return faded(air.palette.dust, (0.4F + 0.4F * slip) * pace);
    const bool wet = air.weather == road::Weather::Rain && segment.structure != road::Structure::Tunnel;
    // A slide's smoke takes the colour of its grade.
    const int grade = sim::slideGrade(car);
    if (grade > 0) return faded(mix(smoke, gfx::rgb(kGradeColors[grade - 1]), 0.55F), 0.75F);
    return faded(smoke, std::max(0.7F * slip, wet ? 0.34F * pace : 0));
}

/// Particles keep most of the car's speed: left standing, they would be behind the camera within a few frames.
float trailingSpeed(Effects& effects, const sim::Car& car) {
    return static_cast<float>(car.speed - std::min(0.5 * car.speed, 6.5)) + 1.5F * effects.scatter();
}

void addSpark(Effects& effects, const sim::Car& car, double distance, double offset, int side) {
    const auto away = static_cast<float>(-side);
    effects.add(
        Particle{.distance = distance,
                 .offset = static_cast<float>(offset + side * car.halfWidth) + (side == 0 ? effects.scatter() : 0),
                 .height = 0.4F,
                 .forwards = trailingSpeed(effects, car) - 3,
                 .sideways = away + 4 * effects.scatter(),
                 .upwards = 3.2F + 2.6F * effects.scatter(),
                 .radius = 0.028F,
                 .life = 0.42F,
                 .color = mix(gfx::rgb(0xff9a1f), gfx::rgb(0xfff6c8), 0.5F + effects.scatter() / 2),
                 .spark = true});
}

}  // namespace

void shedPuffs(Effects& effects, const Scene& scene, const sim::Car& car, const Vehicle& vehicle, double seconds,
               double& due) {
    const gfx::Color color = puffColor(scene, car);
    const road::Vec2 axle = rearAxle(vehicle);
    for (due += seconds * kPuffsPerSecond; due >= 2; due -= 2) {
        for (const float wheel : {-1.0F, 1.0F}) {
            if (car.scrapeSide != 0 && car.speed > kSparkingSpeed) {
                for (const double along : {-1.2, 0.6}) {
                    addSpark(effects, car, vehicle.distance + along, vehicle.offset, car.scrapeSide);
                }
            }
            if (color.a < kFaintestPuff) continue;
            effects.add(Particle{.distance = axle.x - 0.4 + 0.2 * effects.scatter(),
                                 .offset = static_cast<float>(axle.y) + wheel * vehicle.model->halfTrack,
                                 .height = 0.16F,
                                 .forwards = trailingSpeed(effects, car),
                                 .sideways = 0.6F * static_cast<float>(car.sidewaysSpeed - 3 * car.slide) +
                                             0.6F * wheel + 0.7F * effects.scatter(),
                                 .upwards = 1.1F + 0.5F * effects.scatter(),
                                 .radius = 0.22F,
                                 .growth = 1.2F + 0.3F * effects.scatter(),
                                 .life = 0.5F,
                                 .color = color});
        }
    }
}

void leaveSkidMarks(Effects& effects, const sim::Car& car, const Vehicle& vehicle, std::optional<road::Vec2>& from) {
    const double slip = sim::tyreSlip(car);
    const road::Vec2 axle = rearAxle(vehicle);
    if (slip < kMarkingSlip || (from && std::abs(axle.x - from->x) > kSkidBreak)) return from.reset();
    if (from && axle.x - from->x < kSkidMarkLength) return;
    for (const double wheel : {-1, 1}) {
        const road::Vec2 aside{0, wheel * vehicle.model->halfTrack};
        if (from) effects.add(SkidMark{*from + aside, axle + aside, static_cast<float>(0.32 * slip)});
    }
    from = axle;
}

void burstOfSparks(Effects& effects, const sim::Car& car, int side, double force) {
    for (int spark = 0; spark < static_cast<int>(6 + 22 * force); ++spark) {
        addSpark(effects, car, car.distance + effects.scatter(), car.offset, side);
    }
}

void burstOfItem(Effects& effects, const Scene& scene, const sim::Car& car, road::ItemKind kind) {
    const bool splash = kind == road::ItemKind::Puddle;
    if (!splash && kind != road::ItemKind::Token) return;
    const gfx::Color water =
        faded(mix(lit(gfx::kWhite, scene.themes.airAt(car.distance).sky.light), gfx::rgb(0xbfe4ff), 0.5F), 0.8F);
    for (int drop = 0; drop < (splash ? 22 : 8); ++drop) {
        const float side = drop % 2 == 0 ? -1 : 1;
        effects.add(Particle{.distance = car.distance + 1.5 * effects.scatter(),
                             .offset = static_cast<float>(car.offset) + side * (splash ? 1 : 0.3F),
                             .height = static_cast<float>(car.height) + (splash ? 0.2F : 1.3F),
                             .forwards = trailingSpeed(effects, car) + (splash ? 0 : 6),
                             .sideways = side * (3 + 2.5F * effects.scatter()),
                             .upwards = 3.5F + 2 * effects.scatter(),
                             .radius = splash ? 0.2F : 0.04F,
                             .growth = splash ? 0.7F : 0,
                             .life = 0.45F,
                             .color = splash ? water : gfx::rgb(0xffe24a),
                             .spark = !splash});
    }
}

}  // namespace hairpin::world
