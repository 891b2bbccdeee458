#include "game/replay/author_lap.hpp"

#include <fmt/format.h>

#include "game/replay/recorder.hpp"

namespace hairpin::replay {
namespace {

/// Bounds the work that a stranger's lap can ask for: an hour alone, or five minutes among twelve cars.
constexpr std::int64_t kMostCarTicks = sim::ticksIn(60 * 60);
/// So many vehicles of traffic count as one car.
constexpr int kTrafficPerCar = 8;

std::optional<std::string> whyNotWorthRunning(const LapClaim& claim, const road::Road& road) {
    const std::vector<modes::Entrant>& grid = claim.config.grid;
    if (claim.roadHash != road.hash) return "it was driven on a different road";
    if (!claim.config.stock()) return "a car in it is not a stock one";
    if (std::ranges::count(grid, true, &modes::Entrant::player) != 1) return "it was not driven by one player";
    if (claim.start && (claim.lap == 0 || *claim.start >= road.length())) return "it did not begin at the start line";
    if (claim.ticks * (std::ssize(grid) + claim.config.traffic / kTrafficPerCar) > kMostCarTicks)
        return "its race is too long to run again";
    return std::nullopt;
}

/// Nothing if the inputs don't give the lap that is claimed.
std::optional<Ghost> runClaim(const LapClaim& claim, const std::shared_ptr<const content::Level>& level) {
    modes::Contest contest(level, claim.config);
    if (claim.start) startOnRoad(contest, *claim.start);
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    Recorder recorder(contest);
    for (const InputRun& run : claim.inputs) {
        for (int tick = 0; tick < run.ticks && car.lap <= claim.lap; ++tick) {
            contest.tick({&run.input, 1});
            recorder.record(contest, {&run.input, 1});
        }
    }
    if (car.lap <= claim.lap || car.lapTime(claim.lap) != claim.seconds) return std::nullopt;
    return Ghost(recorder.finish(contest), claim.lap);
}

}  // namespace

AuthorLap verifyAuthorLap(const std::shared_ptr<const content::Level>& level) {
    return verifyAuthorLap(level, level->track.authorLap);
}

AuthorLap verifyAuthorLap(const std::shared_ptr<const content::Level>& level, std::string_view text) {
    if (text.empty()) return {};
    if (isClaimFromNewerRelease(text)) return {.whyRetired = "a later release of Hairpin wrote it"};
    const std::optional<LapClaim> claim = decodeClaim(text);
    if (!claim) return {.whyRetired = "its text is damaged"};
    if (auto why = whyNotWorthRunning(*claim, level->road)) return {.whyRetired = std::move(*why)};
    if (auto ghost = runClaim(*claim, level)) return {std::move(ghost), claim->mark};
    return {.whyRetired = claim->rulesVersion == sim::kRulesVersion
                              ? "its inputs don't lead to its time"
                              : fmt::format("it was driven under version {} of the rules", claim->rulesVersion)};
}

bool hasRetiredLap(const std::shared_ptr<const content::Level>& level) {
    return !verifyAuthorLap(level).whyRetired.empty() && !isClaimFromNewerRelease(level->track.authorLap);
}

std::optional<LapClaim> claimBestLap(const Replay& replay) {
    if (replay.cars.empty()) return std::nullopt;
    const CarRecord& car = replay.cars[replay.firstPlayer()];
    const std::optional<std::size_t> best = car.bestLap();
    if (!best) return std::nullopt;
    LapClaim claim{.roadHash = replay.roadHash,
                   .config = replay.config,
                   .lap = static_cast<int>(*best),
                   .seconds = car.lapTime(*best)};
    // One tick to spare, as the lap's end is rounded.
    const double end = replay.config.countdownTicks + std::ceil(car.laps[*best].end * sim::kTicksPerSecond) + 1;
    const int ticks = static_cast<int>(std::min<double>(end, replay.ticks));
    for (const InputRun& run : car.inputs) {
        if (claim.ticks == ticks) break;
        claim.inputs.push_back({run.input, std::min(run.ticks, ticks - claim.ticks)});
        claim.ticks += claim.inputs.back().ticks;
    }
    return claim;
}

void startOnRoad(modes::Contest& contest, double distance) {
    modes::Contest::Snapshot state = contest.snapshot();
    sim::Car& car = state.race.carSlots[contest.players().front()];
    car.distance = distance;
    car.offset = 0;
    const std::vector<double>& gates = contest.road().checkpoints;
    car.nextCheckpoint = static_cast<int>(std::upper_bound(gates.begin(), gates.end(), distance) - gates.begin());
    contest.restore(state);
}

}  // namespace hairpin::replay
