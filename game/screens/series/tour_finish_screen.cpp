#include "game/screens/series/tour_finish_screen.hpp"

#include "game/screens/series/arena.hpp"
#include "game/screens/series/high_scores_screen.hpp"
#include "game/screens/series/tour_ending.hpp"
#include "game/ui/celebration.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/route_map.hpp"

namespace hairpin::screens {
namespace {

constexpr float kFinishCardWidth = 470;

class TourFinishScreen : public MenuScreen {
public:
    TourFinishScreen(App& app, RaceRequest request, const modes::Contest& contest)
        : MenuScreen(app, {}),
          request_(std::move(request)),
          tour_(contest.course()),
          score_(save::tourScoreOf(contest)),
          counts_(contest.raceCounts(contest.players().front())),
          driver_(contest.config().grid[contest.players().front()]) {
        // The tour may have been edited and reloaded on the way.
        road::Diagnostics ignored;
        if (auto scene = request_.scene->course != tour_ ? world::loadScene(tour_, ignored) : nullptr)
            request_.scene = std::move(scene);
        if (!score_.goal) return;
        app.sound.play(audio::Cue::Win);
        if (request_.scene->course == tour_) ending_.emplace(request_.scene, contest, app.garage);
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
        const auto driveAgain = [&app, request = request_]() mutable {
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

    /// Upwards from `foot`.
    void drawEndingWords(ui::Canvas& canvas, gfx::Rect foot) const {
        if (!ending_ || ending_->stage().ending.empty()) return;
        const float shown = ui::easedOut(age() - 1.2);
        const gfx::TextStyle style{.size = 22,
                                   .color = faded(gfx::kWhite, shown),
                                   .face = gfx::Face::Body,
                                   .outlined = false,
                                   .maxWidth = foot.width - 36};
        const float height = canvas.paragraphHeight(ending_->stage().ending, style) + 26;
        canvas.rect({foot.left, foot.top + 30 - height, foot.width, height}, faded(ui::kInk, 0.85F * shown));
        canvas.paragraph(ending_->stage().ending, {foot.left + 18, foot.top + 64 - height}, style);
    }

    void drawPage(ui::Canvas& canvas) override {
        const gfx::Rect body = ui::pageBody(canvas);
        const float room = body.width - kFinishCardWidth;
        const float middle = body.left + room / 2 - 24;
        if (ending_) {
            ending_->draw(canvas, middle, age(), app_.profile.settings.flashes);
            drawEndingWords(canvas, {body.left, body.bottom(), room - 30, 0});
        } else {
            const Arena arena(canvas, middle, age());
            arena.drawSetting(false, false);
            arena.drawCar(app_.garage, driver_, 0, 0, 12.5F, 4);
        }
        canvas.text(score_.goal ? "GOAL!" : "OUT OF TIME", {middle, 116},
                    {.size = score_.goal ? 110.0F : 60.0F,
                     .color = score_.goal ? ui::kAccent : ui::kMuted,
                     .align = gfx::Align::Centre,
                     .zoom = 0.6F + 0.4F * ui::easedOut(2 * age())});
        canvas.text(lastStageName(*tour_, score_), {middle, 172},
                    {.size = 40, .align = gfx::Align::Centre, .maxWidth = room});
        drawJourney(canvas, {body.right() - kFinishCardWidth, body.top, kFinishCardWidth, body.height});
        ui::drawKeyHints(canvas, {{app_.acceptLabel(), "High scores"}});
    }

    RaceRequest request_;
    std::shared_ptr<const content::Course> tour_;
    save::TourScore score_;
    bool counts_;
    modes::Entrant driver_;
    std::optional<TourEnding> ending_;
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
