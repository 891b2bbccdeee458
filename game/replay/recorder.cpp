#include "game/replay/recorder.hpp"

namespace hairpin::replay {
namespace {

constexpr int kReservedTicks = sim::ticksIn(15 * 60);
constexpr std::size_t kReservedEvents = 8192;

void addKeyframes(Replay& replay, const sim::Race& race) {
    for (std::size_t i = 0; i < replay.cars.size(); ++i) {
        replay.cars[i].keyframes.push_back(Keyframe::of(race.carSlots[i]));
    }
    for (std::size_t i = 0; i < replay.traffic.size(); ++i) {
        replay.traffic[i].keyframes.push_back(Keyframe::of(race.trafficSlots[i]));
    }
}

void dropLastInputs(std::vector<InputRun>& runs, int ticks) {
    while (ticks > 0 && !runs.empty()) {
        const int dropped = std::min(ticks, runs.back().ticks);
        ticks -= dropped;
        runs.back().ticks -= dropped;
        if (runs.back().ticks == 0) runs.pop_back();
    }
}

template <typename Timed>
void dropAfter(std::vector<Timed>& log, int tick) {
    while (!log.empty() && log.back().tick > tick) log.pop_back();
}

}  // namespace

Recorder::Recorder(const modes::Contest& contest) {
    const sim::Race& race = contest.race();
    replay_.config = contest.config();
    replay_.roadHash = contest.road().hash;
    replay_.cars.resize(race.carCount);
    for (const sim::TrafficVehicle& vehicle : race.traffic()) replay_.traffic.push_back({vehicle.kind, {}});

    for (CarRecord& car : replay_.cars) car.keyframes.reserve(keyframeCount(kReservedTicks));
    for (TrafficRecord& vehicle : replay_.traffic) vehicle.keyframes.reserve(keyframeCount(kReservedTicks));
    for (const int player : contest.players()) replay_.cars[player].inputs.reserve(kReservedTicks);
    replay_.knocks.reserve(kReservedEvents);
    replay_.feats.reserve(2 * kReservedEvents);
    splits_.reserve(kReservedEvents);

    addKeyframes(replay_, race);
    record(contest, {});
}

void Recorder::record(const modes::Contest& contest, std::span<const sim::Input> playerInputs) {
    const int tick = std::min(contest.race().tick, kMaxTicks);
    if (tick <= replay_.ticks) return;
    if (tick > replay_.ticks + 1 || contest.road().hash != replay_.roadHash) replay_.unbroken = false;
    while (replay_.ticks < tick) appendTick(contest, playerInputs);
    noteEvents(contest);
    if (tick == kMaxTicks) atLimit_ = contest.race();
}

void Recorder::appendTick(const modes::Contest& contest, std::span<const sim::Input> playerInputs) {
    for (std::size_t seat = 0; seat < contest.players().size(); ++seat) {
        const sim::Input input = seat < playerInputs.size() ? playerInputs[seat] : sim::Input();
        std::vector<InputRun>& runs = replay_.cars[contest.players()[seat]].inputs;
        if (runs.empty() || runs.back().input != input) runs.push_back({input, 0});
        ++runs.back().ticks;
    }
    if (++replay_.ticks % kKeyframeTicks == 0) addKeyframes(replay_, contest.race());
}

void Recorder::noteEvents(const modes::Contest& contest) {
    const sim::Race& race = contest.race();
    for (const sim::Event& event : race.events()) {
        const bool crash = event.kind == sim::EventKind::Crash;
        const auto feat = std::ranges::find(Feat::kKinds, event.kind);
        if ((crash || event.kind == sim::EventKind::Bump) && replay_.knocks.size() < kMaxKnocks) {
            replay_.knocks.push_back({replay_.ticks, event.car, crash, event.index, static_cast<int>(event.value)});
        } else if (feat != Feat::kKinds.end() && replay_.feats.size() < kMaxKnocks) {
            replay_.feats.push_back({replay_.ticks, event.car, static_cast<int>(feat - Feat::kKinds.begin()),
                                     event.index, static_cast<int>(std::lround(10 * event.value))});
        } else if (event.kind == sim::EventKind::Checkpoint && replay_.config.grid[event.car].player) {
            // One tick can pass the line and a checkpoint, in either order.
            const sim::Car& car = race.carSlots[event.car];
            const int lap = event.index < car.nextCheckpoint ? car.lap : car.lap - 1;
            splits_.push_back({replay_.ticks, event.car, lap, event.value});
        }
    }
}

void Recorder::rewindTo(int tick) {
    tick = std::max(tick, 0);
    if (tick >= replay_.ticks) return;
    const int keyframes = tick / kKeyframeTicks + 1;
    for (CarRecord& car : replay_.cars) {
        dropLastInputs(car.inputs, replay_.ticks - tick);
        car.keyframes.resize(keyframes);
    }
    for (TrafficRecord& vehicle : replay_.traffic) vehicle.keyframes.resize(keyframes);
    dropAfter(replay_.knocks, tick);
    dropAfter(replay_.feats, tick);
    dropAfter(splits_, tick);
    replay_.ticks = tick;
    atLimit_.reset();
}

void Recorder::addResults(Replay& replay, const modes::Contest& contest, const sim::Race& race) const {
    replay.stateHash = sim::stateHash(race);
    for (int car = 0; car < race.carCount; ++car) {
        for (int lap = 0; lap < race.carSlots[car].lap; ++lap) {
            replay.cars[car].laps.push_back({race.carSlots[car].lapEnds[lap], contest.lapCounts(car, lap), {}});
        }
    }
    for (const Split& split : splits_) {
        std::vector<Lap>& laps = replay.cars[split.car].laps;
        if (split.lap < static_cast<int>(laps.size())) laps[split.lap].splits.push_back(split.seconds);
    }
}

Replay Recorder::finish(const modes::Contest& contest) && {
    const sim::Race& race = atLimit_ ? *atLimit_ : contest.race();
    Replay replay = std::move(replay_);
    if (race.tick != replay.ticks || replay.roadHash != contest.road().hash) replay.unbroken = false;
    replay.track = content::courseToToml(*contest.course());
    replay.roadHash = contest.road().hash;
    replay.roadLength = contest.road().length();
    if (replay.ticks % kKeyframeTicks != 0) addKeyframes(replay, race);
    addResults(replay, contest, race);
    return replay;
}

}  // namespace hairpin::replay
