#include "game/career/goal.hpp"

#include <fmt/format.h>
#include <limits>
#include "game/modes/duel.hpp"

namespace hairpin::career {
namespace {

constexpr double kLongestRace = 86'400;

std::string clockText(double seconds) {
    const auto tenths = static_cast<int>(std::lround(10 * seconds));
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string placeText(int place, const modes::ModeTraits& mode) {
    if (mode.clock) return place == 1 ? "be the last one in" : fmt::format("be among the last {} in", place);
    return place == 1 ? "win" : fmt::format("finish in the top {}", place);
}

std::string leadText(double lead) {
    if (lead >= modes::DuelRules::kKnockout) return "win by a knockout";
    return lead > 0   ? fmt::format("win by {:g} m", lead)
           : lead < 0 ? fmt::format("finish within {:g} m", -lead)
                      : "win";
}

std::string scoreText(int score, const modes::ModeTraits& mode) {
    return mode.counted.empty() ? fmt::format("score {}", score) : fmt::format("{} {}", score, mode.counted);
}

}  // namespace

Goal readGoal(const road::TomlValue& value, const modes::ModeTraits& mode) {
    std::optional<road::TomlTable> table = value.table();
    if (!table) return {};
    bool any = false;
    const auto key = [&](std::string_view name, bool fits = true) {
        const road::TomlValue condition = (*table)[name];
        any = any || static_cast<bool>(condition);
        if (condition && !fits)
            condition.error(fmt::format("an event of the kind '{}' has no {}; set another goal", mode.name, name));
        return condition;
    };
    constexpr double kMost = std::numeric_limits<int>::max();
    const Goal goal{
        .place = key("place", mode.rivals).integer({1, sim::kMaxCars}),
        .medal = key("medal").choice<modes::Medal>(modes::kMedalNames),
        .time = key("time").number({1, kLongestRace}),
        .score = key("score", mode.verdict == modes::Verdict::Score).integer({1, kMost}),
        .lead = key("lead", mode.lead).number({1 - modes::DuelRules::kKnockout, modes::DuelRules::kKnockout}),
        .hits = key("hits").integer({0, kMost}),
        .finish = key("finish").boolean().value_or(false)};
    const bool idle = goal.medal == modes::Medal::None || (table->peek("finish") && !goal.finish);
    if (!any || idle)
        value.error("this goal asks for nothing; give it a place, medal, time, score, lead or hits, or finish = true");
    table->warnOfUnknownKeys();
    return goal;
}

std::string describe(const Goal& goal, const modes::ModeTraits& mode, const std::optional<modes::ParTimes>& par) {
    std::string words;
    const auto add = [&](const std::string& part) { words += (words.empty() ? "" : ", ") + part; };
    if (goal.place) add(placeText(*goal.place, mode));
    if (goal.lead) add(leadText(*goal.lead));
    if (goal.finish) add("reach the finish");
    if (goal.time) add("finish in " + clockText(*goal.time));
    if (goal.medal && par)
        add(fmt::format("a {} lap, {}", modes::kMedalNames[static_cast<std::size_t>(*goal.medal)],
                        clockText(par->timeFor(*goal.medal))));
    if (goal.score) add(scoreText(*goal.score, mode));
    if (goal.hits)
        add(goal.hits == 0 ? "no hits" : fmt::format("{} hit{} at most", *goal.hits, goal.hits == 1 ? "" : "s"));
    if (!words.empty()) words.front() = static_cast<char>(std::toupper(words.front()));
    return words;
}

bool isMet(const Goal& goal, const modes::Contest& contest, const std::optional<modes::ParTimes>& par) {
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    const modes::Tally& tally = contest.tally();
    const bool over = contest.playersFinished();
    // Parking until the clock runs out is no clean drive.
    const bool alone = !goal.place && !goal.lead && !goal.score;
    return (!goal.place || (over && car.position <= *goal.place)) &&
           (!goal.lead || (over && tally.lead >= *goal.lead)) && (!goal.finish || car.finished) &&
           (!goal.time || (car.finished && car.finishTime() <= *goal.time)) &&
           (!goal.medal || (par && par->medalFor(car.bestLapTime()) >= *goal.medal)) &&
           (!goal.score || tally.score() >= *goal.score) &&
           (!goal.hits || ((alone ? car.finished || tally.won : over) && car.collisions <= *goal.hits));
}

}  // namespace hairpin::career
