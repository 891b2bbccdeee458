#include "game/save/tour_scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"

namespace hairpin::save {
namespace {

std::string tourDocument(const std::string& folder, modes::Difficulty difficulty, int rules) {
    return fmt::format("tours/{}/rules-{}-{}", folder, rules,
                       modes::kDifficultyNames[static_cast<std::size_t>(difficulty)]);
}

std::string folderOf(const content::Course& tour) {
    return road::hashText(tour.firstLevel()->road.hash);
}

std::optional<TourScore> readTourScore(road::TomlTable table, const content::Course& tour) {
    const auto name = table["name"].required().text();
    const auto score = table["score"].required().integer({0, std::numeric_limits<int>::max()});
    const auto route = table["route"].required().text();
    const auto goal = table["goal"].required().boolean();
    table.warnOfUnknownKeys();
    if (!name || !score || !route || !goal) return std::nullopt;
    if (tour.findRoute(*route)) return TourScore{road::printable(*name), *score, *route, *goal};
    table.peek("route").error("the tour has no such route");
    return std::nullopt;
}

void keepHighest(std::vector<TourScore>& scores) {
    std::stable_sort(scores.begin(), scores.end(),
                     [](const TourScore& a, const TourScore& b) { return a.score > b.score; });
    scores.resize(std::min(scores.size(), kTourScoresKept));
}

}  // namespace

TourScore tourScoreOf(const modes::Contest& contest) {
    const int player = contest.players().front();
    const sim::Car& car = contest.race().carSlots[player];
    const std::string& sides = contest.course()->routes[contest.route()].sides;
    const bool goal = car.finished && !contest.tally().over;
    return {road::printable(contest.config().grid[player].name), contest.tally().score(),
            goal ? sides : sides.substr(0, contest.road().stageAt(car.distance)), goal};
}

std::vector<TourScore> loadTourScores(Profile& profile, const content::Course& tour, modes::Difficulty difficulty,
                                      int rules) {
    std::vector<TourScore> scores;
    const auto load = [&](const std::string& folder) {
        return profile.loadDocument(tourDocument(folder, difficulty, rules), kTourScoresFormat,
                                    [&](road::TomlTable& root) {
                                        if (root["tour"].text() != tour.name && folder != folderOf(tour)) return;
                                        for (const road::TomlValue& entry : root["scores"].list()) {
                                            const std::optional<road::TomlTable> table = entry.table();
                                            if (auto score = table ? readTourScore(*table, tour) : std::nullopt)
                                                scores.push_back(std::move(*score));
                                        }
                                    });
    };
    // A tour whose built-in stages have been rebuilt has another hash now, so its earlier scores are found by its name.
    const bool rebuilt =
        std::ranges::any_of(tour.stages, [](const auto& stage) { return stage.level->former.has_value(); });
    if (!load(folderOf(tour)) && rebuilt && rules == content::FormerRoad::kRules)
        std::ranges::for_each(profile.foldersIn("tours"), load);
    keepHighest(scores);
    return scores;
}

void submitTourScore(Profile& profile, const content::Course& tour, modes::Difficulty difficulty, TourScore score) {
    std::vector<TourScore> scores = loadTourScores(profile, tour, difficulty);
    scores.push_back(std::move(score));
    keepHighest(scores);
    std::string text = fmt::format("tour = {}\nscores = [\n", quote(tour.name));
    for (const TourScore& each : scores) {
        text += fmt::format("  {{ name = {}, score = {}, route = {}, goal = {} }},\n", quote(each.name), each.score,
                            quote(each.route), each.goal);
    }
    profile.saveDocument(tourDocument(folderOf(tour), difficulty, sim::kRulesVersion), kTourScoresFormat, text + "]\n");
}

}  // namespace hairpin::save
