#include "game/ai/racecraft.hpp"

#include "road/math/random.hpp"

namespace hairpin::ai {
namespace {

constexpr double kSightAhead = 130;
constexpr double kSightBehind = 30;
constexpr double kSideClearance = 0.55;
constexpr double kNoseClearance = 1.6;
/// A vehicle is in the way once the car would reach it within this long.
constexpr double kPassingSeconds = 1.15;
constexpr double kFollowingBrakes = 26;
constexpr double kDefendingShare = 0.45;

constexpr int kMistakeTicks = sim::ticksIn(3);
constexpr double kMistakeOverspeed = 1.22;

/// A band of the road's width that another vehicle denies to the car's middle.
struct Block {
    double from = 0;
    double to = 0;
    double room = 0;  ///< from nose to tail; negative alongside
    double speed = 0;

    bool covers(double offset) const { return offset > from && offset < to; }
    bool crossedBy(double a, double b) const { return std::max(a, b) > from && std::min(a, b) < to; }
};

struct Surroundings {
    std::array<Block, 12> slots;
    std::size_t count = 0;
    const sim::Body* challenger = nullptr;

    std::span<const Block> blocks() const { return std::span(slots).first(count); }
};

Surroundings lookAround(const Situation& situation, const sim::Car& car, double seconds) {
    Surroundings seen;
    const double advanced = car.distance - situation.race.carSlots[situation.index].distance;
    for (int i = 0; i < situation.neighbours.count() && seen.count < seen.slots.size(); ++i) {
        const double gapNow = situation.neighbours.gap(situation.index, i);
        if (gapNow > kSightAhead || gapNow < -kSightBehind || i == situation.index) continue;
        if (i < situation.race.carCount && !situation.road.closed && situation.race.carSlots[i].finished) continue;
        const sim::Body& other = situation.neighbours.body(i);
        const double gap = gapNow + other.speed * seconds - advanced;
        const double room = std::abs(gap) - car.halfLength - other.halfLength;
        const double closing = car.speed - other.speed;
        if (gap < 0 && room > 0.5) {
            if (closing < 0 && i < situation.race.carCount) seen.challenger = &other;
            continue;
        }
        if (room > 2 * kNoseClearance + std::max(0.0, closing) * kPassingSeconds) continue;
        const double reach = car.halfWidth + other.halfWidth + kSideClearance;
        seen.slots[seen.count++] = {other.offset - reach, other.offset + reach, gap < 0 ? -1 : room, other.speed};
    }
    return seen;
}

/// The place across the road that is nearest the wanted one, free, and reachable without crossing a car alongside.
double findGap(const Surroundings& seen, double from, double wanted, double halfWidth) {
    double best = from;
    double bestCost = 1e9;
    const auto consider = [&](double offset) {
        if (std::abs(offset) > halfWidth + 0.3) return;
        double cost = std::abs(offset - wanted) + 1.2 * std::abs(offset - from);
        if (offset == wanted) cost = 0;
        for (const Block& block : seen.blocks()) {
            const double middle = (block.from + block.to) / 2;
            const bool cutsAcross = (offset - middle) * (from - middle) < 0 && block.room < 2 * kNoseClearance;
            if (cutsAcross || block.covers(offset)) cost += 20 + 400 / (4 + std::max(0.0, block.room));
        }
        if (cost >= bestCost) return;
        bestCost = cost;
        best = offset;
    };
    consider(wanted);
    consider(std::clamp(from, -halfWidth, halfWidth));
    for (const Block& block : seen.blocks()) {
        consider(block.from);
        consider(block.to);
    }
    return best;
}

/// A pure function of the race, so rewinding and replaying repeat the same mistakes.
bool makingMistake(const Situation& situation, const Skill& skill) {
    const auto spell = static_cast<std::uint64_t>(situation.race.tick / kMistakeTicks);
    road::Random luck(situation.race.seed ^ (spell * sim::kMaxCars + situation.index) * 0x2545f4914f6cdd1dU);
    return luck.chance(skill.mistakesPerMinute * kMistakeTicks * sim::kTickSeconds / 60);
}

}  // namespace

Aim chooseAim(const Situation& situation, const sim::Car& car, const Skill& skill, double seconds) {
    const double halfWidth = usableHalfWidth(situation.road, car.distance);
    Aim aim{situation.plan.offsetAt(car.distance + 0.1 * car.speed) * skill.lineShare,
            situation.plan.speedAt(car.distance + 0.05 * car.speed) * skill.cornering};
    const bool onStraight = aim.speed > car.handling.topSpeed;
    if (makingMistake(situation, skill)) aim.speed *= kMistakeOverspeed;
    if (skill.straights < 1 && car.boostTicks == 0) {
        aim.speed = std::min(aim.speed, car.handling.topSpeed * skill.straights * (1 + 0.04 * car.slipstream));
    }

    const Surroundings seen = lookAround(situation, car, seconds);
    if (skill.defends && onStraight && seen.challenger != nullptr) {
        aim.offset = road::mix(aim.offset, std::clamp(seen.challenger->offset, -halfWidth, halfWidth), kDefendingShare);
    }
    // Away from the grid in its own column, or the whole field would dive for one line.
    aim.offset = road::mix(std::clamp(car.offset, -halfWidth, halfWidth), aim.offset,
                           road::ramp(situation.race.time(), 1.0, 5.0) * (onStraight ? 1 : 0) + (onStraight ? 0 : 1));
    aim.offset = findGap(seen, car.offset, aim.offset, halfWidth);

    for (const Block& block : seen.blocks()) {
        const double inside = std::min(car.offset - block.from, block.to - car.offset) - kSideClearance;
        if (block.room < 0 || (inside <= 0 && !block.covers(aim.offset))) continue;
        aim.clearAhead = false;
        // No need to brake for what it will have steered round by then.
        const double secondsToClear = 0.15 + inside / (0.5 * car.handling.steering);
        if (!block.covers(aim.offset) && block.room > (car.speed - block.speed) * secondsToClear) continue;
        const double room = block.room - kNoseClearance;
        aim.speed = std::min(aim.speed, block.speed + (room > 0 ? std::sqrt(2 * kFollowingBrakes * room) : room));
    }
    return aim;
}

}  // namespace hairpin::ai
