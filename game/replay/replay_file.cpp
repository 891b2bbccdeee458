#include "game/replay/replay_file.hpp"

#include <limits>
#include <utility>

#include "game/replay/config_codec.hpp"
#include "game/replay/input_codec.hpp"
#include "game/replay/keyframe_codec.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::replay {
namespace {

constexpr int kAnyNumber = std::numeric_limits<int>::max();
constexpr int kFastestKnock = 1000;

constexpr bool holds(road::Range outer, road::Range inner) {
    return outer.min <= inner.min && outer.max >= inner.max;
}

constexpr const Format& kWritten = kFormats.back();
static_assert(kWritten.mostCars == sim::kMaxCars && kWritten.mostLaps == road::kMaxLaps &&
                  kWritten.mostTraffic == road::kMaxTraffic && kWritten.carChannels == Keyframe::kCarChannels &&
                  kWritten.trafficChannels == Keyframe::kTrafficChannels &&
                  holds(kWritten.topSpeed, sim::kTopSpeedRange) &&
                  holds(kWritten.acceleration, sim::kAccelerationRange) &&
                  holds(kWritten.braking, sim::kBrakingRange) && holds(kWritten.steering, sim::kSteeringRange),
              "a race no longer fits the newest format; add a row to kFormats");

void writeCar(ByteWriter& out, const CarRecord& car) {
    writeInputs(out, car.inputs);
    out.count(car.laps.size());
    for (const Lap& lap : car.laps) {
        out.real(lap.end);
        out.flag(lap.counts);
        out.count(lap.splits.size());
        for (const double split : lap.splits) out.real(split);
    }
    writeKeyframes(out, car.keyframes, Keyframe::kCarChannels);
}

std::vector<Lap> readLaps(ByteReader& in, const Replay& replay) {
    const double latest = (replay.ticks - replay.config.countdownTicks + 1) * sim::kTickSeconds;
    std::vector<Lap> laps(in.count("the number of laps driven", replay.config.laps));
    double start = 0;
    for (Lap& lap : laps) {
        lap.end = in.real("a lap's time", {start + sim::kTickSeconds, latest});
        lap.counts = in.flag("the mark of a lap that counts");
        lap.splits.resize(in.count("the number of splits", road::kMaxPlacements));
        double earliest = 0;
        for (double& split : lap.splits) earliest = split = in.real("a split", {earliest, lap.end - start});
        start = lap.end;
    }
    return laps;
}

void writeKnocks(ByteWriter& out, const std::vector<Knock>& knocks) {
    out.count(knocks.size());
    int tick = 0;
    for (const Knock& knock : knocks) {
        out.integer(knock.tick - std::exchange(tick, knock.tick));
        out.integer(knock.car);
        out.flag(knock.crash);
        out.integer(knock.side);
        out.integer(knock.closingSpeed);
    }
}

std::vector<Knock> readKnocks(ByteReader& in, const Replay& replay) {
    std::vector<Knock> knocks(in.count("the number of knocks", kMaxKnocks));
    int tick = 0;
    for (Knock& knock : knocks) {
        tick += in.integer("the time of a knock", 0, replay.ticks - tick);
        knock = {.tick = tick,
                 .car = in.integer("the car in a knock", 0, static_cast<int>(replay.cars.size()) - 1),
                 .crash = in.flag("the mark of a crash"),
                 .side = in.integer("the side of a knock", -1, 1),
                 .closingSpeed = in.integer("the speed of a knock", -kFastestKnock, kFastestKnock)};
    }
    return knocks;
}

void writeFeats(ByteWriter& out, const std::vector<Feat>& feats) {
    out.count(feats.size());
    int tick = 0;
    for (const Feat& feat : feats) {
        for (const int value :
             {feat.tick - std::exchange(tick, feat.tick), feat.car, feat.kind, feat.index, feat.tenths})
            out.integer(value);
    }
}

std::vector<Feat> readFeats(ByteReader& in, const Replay& replay) {
    std::vector<Feat> feats(in.count("the number of feats", kMaxKnocks));
    int tick = 0;
    for (Feat& feat : feats) {
        tick += in.integer("the time of a feat", 0, replay.ticks - tick);
        feat = {.tick = tick,
                .car = in.integer("the car in a feat", 0, static_cast<int>(replay.cars.size()) - 1),
                .kind = in.integer("a kind of feat", 0, static_cast<int>(Feat::kKinds.size()) - 1),
                .index = in.integer("the detail of a feat", -1, kAnyNumber),
                .tenths = in.integer("the size of a feat", 0, kAnyNumber)};
    }
    return feats;
}

void writeStage(ByteWriter& out, const Replay& replay) {
    out.text(replay.track);
    out.u64(replay.roadHash);
    out.real(replay.roadLength);
    writeConfig(out, replay.config);
    out.integer(replay.ticks);
    out.u64(replay.stateHash);
    out.flag(replay.unbroken);
    for (const CarRecord& car : replay.cars) writeCar(out, car);
    out.count(replay.traffic.size());
    for (const TrafficRecord& vehicle : replay.traffic) {
        out.integer(static_cast<int>(vehicle.kind));
        writeKeyframes(out, vehicle.keyframes, Keyframe::kTrafficChannels);
    }
    writeKnocks(out, replay.knocks);
    writeFeats(out, replay.feats);
}

void readStage(ByteReader& in, const Format& format, Replay& replay) {
    replay.track = in.text("the size of the track", road::kMaxFileBytes);
    replay.roadHash = in.u64();
    replay.roadLength = in.real("the road's length", {road::kMinRoadLength / 2, road::kMaxRoadLength * 2});
    replay.config = readConfig(in, format);
    replay.ticks = in.integer("the length of the race", 0, kMaxTicks);
    replay.stateHash = in.u64();
    replay.unbroken = in.flag("the mark of an unbroken race");
    const int keyframes = keyframeCount(replay.ticks);
    for (const modes::Entrant& entrant : replay.config.grid) {
        CarRecord& car = replay.cars.emplace_back();
        car.inputs = readInputs(in, entrant.player ? replay.ticks : 0);
        car.laps = readLaps(in, replay);
        car.keyframes = readKeyframes(in, keyframes, format.carChannels);
    }
    replay.traffic.resize(in.count("the number of traffic vehicles", format.mostTraffic));
    for (TrafficRecord& vehicle : replay.traffic) {
        vehicle.kind =
            static_cast<sim::TrafficKind>(in.integer("a kind of traffic", 0, static_cast<int>(sim::TrafficKind::Bus)));
        vehicle.keyframes = readKeyframes(in, keyframes, format.trafficChannels);
    }
    replay.knocks = readKnocks(in, replay);
    if (format.feats) replay.feats = readFeats(in, replay);
}

}  // namespace

std::string encodeReplay(const Replay& replay) {
    ByteWriter out;
    out.integer(replay.rulesVersion);
    out.count(1);  // of stages, each on a track of its own
    writeStage(out, replay);
    return seal(out.bytes(), replay.format);
}

std::optional<Replay> decodeReplay(std::string_view bytes, road::Diagnostics& diagnostics) {
    const std::optional<Unsealed> file = unseal(bytes, diagnostics);
    if (!file) return std::nullopt;
    ByteReader in(file->body);
    Replay replay;
    replay.rulesVersion = in.integer("the rules version", 0, kAnyNumber);
    if (in.integer("the number of tracks", 1, kAnyNumber) > 1) {
        diagnostics.error({}, "this replay covers several tracks, and this release plays only one; update Hairpin");
        return std::nullopt;
    }
    readStage(in, kFormats[file->format - 1], replay);
    if (in.remaining() > 0) in.fail("it goes on after its end");
    if (in.ok()) return replay;
    reportDamage(in.problem(), diagnostics);
    return std::nullopt;
}

std::optional<Replay> readReplay(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = road::readBytes(file, diagnostics);
    return bytes ? decodeReplay(*bytes, diagnostics) : std::nullopt;
}

}  // namespace hairpin::replay
