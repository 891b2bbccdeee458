#pragma once

#include <chrono>
#include <map>

#include "game/modes/par_times.hpp"
#include "game/save/profile.hpp"

namespace hairpin::save {

/// A date in UTC, so that no time zone or summer time moves it.
using Day = std::chrono::sys_days;

/// As in 2027-01-31.
std::string dayText(Day day);
/// The seed of that day's road: its date as a number, as in 20270131.
int seedOfDay(Day day);

struct DailyResult {
    double time = 0;  ///< of the best lap
    modes::Medal medal = modes::Medal::None;
    bool late = false;  ///< first driven after the next day's road, so the clock had been put back

    friend bool operator==(const DailyResult&, const DailyResult&) = default;
};

/// The days on which the player drove a lap of that day's road.
struct DailyLog {
    /// Days in a row up to today, or up to yesterday while today's is still to drive. A late day is a missed one.
    int streak(Day today) const;
    int longestStreak() const;

    std::map<Day, DailyResult> days;
};

DailyLog loadDailyLog(Profile& profile);
/// Keeps the lap if it is that day's best.
void submitDailyLap(Profile& profile, Day day, double time, modes::Medal medal);

}  // namespace hairpin::save
