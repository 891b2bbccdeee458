#include "game/replay/ghost.hpp"

namespace hairpin::replay {

std::optional<Ghost> Ghost::ofBestLap(const Replay& replay) {
    if (replay.cars.empty() || !replay.config.grid[replay.firstPlayer()].player) return std::nullopt;
    if (replay.stock() == false) return std::nullopt;
    const std::optional<std::size_t> best = replay.cars[replay.firstPlayer()].bestLap();
    if (!best) return std::nullopt;
    return Ghost(replay, *best);
}

Ghost::Ghost(const Replay& replay, std::size_t lap)
    : entrant_(replay.config.grid[replay.firstPlayer()]),
      roadHash_(replay.roadHash),
      startDistance_(static_cast<double>(lap) * replay.roadLength) {
    const CarRecord& car = replay.cars[replay.firstPlayer()];
    splits_ = car.laps[lap].splits;
    splits_.push_back(car.lapTime(lap));

    const auto tickOf = [&](double time) { return replay.config.countdownTicks + time * sim::kTicksPerSecond; };
    const int final = static_cast<int>(car.keyframes.size()) - 1;
    const int first = std::min(static_cast<int>(tickOf(car.lapStart(lap))) / kKeyframeTicks, final);
    const int last = std::min(static_cast<int>(tickOf(car.laps[lap].end)) / kKeyframeTicks + 1, final);
    keyframes_.assign(car.keyframes.begin() + first, car.keyframes.begin() + last + 1);
    ticks_ = std::max(0, std::min(last * kKeyframeTicks, replay.ticks) - first * kKeyframeTicks);
    startTick_ = tickOf(car.lapStart(lap)) - first * kKeyframeTicks;
}

std::optional<Ghost::Pose> Ghost::at(double secondsIntoLap) const {
    const bool onTheLap = secondsIntoLap >= 0 && secondsIntoLap <= lapTime();
    if (!onTheLap) return std::nullopt;
    const Tween tween = tweenAt(keyframes_, ticks_, startTick_ + secondsIntoLap * sim::kTicksPerSecond);
    return Pose{.distance = tween.distance() - startDistance_,
                .offset = tween.offset(),
                .speed = tween.linear(Keyframe::Speed),
                .sidewaysSpeed = tween.linear(Keyframe::SidewaysSpeed),
                .slide = tween.linear(Keyframe::Slide),
                .height = tween.linear(Keyframe::Height),
                .braking = tween.nearest(Keyframe::Brake) > 0,
                .boosting = tween.nearest(Keyframe::Boosting) > 0};
}

std::string whyNoGhost(const Replay& replay) {
    return replay.stock() == false ? "a car in it was modified" : "it has no whole lap that counts";
}

}  // namespace hairpin::replay
