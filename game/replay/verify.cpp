#include "game/replay/verify.hpp"

#include <fmt/format.h>

#include "game/replay/input_tape.hpp"
#include "game/replay/recorder.hpp"

namespace hairpin::replay {
namespace {

bool sameTimes(const CarRecord& a, const CarRecord& b) {
    return std::equal(a.laps.begin(), a.laps.end(), b.laps.begin(), b.laps.end(),
                      [](const Lap& x, const Lap& y) { return x.end == y.end && x.splits == y.splits; });
}

template <typename Record>
bool sameKeyframes(const std::vector<Record>& a, const std::vector<Record>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Record& x, const Record& y) { return x.keyframes == y.keyframes; });
}

std::optional<std::string_view> firstDifference(const Replay& claimed, const Replay& actual) {
    if (claimed.stateHash != actual.stateHash) return "final state";
    if (!std::equal(claimed.cars.begin(), claimed.cars.end(), actual.cars.begin(), sameTimes)) return "lap times";
    if (!sameKeyframes(claimed.cars, actual.cars) || !sameKeyframes(claimed.traffic, actual.traffic))
        return "keyframes";
    if (claimed.knocks != actual.knocks) return "collisions";
    if (claimed.feats != actual.feats) return "slides, jumps and items";
    return std::nullopt;
}

}  // namespace

std::string whyResultDiffers(const Replay& replay) {
    if (replay.rulesVersion == sim::kRulesVersion) return "its inputs don't lead to its recorded positions";
    return fmt::format("it was driven under version {} of the rules, and this release has version {}",
                       replay.rulesVersion, sim::kRulesVersion);
}

std::optional<std::string> whyNotRepeatable(const Replay& replay, const road::Road& road) {
    if (replay.rulesVersion < 1 || replay.rulesVersion > sim::kRulesVersion) return whyResultDiffers(replay);
    if (replay.roadHash != road.hash || (road.forks.empty() && replay.roadLength != road.length())) {
        return "this release builds a different road from its track";
    }
    if (!replay.unbroken) return "its track was edited during the race, or part of the race is missing";
    return std::nullopt;
}

Verification verify(const Replay& replay, road::Diagnostics& diagnostics) {
    const auto course = courseOf(replay, diagnostics);
    if (!course) return {};
    const auto cannotVerify = [&](const std::string& why) {
        diagnostics.error({}, fmt::format("this replay can't be verified, as {}; it can still be watched", why));
        return Verification();
    };
    if (const auto why = whyNotRepeatable(replay, course->firstLevel()->road)) return cannotVerify(*why);
    modes::Contest contest(course, replay.config);
    Recorder recorder(contest);
    const InputTape tape(replay);
    for (int tick = 0; tick < replay.ticks; ++tick) {
        contest.tick(tape.at(tick));
        recorder.record(contest, tape.at(tick));
    }
    const Replay actual = recorder.finish(contest);
    const auto difference = firstDifference(replay, actual);
    if (difference && replay.rulesVersion != sim::kRulesVersion) return cannotVerify(whyResultDiffers(replay));
    if (difference) {
        diagnostics.error(
            {}, fmt::format("this replay's inputs don't lead to its recorded {}; don't trust its times", *difference));
    }
    return {!difference, actual.ticks, actual.stateHash};
}

}  // namespace hairpin::replay
