#include "game/career/progress.hpp"

#include <fmt/format.h>
#include "road/math/hasher.hpp"

namespace hairpin::career {
namespace {

constexpr int kMostBonus = 1000;

std::string documentOf(std::string_view key) {
    return "careers/" + road::hashText(road::hashOfText(key));
}

}  // namespace

Stars Progress::of(const Event& event) const {
    const auto found = events.find(event.id);
    return found != events.end() ? found->second & ~(~Stars() << event.goals.size()) : Stars();
}

int Progress::starsIn(const Career& career, std::size_t chapter) const {
    std::size_t stars = 0;
    for (const Event& event : career.events) stars += event.chapter == chapter ? of(event).count() : 0;
    return static_cast<int>(stars);
}

int Progress::total(const Career& career) const {
    int stars = bonus;
    for (const Event& event : career.events) stars += static_cast<int>(of(event).count());
    return stars;
}

bool Progress::isOpen(const Career& career, const Event& event) const {
    return lacking(career, career.chapters[event.chapter]) == 0 && starsIn(career, event.chapter) >= event.stars;
}

Progress loadProgress(save::Profile& profile, std::string_view key) {
    Progress progress;
    profile.loadDocument(documentOf(key), save::kCareerProgressFormat, [&](road::TomlTable& root) {
        root["career"].text();
        progress.bonus = root["bonus"].integer({0, kMostBonus}).value_or(0);
        for (const road::TomlValue& entry : root["events"].list()) {
            std::optional<road::TomlTable> table = entry.table();
            const std::optional<std::string> id = table ? (*table)["id"].required().text() : std::nullopt;
            if (!id) continue;
            for (const road::TomlValue& goal : (*table)["goals"].list()) {
                if (const std::optional<int> number = goal.integer({1, kMostGoals}))
                    progress.events[*id].set(*number - 1);
            }
            table->warnOfUnknownKeys();
        }
        root.warnOfUnknownKeys();
    });
    return progress;
}

void saveProgress(save::Profile& profile, std::string_view key, const Progress& progress) {
    Progress all = loadProgress(profile, key);
    for (const auto& [id, stars] : progress.events) all.events[id] |= stars;
    std::string text =
        fmt::format("career = {}\nbonus = {}\nevents = [\n", save::quote(key), std::max(all.bonus, progress.bonus));
    for (const auto& [id, stars] : all.events) {
        std::string goals;
        for (std::size_t i = 0; i < kMostGoals; ++i) {
            if (stars[i]) goals += fmt::format("{}{}", goals.empty() ? "" : ", ", i + 1);
        }
        if (stars.any()) text += fmt::format("  {{ id = {}, goals = [{}] }},\n", save::quote(id), goals);
    }
    profile.saveDocument(documentOf(key), save::kCareerProgressFormat, text + "]\n");
}

int starsWon(save::Profile& profile) {
    const Progress progress = loadProgress(profile, kOwnCareer);
    int stars = progress.bonus;
    for (const auto& [id, won] : progress.events) stars += static_cast<int>(won.count());
    return stars;
}

}  // namespace hairpin::career
