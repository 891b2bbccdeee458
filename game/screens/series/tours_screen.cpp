#include "game/screens/series/tours_screen.hpp"

#include "game/screens/menus/car_screen.hpp"
#include "game/screens/series/high_scores_screen.hpp"
#include "game/screens/series/series_screen.hpp"
#include "game/screens/series/tour_finish_screen.hpp"
#include "game/ui/route_map.hpp"

namespace hairpin::screens {
namespace {

class ToursScreen : public SeriesScreen {
public:
    ToursScreen(App& app, Background background)
        : SeriesScreen(app, std::move(background), content::SeriesKind::Tour) {}

private:
    const content::Course& tour() const { return *chosen()->tour->course; }

    void readRecords() override { scores_ = save::loadTourScores(app_.profile, tour(), difficulty()); }

    ui::MenuRow scoresRow(std::string label, std::string help, int rules) {
        const auto show = [this, rules] {
            openHighScores(app_, background_,
                           {.tour = chosen()->tour->course, .difficulty = difficulty(), .rules = rules});
        };
        return {.label = std::move(label), .help = std::move(help), .onAccept = show, .enabled = chosen() != nullptr};
    }

    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> all = SeriesScreen::rows();
        all.push_back(scoresRow("High scores", "The top ten, and the way that each one went.", sim::kRulesVersion));
        for (int rules = sim::kRulesVersion - 1; rules > 0 && chosen() != nullptr; --rules) {
            if (save::loadTourScores(app_.profile, tour(), difficulty(), rules).empty()) continue;
            all.push_back(scoresRow("Earlier scores", "Those that were set under earlier rules.", rules));
        }
        return all;
    }

    void open() override {
        chooseCar(app_, background_, app_.profile.settings.name, [this](const content::CarSpec& car) {
            const modes::Entrant player = modes::playerEntrant(app_.profile.settings.name, car.id);
            startTour(app_, {.scene = chosen()->tour, .config = tourConfig(player, difficulty(), freshSeed())});
        });
    }

    void drawCard(ui::Canvas& canvas, gfx::Rect area) override {
        constexpr std::size_t kScoresShown = 3;
        constexpr float kScoresHeight = 120;
        ui::drawNamedRouteMap(canvas, {area.left, area.top, area.width, area.height - kScoresHeight - 10}, tour(),
                              tour().routes.front(), 0);
        drawTourScores(canvas, {area.left, area.bottom() - kScoresHeight + 6, area.width, kScoresHeight}, tour(),
                       scores_, kScoresShown);
    }

    std::vector<save::TourScore> scores_;
};

}  // namespace

void openTours(App& app, Background background) {
    app.push(std::make_unique<ToursScreen>(app, std::move(background)));
}

}  // namespace hairpin::screens
