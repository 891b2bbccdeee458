#include "game/sim/item_contact.hpp"

#include "game/sim/movement.hpp"
#include "road/build/items.hpp"

namespace hairpin::sim {
namespace {

using road::ItemKind;

constexpr int kPadTicks = ticksIn(1.1);
constexpr double kPadShove = 5;
constexpr double kSpeedAfterPuddle = 0.87;
constexpr double kSpeedAfterCones = 0.94;
constexpr double kChargePerToken = 0.05;

constexpr double kConeHeight = 0.8;
/// Tokens can be taken in flight, so that a row may lead over a jump.
constexpr double kTokenReach = 6;
/// The share of a car's width that does not count, so that a near miss looks like one.
constexpr double kForgivenWidth = 0.35;

bool overlaps(const Body& body, const road::Item& item, double itemDistance) {
    const bool wanted = item.kind == ItemKind::Token || item.kind == ItemKind::BoostPad;
    return std::abs(body.distance - itemDistance) < item.halfLength + body.halfLength &&
           std::abs(body.offset - item.offset) < item.halfWidth + body.halfWidth * (wanted ? 1 : 1 - kForgivenWidth);
}

/// False if the car passes it untouched.
bool takeEffect(Car& car, ItemKind kind, int item, Race* race) {
    const double reach = kind == ItemKind::Token ? kTokenReach : kind == ItemKind::Cones ? kConeHeight : kSpringTravel;
    if (car.height > reach) return false;
    switch (kind) {
        case ItemKind::Ramp: break;
        case ItemKind::BoostPad:
            if (car.spinTicks > 0) return false;
            if (car.boostTicks == 0) car.speed += kPadShove;
            car.boostTicks = std::max(car.boostTicks, kPadTicks);
            break;
        case ItemKind::Oil: car.slickTicks = kSlickTicks; break;
        case ItemKind::Puddle: car.speed *= road::mix(kSpeedAfterPuddle, 1.0, car.handling.looseGrip); break;
        case ItemKind::Cones:
            if (race == nullptr || race->hasFallen(item)) return false;
            race->scatter(item, race->tick);
            car.speed *= kSpeedAfterCones;
            break;
        case ItemKind::Token:
            if (!car.finished) ++car.tokens;
            earnBoost(car, kChargePerToken);
            break;
    }
    return true;
}

}  // namespace

Footing meetItems(Car& car, const Body& before, const road::Road& road, Reporter report) {
    const double reach = road::kLongestItem / 2 + car.halfLength;
    Footing footing;
    forEachItemBetween(road, car.distance - reach, car.distance + reach, [&](int index, double distance) {
        const road::Item& item = road.items[index];
        if (item.kind == ItemKind::Ramp) {
            const Footing onRamp = footingOn(item, distance, car.distance, car.offset);
            if (onRamp.height > footing.height) footing = onRamp;
        }
        // A token is taken at its middle, which no car passes twice.
        const bool meets = item.kind == ItemKind::Token ? before.distance < distance && car.distance >= distance
                                                        : !overlaps(before, item, distance);
        if (meets && overlaps(car, item, distance) && takeEffect(car, item.kind, index, report.race))
            report(EventKind::Item, 0, index);
    });
    return footing;
}

}  // namespace hairpin::sim
