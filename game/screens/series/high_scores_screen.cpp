#include "game/screens/series/high_scores_screen.hpp"

#include "game/screens/series/series_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/route_map.hpp"

namespace hairpin::screens {
namespace {

void drawTourScore(ui::Canvas& canvas, gfx::Rect row, const content::Course& tour, const save::TourScore& score,
                   bool pickedOut) {
    const float size = std::min(0.6F * row.height, 0.04F * row.width);
    const gfx::Color ink = pickedOut ? ui::kInk : gfx::kWhite;
    const auto at = [&](float share) {
        return gfx::Point{row.left + share * row.width, row.centre().y + 0.36F * size};
    };
    canvas.text(score.name, at(0.1F), {.size = size, .color = ink, .outlined = false, .maxWidth = 0.24F * row.width});
    canvas.text(ui::Label("{}", score.score), at(0.97F),
                {.size = size, .color = ink, .align = gfx::Align::Right, .outlined = false});
    gfx::Point arrow{at(0.37F).x, row.centre().y};
    for (const char side : score.route) {
        canvas.disc(arrow, 0.42F * size, side == 'L' ? ui::kCool : ui::kHot);
        ui::drawArrow(canvas, arrow, {(side == 'L' ? -0.2F : 0.2F) * size, 0}, ui::kInk);
        arrow.x += 0.92F * size;
    }
    const gfx::Color reached = score.goal ? ui::kGood : ui::kMuted;
    const float left = std::max(at(0.48F).x, arrow.x - 0.2F * size);
    canvas.text(ui::Label("{}{}", score.goal ? "Goal: " : "", lastStageName(tour, score)), {left, at(0).y - 1},
                {.size = 0.74F * size,
                 .color = pickedOut ? ui::kInk : reached,
                 .face = gfx::Face::Body,
                 .outlined = false,
                 .maxWidth = at(0.8F).x - left});
}

class HighScoresScreen : public MenuScreen {
public:
    HighScoresScreen(App& app, Background background, HighScoresPage page)
        : MenuScreen(app, std::move(background)),
          page_(std::move(page)),
          scores_(save::loadTourScores(app.profile, *page_.tour, page_.difficulty, page_.rules)),
          detail_(page_.tour->name + ", " + difficultyTitle(page_.difficulty) +
                  (page_.rules == sim::kRulesVersion ? "" : ", earlier rules")) {
        // Of equal scores, the latest is the lowest.
        const auto found = std::find(scores_.rbegin(), scores_.rend(), page_.latest);
        if (found != scores_.rend()) latest_ = &*found;
    }

private:
    std::vector<ui::MenuRow> rows() override {
        const ui::MenuRow leave{.label = "Leave", .onAccept = [this] { back(); }};
        if (!page_.onDriveAgain) return {leave};
        const auto again = [this] {
            app_.pop();
            page_.onDriveAgain();
        };
        return {{.label = "Drive again", .onAccept = again}, leave};
    }

    void drawRoute(ui::Canvas& canvas, gfx::Rect card) const {
        const save::TourScore none;
        const save::TourScore& shown = page_.latest ? *page_.latest : scores_.empty() ? none : scores_.front();
        const auto line = ui::drawTextCard(canvas, card);
        line(page_.latest ? "YOUR ROUTE" : "THE BEST ROUTE", 40, 24, ui::kCool);
        ui::drawRouteMap(canvas, {card.left + 40, card.top + 90, card.width - 80, card.height - 180}, *page_.tour,
                         routeTaken(*page_.tour, shown), static_cast<float>(shown.route.size()));
        line(lastStageName(*page_.tour, shown), card.height - 26, 24, gfx::kWhite);
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kColumn = 290;
        constexpr float kCardHeight = 370;
        const gfx::Rect body = ui::pageBody(canvas);
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, "HIGH SCORES", detail_);
        drawRoute(canvas, {body.left, body.top, kColumn, kCardHeight});
        menu_.draw(canvas, {body.left, body.top + kCardHeight + 18, kColumn, body.height - kCardHeight - 18});
        drawTourScores(canvas, {body.left + kColumn + 36, body.top, body.width - kColumn - 36, body.height},
                       *page_.tour, scores_, save::kTourScoresKept, latest_);
        drawFooter(canvas, "Select", "Leave");
    }

    HighScoresPage page_;
    std::vector<save::TourScore> scores_;
    std::string detail_;
    const save::TourScore* latest_ = nullptr;
};

}  // namespace

void openHighScores(App& app, Background background, HighScoresPage page) {
    app.push(std::make_unique<HighScoresScreen>(app, std::move(background), std::move(page)));
}

void drawTourScores(ui::Canvas& canvas, gfx::Rect area, const content::Course& tour,
                    std::span<const save::TourScore> scores, std::size_t rows, const save::TourScore* pickedOut) {
    const float pitch = area.height / static_cast<float>(rows);
    gfx::Rect row{area.left, area.top, area.width, 0.9F * pitch};
    for (std::size_t i = 0; i < rows; ++i, row.top += pitch) {
        const bool taken = i < scores.size();
        const bool picked = taken && &scores[i] == pickedOut;
        canvas.slab(row, picked ? ui::kAccent : faded(ui::kInk, taken ? 0.85F : 0.45F));
        const float size = std::min(0.6F * row.height, 0.04F * row.width);
        canvas.text(ui::Label("{}", i + 1), {row.left + 0.075F * row.width, row.centre().y + 0.36F * size},
                    {.size = size,
                     .color = picked ? ui::kInk : faded(ui::kAccent, taken ? 1 : 0.4F),
                     .align = gfx::Align::Right,
                     .outlined = false});
        if (taken) drawTourScore(canvas, row, tour, scores[i], picked);
    }
}

const content::CourseRoute& routeTaken(const content::Course& tour, const save::TourScore& score) {
    return tour.routes[tour.findRoute(score.route).value_or(0)];
}

const std::string& lastStageName(const content::Course& tour, const save::TourScore& score) {
    return tour.stages[routeTaken(tour, score).stages[score.route.size()]].level->track.name;
}

}  // namespace hairpin::screens
