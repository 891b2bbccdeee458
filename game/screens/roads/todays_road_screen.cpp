#include "game/screens/roads/todays_road_screen.hpp"

#include "game/save/daily_log.hpp"
#include "game/screens/roads/generated_road_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/medal.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

constexpr int kDaysInAWeek = 7;
constexpr int kWeeksShown = 2;
constexpr std::array<std::string_view, kDaysInAWeek> kWeekdayNames{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
constexpr std::array<std::string_view, 12> kMonthNames{"January",   "February", "March",    "April",
                                                       "May",       "June",     "July",     "August",
                                                       "September", "October",  "November", "December"};

save::Day dayBy(const WallClock& clock) {
    return std::chrono::floor<std::chrono::days>(clock());
}

unsigned dayOfMonth(save::Day day) {
    return static_cast<unsigned>(std::chrono::year_month_day(day).day());
}

ui::Label daysLabel(int count) {
    return ui::Label("{} day{}", count, count == 1 ? "" : "s");
}

/// Logs the best lap of each go. A go counts for the day if it began on it, however late it ends.
struct DailyGoes {
    void begin() {
        const bool counted = std::exchange(counts, dayBy(clock) == day);
        if (counted && !counts) {
            app->notices.show("daily", "A new day has begun. Only its own road adds to your streak.",
                              ui::Notices::Tone::Warning);
        }
    }

    void operator()(const std::optional<replay::Replay>& replay, bool /*finished*/) {
        const std::optional<replay::Ghost> lap = replay ? replay::Ghost::ofBestLap(*replay) : std::nullopt;
        if (lap && counts) save::submitDailyLap(app->profile, day, lap->lapTime(), par.medalFor(lap->lapTime()));
        *reported = true;
        begin();
    }

    App* app;
    WallClock clock;
    save::Day day;
    modes::ParTimes par;
    std::shared_ptr<bool> reported;  ///< the page may have closed first
    bool counts = true;
};

class TodaysRoadScreen : public GeneratedRoadScreen {
public:
    TodaysRoadScreen(App& app, Background background, WallClock clock, save::Day today)
        : GeneratedRoadScreen(app, std::move(background), save::seedOfDay(today)),
          clock_(std::move(clock)),
          day_(today),
          log_(save::loadDailyLog(app.profile)) {}

    void update(double seconds) override {
        if (const save::Day today = dayBy(clock_); today != day_) {
            day_ = today;
            seed_ = save::seedOfDay(today);
            refresh();
        }
        // A race that was given up reports its laps only as it is destroyed, which is after resumed().
        if (std::exchange(*lapsReported_, false)) {
            log_ = save::loadDailyLog(app_.profile);
            refresh();
        }
        GeneratedRoadScreen::update(seconds);
    }

private:
    std::vector<ui::MenuRow> rows() override {
        return {{.label = log_.days.contains(day_) ? "Race your ghost" : "Drive",
                 .help = summary(),
                 .onAccept = [this] { openWhenLoaded(); }}};
    }

    void open(Preview& road) override {
        raceOn(road, modes::Mode::TimeTrial, road.scene->level->track.laps,
               [goes = DailyGoes{&app_, clock_, day_, *road.par, lapsReported_}](RaceRequest& request) {
                   DailyGoes begun = goes;
                   begun.begin();
                   request.onGoEnded = begun;
               });
    }

    void drawDay(ui::Canvas& canvas, gfx::Point centre, save::Day day) const {
        const auto result = log_.days.find(day);
        if (result != log_.days.end() && result->second.medal != modes::Medal::None) {
            ui::drawMedal(canvas, centre, 15, result->second.medal);
        } else if (result != log_.days.end()) {
            canvas.disc(centre, 15, shaded(ui::kGood, -0.45F));
            const std::array tick{centre + gfx::Point{-7, 0}, centre + gfx::Point{-2, 6}, centre + gfx::Point{8, -6}};
            canvas.stroke(tick, 4, gfx::kWhite);
        } else {
            canvas.disc(centre, 15, day == day_ ? ui::kAccent : faded(gfx::kWhite, 0.2F));
            canvas.disc(centre, 12.5F, ui::kInk);
        }
        canvas.text(ui::Label("{}", dayOfMonth(day)), centre + gfx::Point{0, 34},
                    {.size = 16,
                     .color = day == day_ ? ui::kAccent : ui::kMuted,
                     .align = gfx::Align::Centre,
                     .face = gfx::Face::Body,
                     .outlined = false});
    }

    /// Today is the last.
    void drawWeeks(ui::Canvas& canvas, gfx::Rect area) const {
        for (int index = 0; index < kWeeksShown * kDaysInAWeek; ++index) {
            const save::Day day = day_ - std::chrono::days(kWeeksShown * kDaysInAWeek - 1 - index);
            const int week = index / kDaysInAWeek;
            const float x = area.left + area.width * (static_cast<float>(index % kDaysInAWeek) + 0.5F) / kDaysInAWeek;
            drawDay(canvas, {x, area.top + 50 + 76 * static_cast<float>(week)}, day);
            if (week > 0) continue;
            canvas.text(kWeekdayNames[std::chrono::weekday(day).c_encoding()], {x, area.top + 16},
                        {.size = 16,
                         .color = ui::kCool,
                         .align = gfx::Align::Centre,
                         .face = gfx::Face::Body,
                         .outlined = false});
        }
    }

    std::string_view advice(int streak) const {
        if (!log_.days.contains(day_))
            return streak > 0 ? "Finish a lap today to keep it going." : "Finish a lap to start a streak.";
        return log_.days.at(day_).late ? "The clock was put back: this day adds nothing."
                                       : "Today is done. Come back tomorrow.";
    }

    void drawStreak(ui::Canvas& canvas, gfx::Rect panel) const {
        constexpr float kPadding = 20;
        ui::drawPanel(canvas, panel, ui::kAccent);
        gfx::Rect area{panel.left + kPadding, panel.top, panel.width - 2 * kPadding, panel.height};
        const int streak = log_.streak(day_);
        canvas.text(
            streak > 0 ? ui::Label("{} in a row", daysLabel(streak).view()) : ui::Label("No streak"),
            {area.left, area.top + 52},
            {.size = 40, .color = streak > 0 ? ui::kAccent : gfx::kWhite, .outlined = false, .maxWidth = area.width});
        canvas.text(advice(streak), {area.left, area.top + 82},
                    {.size = 18, .face = gfx::Face::Body, .outlined = false, .maxWidth = area.width});
        drawWeeks(canvas, {area.left, area.top + 108, area.width, 0});
        area.top = panel.bottom() - 3 * kFactHeight - 12;
        const auto left = std::chrono::ceil<std::chrono::minutes>(day_ + std::chrono::days(1) - clock_()).count();
        drawFact(canvas, area, "Longest streak", daysLabel(log_.longestStreak()));
        drawFact(canvas, area, "Seed", ui::Label("{}", seed_));
        drawFact(canvas, area, "Next road (0:00 UTC)", ui::Label("in {} h {:02} min", left / 60, left % 60));
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kStreakHeight = 392;
        const std::chrono::year_month_day date(day_);
        const ui::Label detail("{} {} {}", dayOfMonth(day_), kMonthNames[static_cast<unsigned>(date.month()) - 1],
                               static_cast<int>(date.year()));
        drawRoad(canvas, "TODAY'S ROAD", detail,
                 log_.days.contains(day_) ? std::optional(log_.days.at(day_).time) : std::nullopt);
        const gfx::Rect body = ui::pageBody(canvas);
        drawStreak(canvas, {body.left, body.bottom() - kStreakHeight, cardColumn(canvas).width, kStreakHeight});
        ui::drawHelp(canvas, menu_.help());
        ui::drawKeyHints(canvas, {{app_.acceptLabel(), "Drive"}, {app_.backLabel(), "Back"}});
    }

    WallClock clock_;
    save::Day day_;
    save::DailyLog log_;
    std::shared_ptr<bool> lapsReported_ = std::make_shared<bool>(false);
};

}  // namespace

void openTodaysRoad(App& app, Background background) {
    openTodaysRoadBy(app, std::move(background), [] { return std::chrono::system_clock::now(); });
}

void openTodaysRoadBy(App& app, Background background, WallClock clock) {
    const save::Day today = dayBy(clock);
    app.push(std::make_unique<TodaysRoadScreen>(app, std::move(background), std::move(clock), today));
}

}  // namespace hairpin::screens
