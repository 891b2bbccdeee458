#include "game/replay/playback.hpp"

#include "game/content/course.hpp"
#include "game/replay/verify.hpp"

namespace hairpin::replay {
namespace {

constexpr int kSnapshotTicks = sim::ticksIn(5);
constexpr int kLongestWait = sim::ticksIn(10);

}  // namespace

Playback::Playback(Replay replay, const std::shared_ptr<const content::Course>& course)
    : replay_(std::move(replay)),
      tape_(replay_),
      shown_(course, replay_.config),
      route_(routeDriven(replay_, *course)),
      keyframes_(replay_, course->routes[route_].level->road, shown_.race()),
      whyInexact_(whyNotRepeatable(replay_, shown_.road())) {
    if (!whyInexact_ && matchesKeyframes(shown_.race())) {
        scout_.emplace(shown_);
        snapshots_.push_back(shown_.snapshot());
        scoutedTicks_ = 0;
    }
    // Keyframes hold no clock or score, so those are shown only if all of the race repeats.
    const bool hasTally = replay_.config.traits().makeRules != nullptr;
    if (hasTally || replay_.rulesVersion != sim::kRulesVersion) {
        scout(replay_.ticks);
        if (!whyInexact_ && scoutedTicks_ < replay_.ticks) whyInexact_ = whyResultDiffers(replay_);
    }
    if (whyInexact_) scoutedTicks_ = -1;
    if (whyInexact_ && hasTally) {
        modes::RaceConfig untimed = replay_.config;
        untimed.mode = modes::Mode::Race;
        shown_ = modes::Contest(course, untimed);
    }
    seek(0);
}

bool Playback::matchesKeyframes(const sim::Race& race) const {
    const int index = keyframeCount(race.tick) - 1;
    const auto sameCar = [&](const CarRecord& record, const sim::Car& car) {
        return record.keyframes[index] == Keyframe::of(car);
    };
    const auto sameVehicle = [&](const TrafficRecord& record, const sim::TrafficVehicle& vehicle) {
        return record.kind == vehicle.kind && record.keyframes[index] == Keyframe::of(vehicle);
    };
    const auto traffic = race.traffic();
    return std::equal(replay_.cars.begin(), replay_.cars.end(), race.cars().begin(), sameCar) &&
           std::equal(replay_.traffic.begin(), replay_.traffic.end(), traffic.begin(), traffic.end(), sameVehicle);
}

void Playback::scout(int ticks) {
    for (; ticks > 0 && scout_ && scoutedTicks_ < replay_.ticks; --ticks) {
        scout_->tick(tape_.at(scout_->race().tick));
        const sim::Race& race = scout_->race();
        if (race.tick % kKeyframeTicks != 0 && race.tick != replay_.ticks) continue;
        if (!matchesKeyframes(race)) {
            scout_.reset();
            return;
        }
        scoutedTicks_ = race.tick;
        if (race.tick % kSnapshotTicks == 0) snapshots_.push_back(scout_->snapshot());
    }
}

bool Playback::scouted(int tick) {
    if (tick > scoutedTicks_ && tick - scoutedTicks_ <= kLongestWait) scout(tick - scoutedTicks_ + kKeyframeTicks);
    return tick <= scoutedTicks_;
}

void Playback::seek(int tick) {
    tick = std::clamp(tick, 0, replay_.ticks);
    exact_ = scouted(tick);
    if (!exact_) {
        shown_.jumpTo({.race = keyframes_.at(tick), .route = route_});
        return;
    }
    shown_.jumpTo(snapshots_[tick / kSnapshotTicks]);
    while (shown_.race().tick < tick) shown_.tick(tape_.at(shown_.race().tick));
}

bool Playback::step() {
    if (ended()) return false;
    const bool known = scouted(tick() + 1);
    if (known && !exact_) seek(tick());
    exact_ = known;
    if (exact_) {
        shown_.tick(tape_.at(tick()));
    } else {
        shown_.adopt(keyframes_.at(tick() + 1));
    }
    return true;
}

std::vector<double> Playback::bestSplits(int car) const {
    const std::optional<std::size_t> lap = replay_.cars[car].bestLap();
    return lap ? keyframes_.splitsOf(car, *lap) : std::vector<double>();
}

}  // namespace hairpin::replay
