#include "game/save/daily_log.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hairpin::save {
namespace {

constexpr const char* kDailyDocument = "daily";
constexpr std::chrono::days kOneDay{1};
constexpr road::Range kDailyTimes{0.001, 1e9};

std::optional<Day> readDay(const road::TomlValue& value) {
    const std::optional<std::string> text = value.required().text();
    if (!text) return std::nullopt;
    const auto number = [&](std::size_t from, std::size_t digits) {
        unsigned read = 0;
        if (text->size() >= from + digits) std::from_chars(text->data() + from, text->data() + from + digits, read);
        return read;
    };
    const Day day = std::chrono::year(static_cast<int>(number(0, 4))) / std::chrono::month(number(5, 2)) /
                    std::chrono::day(number(8, 2));
    if (dayText(day) == *text) return day;
    value.error("a date is a day of the calendar, written as \"2027-01-31\"");
    return std::nullopt;
}

/// A lap that is no faster changes nothing, and nor does any lap change whether its day was late.
void improveDay(DailyLog& log, Day day, const DailyResult& result) {
    DailyResult& best = log.days.try_emplace(day, result).first->second;
    best.time = std::min(best.time, result.time);
    best.medal = std::max(best.medal, result.medal);
}

void readDailyResult(road::TomlTable table, DailyLog& log) {
    const std::optional<Day> day = readDay(table["date"]);
    const auto time = table["time"].required().number(kDailyTimes);
    const auto medal = table["medal"].choice<modes::Medal>(modes::kMedalNames);
    const bool late = table["late"].boolean().value_or(false);
    table.warnOfUnknownKeys();
    if (day && time) improveDay(log, *day, {*time, medal.value_or(modes::Medal::None), late});
}

bool drivenInTime(const DailyLog& log, Day day) {
    return log.days.contains(day) && !log.days.at(day).late;
}

}  // namespace

std::string dayText(Day day) {
    const int seed = seedOfDay(day);
    return fmt::format("{:04}-{:02}-{:02}", seed / 10000, seed / 100 % 100, seed % 100);
}

int seedOfDay(Day day) {
    const std::chrono::year_month_day date(day);
    const unsigned monthAndDay = static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    return static_cast<int>(date.year()) * 10000 + static_cast<int>(monthAndDay);
}

int DailyLog::streak(Day today) const {
    int count = 0;
    for (Day day = days.contains(today) ? today : today - kOneDay; drivenInTime(*this, day); day -= kOneDay) ++count;
    return count;
}

int DailyLog::longestStreak() const {
    int longest = 0;
    for (const auto& [day, result] : days) {
        if (!drivenInTime(*this, day + kOneDay)) longest = std::max(longest, streak(day));
    }
    return longest;
}

DailyLog loadDailyLog(Profile& profile) {
    DailyLog log;
    profile.loadDocument(kDailyDocument, kDailyFormat, [&](road::TomlTable& root) {
        for (const road::TomlValue& entry : root["days"].list()) {
            if (const auto table = entry.table()) readDailyResult(*table, log);
        }
    });
    return log;
}

void submitDailyLap(Profile& profile, Day day, double time, modes::Medal medal) {
    DailyLog log = loadDailyLog(profile);
    improveDay(log, day, {time, medal, log.days.contains(day + kOneDay)});
    std::string text = "days = [\n";
    for (const auto& [date, result] : log.days) {
        text +=
            fmt::format("  {{ date = \"{}\", time = {}, medal = \"{}\"{} }},\n", dayText(date), result.time,
                        modes::kMedalNames[static_cast<std::size_t>(result.medal)], result.late ? ", late = true" : "");
    }
    profile.saveDocument(kDailyDocument, kDailyFormat, text + "]\n");
}

}  // namespace hairpin::save
