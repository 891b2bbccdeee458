#include "game/net/race_view.hpp"

#include <utility>

#include "game/modes/contest.hpp"

namespace hairpin::net {
namespace {

using sim::EventKind;
using sim::kTickSeconds;

/// Within the first gap a vehicle is drawn wholly at the player's time, and beyond the second wholly in the past.
constexpr road::Range kBringForwardGaps{15, 120};
/// A clock that is out runs fast or slow by its error each second, up to a limit. One far out is set.
constexpr double kFastestSlew = 0.1;
constexpr double kLargestDrift = 0.4;
constexpr double kLongestUpdate = 0.25;
constexpr std::size_t kMostRecentSnapshots = 40;
constexpr double kFigureWeight = 0.05;
constexpr double kUnforeseenHitSpeed = 8;

double clockRate(double error) {
    return error < -kLargestDrift ? 0 : 1 + std::clamp(error, -kFastestSlew, kFastestSlew);
}

}  // namespace

RaceView::RaceView(std::shared_ptr<const content::Level> level, Start start)
    : level_(std::move(level)),
      start_(std::move(start)),
      known_(sim::startRace(level_->road, modes::setupOf(start_.config))),
      prediction_(level_->road, known_, start_.car),
      others_(vehicleCount(known_)),
      shown_(known_) {
    Snapshot grid = Snapshot::of(known_, known_);
    remember(grid);
    recent_.push_back(std::move(grid));
}

void RaceView::remember(const Snapshot& snapshot) {
    const double time = snapshot.tick * kTickSeconds;
    auto other = others_.begin();
    for (const sim::Car& car : snapshot.cars)
        (other++)->follower.add(time, motionOf(car, car.sidewaysSpeed, level_->road));
    for (const Snapshot::Traffic& vehicle : snapshot.traffic) {
        const double speed = snapshot.tick < known_.startTick ? 0 : vehicle.speed;
        (other++)->follower.add(time, {{vehicle.offset, vehicle.distance}, {vehicle.sidewaysSpeed, speed}});
    }
}

bool RaceView::receive(const Snapshot& snapshot) {
    if (std::ssize(snapshot.cars) != known_.carCount || std::ssize(snapshot.traffic) != known_.trafficCount)
        return false;
    remember(snapshot);
    double error = 0;
    for (const Other& other : others_) error += other.follower.error() / static_cast<double>(others_.size());
    meanError_ = road::mix(meanError_, error, kFigureWeight);
    if (snapshot.tick <= known_.tick) return true;

    snapshot.applyTo(known_);
    reconciled_ = false;
    recent_.push_back(snapshot);
    if (recent_.size() > kMostRecentSnapshots) recent_.pop_front();
    return true;
}

bool RaceView::receive(const Timing& timing) {
    if (timing.car >= known_.carCount || timing.checkpoint >= std::ssize(level_->road.checkpoints)) return false;
    sim::Car& car = known_.carSlots[timing.car];
    if (car.finished) return false;
    car.nextCheckpoint = timing.checkpoint + 1;
    if (timing.checkpoint != Timing::kLapEnd) {
        pendingEvents_.push_back({EventKind::Checkpoint, timing.car, timing.seconds, timing.checkpoint});
        return true;
    }
    car.lapEnds[car.lap] = timing.seconds;
    pendingEvents_.push_back({EventKind::Lap, timing.car, car.lapTime(car.lap), car.lap});
    car.finished = ++car.lap == known_.laps;
    if (car.finished) pendingEvents_.push_back({EventKind::Finish, timing.car, timing.seconds});
    return true;
}

bool RaceView::receive(const Results& results) {
    std::bitset<sim::kMaxCars + 1> positions;
    for (const Results::Row& row : results.rows) {
        if (std::ssize(row.lapEnds) <= known_.laps) positions.set(row.position);
    }
    if (std::ssize(results.rows) != known_.carCount || positions.count() != results.rows.size()) return false;
    auto car = shown_.carSlots.begin();
    for (const Results::Row& row : results.rows) {
        car->position = row.position;
        static_cast<sim::Stats&>(*car) = row.stats;
        car->lap = static_cast<int>(row.lapEnds.size());
        car->finished = car->lap == known_.laps;
        std::copy(row.lapEnds.begin(), row.lapEnds.end(), (car++)->lapEnds.begin());
    }
    shown_.eventCount = 0;
    over_ = true;
    return true;
}

void RaceView::reconcile(int tick) {
    const sim::Car& own = prediction_.race().carSlots[start_.car];
    const bool wasTouching = own.contactTicks > 0;
    const bool wasSpinning = own.shieldTicks > 0;
    meanCorrection_ = road::mix(meanCorrection_, prediction_.reconcile(known_, tick), kFigureWeight);
    reconciled_ = true;
    // A hit that was not foreseen is still heard and felt.
    if (!wasSpinning && own.spinTicks > 0) {
        pendingEvents_.push_back({EventKind::Crash, start_.car, own.speed});
    } else if (!wasTouching && own.contactTicks > sim::ticksIn(0.1)) {
        pendingEvents_.push_back({EventKind::Bump, start_.car, kUnforeseenHitSpeed});
    }
}

void RaceView::update(double seconds, double now, const LinkGauge& gauge, Smoothing method, const TickHooks& hooks) {
    const sim::Race& predicted = prediction_.race();
    const int limit = known_.tick + Prediction::kLongestTicks;
    const double target = std::min(gauge.predictedTime(now), limit * kTickSeconds);
    seconds = std::min(seconds, kLongestUpdate);
    const double error = target - ((predicted.tick + tickDue_) * kTickSeconds + seconds);
    if (error > kLargestDrift) {
        reconcile(static_cast<int>(target / kTickSeconds));
    } else {
        if (!reconciled_) reconcile(predicted.tick);
        tickDue_ += seconds * clockRate(error) / kTickSeconds;
    }

    for (; tickDue_ >= 1 && predicted.tick < limit; tickDue_ -= 1) {
        const double drawnError = gauge.drawnTime(now) - tickDue_ * kTickSeconds - drawnTime_;
        drawnTime_ += drawnError > kLargestDrift ? drawnError : kTickSeconds * clockRate(drawnError);
        prediction_.advance(hooks.input ? hooks.input(predicted, start_.car) : sim::Input());
        compose(method);
        if (hooks.show) hooks.show(shown_);
    }
    tickDue_ = std::min(tickDue_, 1.0);
}

Inputs RaceView::recentInputs() const {
    constexpr int kRepeatedTicks = 16;
    Inputs message{start_.race, prediction_.race().tick};
    while (message.firstTick > 0 && message.inputs.size() < kRepeatedTicks) {
        const std::optional<sim::Input> input = prediction_.inputs().at(message.firstTick - 1);
        if (!input) break;
        message.inputs.insert(message.inputs.begin(), *input);
        --message.firstTick;
    }
    return message;
}

void RaceView::compose(Smoothing method) {
    while (recent_.size() > 1 && recent_[1].tick * kTickSeconds <= drawnTime_) recent_.pop_front();
    shown_.tick = prediction_.race().tick;
    for (int index = 0; index < vehicleCount(shown_); ++index) {
        if (index != start_.car) composeOther(index, method);
    }
    sim::Car& own = shown_.carSlots[start_.car];
    copyMomentary(prediction_.race().carSlots[start_.car], own);
    const road::Vec2 place = prediction_.place(start_.car);
    own.offset = place.x;
    own.distance = place.y;

    for (int index = 0; index < shown_.carCount; ++index) {
        const sim::Car& official = known_.carSlots[index];
        sim::Car& car = shown_.carSlots[index];
        car.position = official.position;
        car.nextCheckpoint = official.nextCheckpoint;
        car.finished = official.finished;
        if (std::exchange(car.lap, official.lap) != official.lap) car.lapEnds = official.lapEnds;
    }
    composeEvents();
}

void RaceView::composeOther(int vehicle, Smoothing method) {
    const sim::Race& predicted = prediction_.race();
    Other& other = others_[vehicle];
    other.smoothed = other.follower.follow(drawnTime_, method).place;
    const road::Vec2 present = prediction_.place(vehicle);
    const double gap = std::abs(level_->road.gap(prediction_.place(start_.car).y, present.y));
    const bool hermite = method == Smoothing::Hermite;
    const bool bringForward =
        hermite && !isLeap(present.y - other.smoothed.y, predicted.tick * kTickSeconds - drawnTime_);
    other.nearness = bringForward ? road::smoothstep(road::ramp(gap, kBringForwardGaps.max, kBringForwardGaps.min)) : 0;

    sim::Body& body = vehicleOf(shown_, vehicle);
    const double distanceBefore = body.distance;
    if (vehicle < shown_.carCount) {
        const sim::Car& source = other.nearness > 0.5 ? predicted.carSlots[vehicle] : recent_.front().cars[vehicle];
        copyMomentary(source, shown_.carSlots[vehicle]);
    } else {
        body.speed = vehicleOf(predicted, vehicle).speed;
    }
    const road::Vec2 place = lerp(other.smoothed, present, other.nearness);
    body.offset = place.x;
    body.distance = hermite && body.speed >= 0 && !isLeap(place.y - distanceBefore, 0)
                        ? std::max(place.y, distanceBefore)
                        : place.y;
}

void RaceView::composeEvents() {
    shown_.eventCount = 0;
    for (const sim::Event& event : prediction_.race().events()) {
        const bool serversToSay =
            event.kind == EventKind::Checkpoint || event.kind == EventKind::Lap || event.kind == EventKind::Finish;
        const bool forAll = event.kind == EventKind::Countdown || event.kind == EventKind::Go;
        if (forAll || (!serversToSay && (event.car == start_.car || nearness(event.car) == 1))) shown_.report(event);
    }
    for (const sim::Event& event : pendingEvents_) shown_.report(event);
    pendingEvents_.clear();
}

}  // namespace hairpin::net
