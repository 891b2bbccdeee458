#include "game/world/wreckage.hpp"

#include "game/world/art_painter.hpp"
#include "game/world/item_painter.hpp"

namespace hairpin::world {
namespace {

constexpr float kFlyingGravity = 15;
constexpr float kBounce = 0.4F;
constexpr int kDownTicks = sim::ticksIn(20);
constexpr int kTakenTicks = sim::ticksIn(1);
constexpr double kLeastKnockingSpeed = 6;
/// Scenery stands a little way behind the rail or the verge that stops a car, and must still be seen to be hit.
constexpr double kKnockingReach = 0.7;

}  // namespace

bool Wreckage::isAmong(const Absences& absences, int index, int car) {
    return std::ranges::any_of(absences, [=](const Absence& each) { return each.index == index && each.car == car; });
}

void Wreckage::add(Absences& absences, Absence absence) {
    *std::ranges::min_element(absences, {}, &Absence::untilTick) = absence;
}

/// It keeps most of the car's speed: left behind, it would pass the camera before it was seen.
void Wreckage::fling(Flying piece, const sim::Car& car) {
    const auto between = [this](double low, double high) { return static_cast<float>(random_.between(low, high)); };
    const auto force = static_cast<float>(road::ramp(car.speed, -90.0, 50.0));
    piece.forwards = static_cast<float>(car.speed) + between(-3, 9) * force;
    piece.sideways = (2 * (piece.offset - static_cast<float>(car.offset)) + between(-4, 4)) * force;
    // A sign leaves the road, where it would hide the way out.
    if (piece.shape == Flying::Shape::Picture) piece.sideways = std::copysign(between(6, 10), piece.offset);
    piece.upwards = between(4, 9.5) * force;
    piece.turning = between(5, 13) * (piece.sideways < 0 ? -force : force);
    piece.life = between(1.4, 2);
    flying_[nextFlying_++ % flying_.size()] = piece;
}

void Wreckage::shed(const sim::Car& car, gfx::Color paint, double force) {
    const std::array colors{paint, shaded(paint, -0.35F), gfx::rgb(0x20222c), paint, gfx::rgb(0xcfeaff)};
    for (int shard = 0; shard < static_cast<int>(22 * force); ++shard) {
        fling({.distance = car.distance + random_.between(-1, 2),
               .offset = static_cast<float>(car.offset + random_.between(-1, 1)),
               .height = static_cast<float>(car.height + 0.6),
               .size = static_cast<float>(random_.between(0.12, 0.42)),
               .color = colors[shard % colors.size()]},
              car);
    }
}

bool Wreckage::knockDownScenery(const Scene& scene, const sim::Car& car, int tick) {
    if (car.speed < kLeastKnockingSpeed || car.airborne()) return false;
    const double place = scene.road().wrap(car.distance);
    bool knocked = false;
    auto piece = std::ranges::lower_bound(scene.placements, place - car.halfLength, {}, &Placement::distance);
    for (; piece != scene.placements.end() && piece->distance < place + car.halfLength; ++piece) {
        if (!piece->loose) continue;
        const double half = (piece->artwork->right - piece->artwork->left) * std::abs(piece->width) / 2;
        const auto index = static_cast<int>(piece - scene.placements.begin());
        if (std::abs(piece->offset - car.offset) > car.halfWidth + std::min(half, 1.0) + kKnockingReach ||
            isDown(index))
            continue;
        add(down_, {index, 0, tick, tick + kDownTicks});
        fling({.shape = Flying::Shape::Picture,
               .distance = car.distance + car.halfLength,
               .offset = piece->offset,
               .size = piece->height,
               .artwork = piece->artwork},
              car);
        knocked = true;
    }
    return knocked;
}

std::uint32_t Wreckage::note(const Scene& scene, const sim::Race& race) {
    for (const sim::Event& event : race.events()) {
        if (event.kind != sim::EventKind::Item) continue;
        const road::Item& item = scene.road().items[event.index];
        const sim::Car& car = race.carSlots[event.car];
        if (item.kind == road::ItemKind::Token)
            add(taken_, {event.index, event.car, race.tick, race.tick + kTakenTicks});
        if (item.kind != road::ItemKind::Cones) continue;
        forEachCone(item, [&](double offset) {
            fling({.shape = Flying::Shape::Cone,
                   .distance = car.distance + car.halfLength,
                   .offset = static_cast<float>(offset)},
                  car);
        });
    }
    std::uint32_t knockers = 0;
    for (int car = 0; car < race.carCount; ++car)
        knockers |= knockDownScenery(scene, race.carSlots[car], race.tick) ? 1U << car : 0;
    return knockers;
}

void Wreckage::advance(const sim::Race& race, double seconds) {
    for (Absences* absences : {&down_, &taken_}) {
        for (Absence& each : *absences) {
            if (race.tick < each.fromTick || race.tick >= each.untilTick) each = {};
        }
    }
    for (std::size_t i = 0; i < race.fallen.size(); ++i)
        scattered_[i].index = race.fallen[i].untilTick > race.tick ? race.fallen[i].item : -1;
    const auto step = static_cast<float>(seconds);
    for (Flying& piece : flying_) {
        if (piece.life <= 0) continue;
        piece.life -= step;
        piece.distance += piece.forwards * step;
        piece.offset += piece.sideways * step;
        piece.height += (piece.upwards - kFlyingGravity * step / 2) * step;
        piece.upwards -= kFlyingGravity * step;
        piece.turn += piece.turning * step;
        piece.forwards *= std::exp(-0.45F * step);
        if (piece.height >= 0) continue;
        piece.height = 0;
        for (float* speed : {&piece.forwards, &piece.sideways, &piece.turning}) *speed *= 1 - kBounce;
        piece.upwards *= -kBounce;
    }
}

void paintFlying(const Shot& shot, const Flying& piece, double distance) {
    const road::Projected at = shot.view.project(distance);
    const gfx::Point foot = pointAt(at, piece.offset, piece.height + shot.land().surfaceAt(distance, piece.offset));
    // It shrinks away at the end, and before it can fill the lens.
    const float scale =
        static_cast<float>(at.scale * road::ramp(at.depth, 2.0, 5.0)) * piece.size * road::ramp(piece.life, 0.0F, 0.2F);
    const gfx::Point right{std::cos(piece.turn), std::sin(piece.turn)};
    if (piece.shape == Flying::Shape::Cone) return paintCone(shot, foot, scale, piece.turn, at.depth);
    if (piece.shape == Flying::Shape::Picture) {
        return paintTurned(shot.list, *piece.artwork, foot, right * scale,
                           {shot.air().sky.haze, shot.air().hazeAt(at.depth), shot.presence(at.depth)});
    }
    const gfx::Point across = gfx::Point{right.y, -right.x} * (0.7F * scale * std::cos(2 * piece.turn));
    shot.list.quad(foot - right * scale, foot + across, foot + right * scale + across * 0.4F, foot - across,
                   faded(shaded(piece.color, 0.2F * right.x), shot.presence(at.depth)));
}

}  // namespace hairpin::world
