#include "game/screens/series/tour_finish_screen.hpp"

#include "game/screens/series/arena.hpp"
#include "game/screens/series/high_scores_screen.hpp"
#include "game/ui/celebration.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/route_map.hpp"

namespace hairpin::screens {
namespace {

constexpr float kFinishCardWidth = 470;

void drawGoalArch(ui::Canvas& canvas, const Arena& arena) {
    constexpr float kDistance = 15;
    constexpr float kHalfSpan = 4.1F;
    constexpr float kHeight = 6.6F;
    constexpr int kSquares = 22;
    for (const float side : {-kHalfSpan, kHalfSpan}) arena.drawBlock(side, kDistance, 0.5F, kHeight, 0, ui::kHot);
    const gfx::Point corner = arena.at(-kHalfSpan - 0.25F, kHeight, kDistance);
    const float square = (arena.at(kHalfSpan + 0.25F, kHeight, kDistance).x - corner.x) / kSquares;
    for (int line = 0; line < 3; ++line) {
        for (int i = 0; i < kSquares; ++i) {
            const gfx::Point at = corner + gfx::Point{static_cast<float>(i), static_cast<float>(line)} * square;
            canvas.rect({at.x, at.y, square, square}, (i + line) % 2 == 0 ? gfx::kWhite : ui::kInk);
        }
    }
}

class TourFinishScreen : public MenuScreen {
public:
    TourFinishScreen(App& app, RaceRequest request, const modes::Contest& contest)
        : MenuScreen(app, {}),
          request_(std::move(request)),
          tour_(contest.course()),
          score_(save::tourScoreOf(contest)),
          counts_(contest.raceCounts(contest.players().front())) {
        if (score_.goal) app.sound.play(audio::Cue::Win);
    }

private:
    std::vector<ui::MenuRow> rows() override {
        return {{.label = "Continue", .onAccept = [this] { back(); }}};
    }

    void back() override {
        App& app = app_;
        const auto arena = [&app, festive = score_.goal](gfx::DrawList& list) {
            ui::Canvas canvas(list, app.text, list.bounds());
            Arena(canvas, canvas.width() / 2, app.clock()).drawSetting(festive, app.profile.settings.flashes);
        };
        const auto driveAgain = [&app, request = request_, tour = tour_]() mutable {
            // The tour may have been edited and reloaded on the way.
            road::Diagnostics ignored;
            if (request.scene->course != tour) {
                if (auto scene = world::loadScene(tour, ignored)) request.scene = std::move(scene);
            }
            request.dealAgain();
            startTour(app, request);
        };
        app.pop();
        openHighScores(app, arena,
                       {tour_, request_.config.difficulty, counts_ ? std::optional(score_) : std::nullopt,
                        std::function<void()>(driveAgain)});
    }

    void drawJourney(ui::Canvas& canvas, gfx::Rect card) const {
        constexpr double kSeconds = 2.5;
        const float told = ui::easedOut(age() / kSeconds);
        canvas.rect(card, faded(ui::kInk, 0.6F));
        ui::drawPanel(canvas, card, ui::kAccent);
        ui::drawNamedRouteMap(canvas, {card.left + 8, card.top + 20, card.width - 16, card.height - 150}, *tour_,
                              routeTaken(*tour_, score_), told * static_cast<float>(score_.route.size()));
        canvas.text(ui::Label("{}", std::lround(score_.score * static_cast<double>(told))),
                    {card.centre().x, card.bottom() - 52},
                    {.size = 68, .color = ui::kAccent, .align = gfx::Align::Centre});
        canvas.text(counts_ ? "points" : "A run that was rewound or edited sets no score.",
                    {card.centre().x, card.bottom() - 22},
                    {.size = 18, .color = ui::kMuted, .align = gfx::Align::Centre, .face = gfx::Face::Body});
    }

    void drawPage(ui::Canvas& canvas) override {
        const gfx::Rect body = ui::pageBody(canvas);
        const float room = body.width - kFinishCardWidth;
        const float middle = body.left + room / 2 - 24;
        const Arena arena(canvas, middle, age());
        arena.drawSetting(score_.goal, app_.profile.settings.flashes);
        if (score_.goal) drawGoalArch(canvas, arena);
        // The car comes through the arch, and slides to a stop.
        const float arrived = score_.goal ? ui::easedOut(age() / 1.6) : 1;
        arena.drawCar(app_.garage, request_.config.grid.back(), 0, 0, 15.5F - 3 * arrived, 3.14F + 0.9F * arrived);
        if (score_.goal) ui::drawConfetti(canvas, age());
        canvas.text(score_.goal ? "GOAL!" : "OUT OF TIME", {middle, 116},
                    {.size = score_.goal ? 110.0F : 60.0F,
                     .color = score_.goal ? ui::kAccent : ui::kMuted,
                     .align = gfx::Align::Centre,
                     .zoom = 0.6F + 0.4F * ui::easedOut(2 * age())});
        canvas.text(lastStageName(*tour_, score_), {middle, 172},
                    {.size = 40, .align = gfx::Align::Centre, .maxWidth = room});
        drawJourney(canvas, {body.right() - kFinishCardWidth, body.top, kFinishCardWidth, body.height});
        ui::drawKeyHints(canvas, {{app_.usingPad() ? "A" : "Enter", "High scores"}});
    }

    RaceRequest request_;
    std::shared_ptr<const content::Course> tour_;
    save::TourScore score_;
    bool counts_;
};

}  // namespace

void startTour(App& app, RaceRequest request) {
    RaceRequest withEnding = request;
    withEnding.onContinue = [&app, request = std::move(request)](const modes::Contest& contest) {
        // An edit may have made the file a plain track meanwhile.
        if (contest.course()->isTour) app.push(std::make_unique<TourFinishScreen>(app, request, contest));
    };
    startRace(app, std::move(withEnding));
}

}  // namespace hairpin::screens
