#include "game/screens/race/results_screen.hpp"

#include "game/screens/menu_screen.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/ui/medal.hpp"
#include "game/ui/page.hpp"
#include "game/ui/standings.hpp"

namespace hairpin::screens {
namespace {

using gfx::Align;
using ui::Label;

/// The player may still be hitting keys that were meant for the car.
constexpr double kDeafSeconds = 0.4;
constexpr float kMenuWidth = 330;
constexpr int kStandingsRows = 12;
constexpr int kLapRows = 8;

/// Moves `row` down to the next.
void drawTimeRow(ui::Canvas& canvas, gfx::Rect& row, std::string_view caption, std::optional<double> time,
                 gfx::Color color) {
    canvas.slab(row, faded(ui::kInk, 0.8F));
    canvas.text(caption, {row.left + 24, row.top + 28},
                {.size = 24, .color = color, .outlined = false, .maxWidth = row.width - 190});
    canvas.text(time ? ui::clockLabel(*time) : Label("–"), {row.right() - 24, row.top + 28},
                {.size = 24, .color = color, .align = Align::Right, .outlined = false});
    row.top += 43;
}

/// A tour has a checkpoint at the end of each stage but its last.
void drawStageTimes(ui::Canvas& canvas, gfx::Rect table, const modes::Contest& contest,
                    std::span<const double> splits) {
    const content::Course& tour = *contest.course();
    const std::vector<int>& stages = tour.routes[contest.route()].stages;
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    const std::size_t done = car.finished ? stages.size() : car.nextCheckpoint;
    const auto endOf = [&](std::size_t stage) { return stage + 1 == stages.size() ? car.finishTime() : splits[stage]; };
    gfx::Rect row{table.left, table.top, table.width, 38};
    for (std::size_t i = 0; i <= done && i < stages.size(); ++i) {
        const Label caption("{}  {}", i + 1, tour.stages[stages[i]].level->track.name);
        drawTimeRow(canvas, row, caption,
                    i < done ? std::optional(endOf(i) - (i > 0 ? endOf(i - 1) : 0)) : std::nullopt,
                    i < done ? gfx::kWhite : ui::kMuted);
    }
    row.top += 14;
    if (car.finished) drawTimeRow(canvas, row, "IN ALL", car.finishTime(), ui::kAccent);
}

class ResultsScreen : public MenuScreen {
public:
    ResultsScreen(App& app, RaceScreen& race)
        : MenuScreen(app, [&race](gfx::DrawList& list) { race.drawRace(list, false); }), race_(race) {
        if (contest().config().traits().verdict == modes::Verdict::Medal) par_.emplace(contest().road());
    }

    void handle(const input::Event& event) override {
        if (race_.overhear(event) == input::Action::Restart && !race_.request().oneAttempt) return retry();
        if (age() > kDeafSeconds) MenuScreen::handle(event);
    }

    void update(double seconds) override {
        race_.advance(seconds);
        MenuScreen::update(seconds);
    }

private:
    const modes::Contest& contest() const { return race_.session().contest(); }
    const sim::Car& car() const { return contest().race().carSlots[contest().players().front()]; }

    void retry() {
        race_.restart();
        app_.pop();
    }

    void back() override {
        // Closed screens live until the next frame, so the contest can still be read.
        app_.pop();
        app_.pop();
        if (race_.request().onContinue) race_.request().onContinue(contest());
    }

    void watch() {
        replay::Replay recorded = *race_.session().replay();
        const std::shared_ptr<const world::Scene>& scene = race_.request().scene;
        // The track may have been edited since the finish.
        if (scene->road().hash == recorded.roadHash) return watchReplayIn(app_, std::move(recorded), scene);
        watchReplay(app_, std::move(recorded), contest().level().file.parent_path());
    }

    void keepReplay() {
        app_.profile.keepReplay(contest().level(), *race_.session().replay());
        replayKept_ = true;
    }

    std::vector<ui::MenuRow> rows() override {
        const bool recorded = race_.session().recorded();
        const std::string why = recorded ? "" : "The road was edited during this race.";
        std::vector<ui::MenuRow> all{
            {.label = "Race again",
             .help = (app_.usingPad() ? "Or hold " : "Or press ") + app_.describe(input::Action::Restart) + ".",
             .onAccept = [this] { retry(); }},
            {.label = "Watch the replay", .help = why, .onAccept = [this] { watch(); }, .enabled = recorded},
            {.label = replayKept_ ? "Replay saved" : "Save the replay",
             .help = replayKept_ ? "It is under Replays, in the main menu." : why,
             .onAccept = [this] { keepReplay(); },
             .enabled = recorded && !replayKept_}};
        if (race_.request().onContinue) {
            if (race_.request().oneAttempt) all.erase(all.begin());
            all.insert(all.begin(), {.label = "Continue", .onAccept = [this] { back(); }});
        } else {
            all.push_back({.label = "Leave", .onAccept = [this] { back(); }});
        }
        return all;
    }

    void drawPage(ui::Canvas& canvas) override {
        const gfx::Rect body = ui::pageBody(canvas);
        ui::dimBackdrop(canvas, 0.45F * ui::easedOut(3 * age()));
        ui::drawHeading(canvas, "RESULTS", contest().level().track.name);
        const gfx::Rect card{body.left, body.top, kMenuWidth, 230};
        if (race_.request().drawVerdict) {
            race_.request().drawVerdict(canvas, card, contest(), age());
        } else {
            drawVerdict(canvas, card);
        }
        menu_.draw(canvas, {body.left, body.top + 250, kMenuWidth, body.height - 250});
        const float slideIn = 300 * (1 - ui::easedOut(2.5 * age()));
        const float width = std::min(body.width - kMenuWidth - 40, 680.0F);
        const gfx::Rect table{body.right() - width + slideIn, body.top, width, body.height};
        if (contest().race().carCount > 1) {
            drawStandings(canvas, table, contest(), kStandingsRows);
        } else if (contest().course()->isTour) {
            drawStageTimes(canvas, table, contest(), race_.session().splits());
        } else {
            drawLaps(canvas, table);
        }
        drawFooter(canvas, "Select", race_.request().onContinue ? "Continue" : "Leave");
    }

    /// The best lap that may set a record; 0 for none.
    double bestFairLap() const {
        double best = 0;
        for (int lap = 0; lap < car().lap; ++lap) {
            if (contest().lapCounts(contest().players().front(), lap) && (best == 0 || car().lapTime(lap) < best))
                best = car().lapTime(lap);
        }
        return best;
    }

    /// Returns what the best of them is called.
    std::string_view drawMedals(ui::Canvas& canvas, gfx::Point centre, modes::Medal medal) const {
        const std::optional<replay::Ghost>& author = race_.authorsLap();
        if (!author || bestFairLap() == 0 || bestFairLap() >= author->lapTime()) {
            drawMedal(canvas, centre, 42, medal);
            return ui::medalLook(medal).name;
        }
        const gfx::Point apart{medal == modes::Medal::None ? 0.0F : 52.0F, 0};
        if (medal != modes::Medal::None) drawMedal(canvas, centre - apart, 42, medal);
        drawMedal(canvas, centre + apart, 42, ui::kAuthorLook.color, "A");
        return "AUTHOR MEDAL";
    }

    void drawVerdict(ui::Canvas& canvas, gfx::Rect card) const {
        const auto line = ui::drawTextCard(canvas, card);
        const Achievements& won = race_.session().achievements();
        const std::vector<int>& players = contest().players();
        if (contest().config().traits().verdict == modes::Verdict::Score) {
            line(contest().tally().over ? contest().config().traits().overWords : "GOAL!", 62, 40, gfx::kWhite);
            line(Label("{:.0f}", static_cast<float>(contest().tally().score()) * ui::easedOut(age())), 148, 76,
                 ui::kAccent);
        } else if (par_) {
            line(drawMedals(canvas, {card.centre().x, card.top + 90}, par_->medalFor(bestFairLap())), 172, 34,
                 gfx::kWhite);
        } else {
            const auto place = [&](int index) { return contest().race().carSlots[index].position; };
            const int best =
                *std::min_element(players.begin(), players.end(), [&](int a, int b) { return place(a) < place(b); });
            line(Label("{}{}", place(best), ui::ordinalSuffix(place(best))), 120, 116, ui::kAccent);
            line(players.size() > 1 ? std::string_view(contest().config().grid[best].name)
                 : car().finished   ? ui::clockLabel(car().finishTime()).view()
                                    : "",
                 168, 32, gfx::kWhite);
        }
        const char* note = won.bestScore ? "NEW HIGH SCORE" : won.bestLap ? "NEW LAP RECORD" : "";
        line(note, 210, 24, ui::kGood);
    }

    void drawLaps(ui::Canvas& canvas, gfx::Rect table) const {
        gfx::Rect row{table.left, table.top, table.width, 38};
        const auto entry = [&](std::string_view caption, double time, gfx::Color color) {
            drawTimeRow(canvas, row, caption, time, color);
        };
        for (int lap = std::max(0, car().lap - kLapRows + (race_.authorsLap() ? 1 : 0)); lap < car().lap; ++lap) {
            const bool counts = contest().lapCounts(contest().players().front(), lap);
            const gfx::Color color = !counts                               ? ui::kMuted
                                     : car().lapTime(lap) == bestFairLap() ? ui::kGood
                                                                           : gfx::kWhite;
            const Label name = contest().road().closed ? Label("LAP {}", lap + 1) : Label("STAGE");
            entry(Label("{}{}", name.view(), counts ? "" : "  (no record)"), car().lapTime(lap), color);
        }
        row.top += 14;
        if (const auto& author = race_.authorsLap())
            entry(ui::Label("{}  ({})", ui::kAuthorLook.name, author->entrant().name), author->lapTime(),
                  ui::kAuthorLook.color);
        for (const modes::Medal medal : {modes::Medal::Gold, modes::Medal::Silver, modes::Medal::Bronze}) {
            if (par_) entry(ui::medalLook(medal).name, par_->timeFor(medal), ui::medalLook(medal).color);
        }
    }

    RaceScreen& race_;
    std::optional<modes::ParTimes> par_;
    bool replayKept_ = false;
};

}  // namespace

void openResults(App& app, RaceScreen& race) {
    app.push(std::make_unique<ResultsScreen>(app, race));
}

}  // namespace hairpin::screens
