#include "game/ai/surroundings.hpp"

namespace hairpin::ai {
namespace {

constexpr double kSightAhead = 150;
constexpr double kTowSight = 50;
constexpr double kSightBehind = 30;
/// A vehicle is in the way once the car would reach it within this long.
constexpr double kPassingSeconds = 1.2;
/// One that the car has pulled out from stays in mind from further off, or the car would duck in and out behind it.
constexpr double kCommitment = 1.8;
/// A car held up counts on going this much faster once it is free.
constexpr double kEagerness = 3;
constexpr double kMirrorSeconds = 0.5;
constexpr double kSwerveSeconds = 0.12;
/// A driver who acts late allows for the vehicle in front slowing by this much meanwhile.
constexpr double kDoubtSpeed = 4;
constexpr double kBoostingRoom = 30;
constexpr double kWidestCoveringMove = 2;

/// It fades in and out, and is over well before the challenger is alongside: a defence, not a swipe.
double coverFor(const sim::Car& car, const sim::Body& challenger, double room) {
    const double nearEnough = road::ramp(room, 25.0, 16.0);
    const double notYetAlongside = road::ramp(room, 3.0, 9.0);
    const double catchingUp = road::ramp(challenger.speed - car.speed, -1.0, 2.0);
    return nearEnough * notYetAlongside * catchingUp *
           std::clamp(challenger.offset - car.offset, -kWidestCoveringMove, kWidestCoveringMove);
}

}  // namespace

Surroundings::Surroundings(const Situation& situation, const sim::Car& car, double pace, double seconds) {
    const sim::Race& race = situation.race;
    const double advanced = car.distance - race.carSlots[situation.index].distance;
    const double hoped = std::clamp(pace, car.speed, car.speed + kEagerness);
    const double doubt = seconds * kDoubtSpeed;
    bool challenged = false;
    situation.neighbours.forEachNear(situation.index, kSightBehind, kSightAhead, [&](int index, double gapNow) {
        const sim::Car* rival = index < race.carCount ? &race.carSlots[index] : nullptr;
        if (rival != nullptr && rival->finished && !situation.road.closed) return;
        const sim::Body& other = situation.neighbours.body(index);
        // Most are far off and no slower, which is quickly seen.
        if (gapNow > kTowSight + advanced && other.speed >= hoped) return;
        const double gap = gapNow + other.speed * seconds - advanced;
        const double room = std::abs(gap) - car.halfLength - other.halfLength;
        const double reach = car.halfWidth + other.halfWidth + kSideClearance;
        const double across = std::abs(other.offset - car.offset);
        const bool inLine = across < reach - kSideClearance;
        if (gap < 0) {
            if (rival != nullptr && !challenged) coveringMove_ = coverFor(car, other, room);
            challenged = challenged || rival != nullptr;
            if (room > (inLine ? 0 : 1 + std::max(0.0, other.speed - car.speed) * kMirrorSeconds)) return;
        } else {
            if (rival != nullptr && !tow_ && room > 2 * kNoseClearance && gap < kTowSight) tow_ = other.offset;
            const double horizon =
                2 * kNoseClearance + doubt + std::max(0.0, hoped - other.speed) * (kPassingSeconds + 2 * seconds);
            queueAhead_ = queueAhead_ || (across < reach && room < horizon + kBoostingRoom);
            if (room > horizon * road::mix(1.0, kCommitment, road::ramp(across, 0.0, reach))) return;
        }
        if (count_ == slots_.size()) return;
        const double swerve = rival != nullptr ? rival->sidewaysSpeed * (kSwerveSeconds + seconds) : 0;
        slots_[count_++] = {other.offset - reach + std::min(0.0, swerve), other.offset + reach + std::max(0.0, swerve),
                            gap < 0 ? -1 : std::max(room - doubt, std::min(room, 0.0)), gap, other.speed};
    });
}

}  // namespace hairpin::ai
