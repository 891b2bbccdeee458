#include "game/career/laurels.hpp"

#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/modes/par_times.hpp"
#include "game/save/cup_record.hpp"

namespace hairpin::career {
namespace {

constexpr int kStarsForTrophy = 2;
constexpr int kLastOnPodium = 3;

bool hasMedal(save::Profile& profile, const content::Level& level) {
    const std::optional<save::LapRecord> earlier = profile.earlierRecords(level).bestLap;
    if (earlier && level.former && earlier->time <= level.former->bronze) return true;
    const std::optional<save::LapRecord> lap = profile.records(level).bestLap;
    return lap && modes::ParTimes(level.road).medalFor(lap->time) != modes::Medal::None;
}

}  // namespace

Laurels::Laurels() {
    road::Diagnostics ignored;
    for (const content::LevelFile& file : content::levelFilesUnder(content::builtInLevelsFolder())) {
        if (auto level = content::loadLevel(file.file, ignored)) levels_.push_back(std::move(level));
    }
    for (const content::SeriesFile& file : content::listSeries(content::SeriesKind::Cup)) {
        if (auto cup = content::isBuiltIn(file.file) ? content::loadCup(file.file, ignored) : nullptr)
            cups_.emplace_back(file.key, std::move(cup));
    }
}

int Laurels::starsOf(save::Profile& profile) const {
    auto stars =
        static_cast<int>(std::ranges::count_if(levels_, [&](const auto& level) { return hasMedal(profile, *level); }));
    for (const auto& [key, cup] : cups_) {
        const save::CupRecord record = save::loadCupRecord(profile, key, *cup);
        const auto onPodium = [](int place) { return place > 0 && place <= kLastOnPodium; };
        if (std::ranges::any_of(record.bestPlaces, onPodium) || std::ranges::any_of(record.assistedPlaces, onPodium))
            stars += kStarsForTrophy;
    }
    return stars;
}

}  // namespace hairpin::career
