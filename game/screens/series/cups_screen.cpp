#include "game/screens/series/cups_screen.hpp"

#include "game/save/cup_record.hpp"
#include "game/screens/menus/car_screen.hpp"
#include "game/screens/series/series_screen.hpp"
#include "game/screens/series/standings_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/trophy.hpp"

namespace hairpin::screens {
namespace {

class CupsScreen : public SeriesScreen {
public:
    CupsScreen(App& app, Background background) : SeriesScreen(app, std::move(background), content::SeriesKind::Cup) {}

private:
    const content::Cup& cup() const { return *chosen()->cup; }

    void readRecords() override {
        record_ = save::loadCupRecord(app_.profile, chosenFile().key, cup());
        maps_.clear();
        for (const auto& race : cup().races) maps_.emplace_back(race->road);
    }

    void open() override {
        if (record_.progress) {
            enter(*record_.progress);
        } else {
            startAfresh();
        }
    }

    void startAfresh() {
        chooseCar(app_, background_, app_.profile.settings.name, [this](const content::CarSpec& car) {
            enter({difficulty(), car.id, freshSeed()});
        });
    }

    void enter(modes::CupProgress progress) {
        openStandings(app_, background_,
                      {chosen()->cup, chosenFile().key, std::move(progress), [this] { startAfresh(); }});
    }

    void drawTracks(ui::Canvas& canvas, gfx::Rect area) {
        constexpr float kGap = 8;
        const std::size_t columns = maps_.size() <= 4 ? 2 : maps_.size() <= 9 ? 3 : 4;
        const std::size_t lines = (maps_.size() + columns - 1) / columns;
        const gfx::Point pitch{(area.width + kGap) / static_cast<float>(columns),
                               (area.height + kGap) / static_cast<float>(lines)};
        for (std::size_t i = 0; i < maps_.size(); ++i) {
            const std::size_t line = i / columns;
            const gfx::Rect tile{area.left + pitch.x * static_cast<float>(i % columns),
                                 area.top + pitch.y * static_cast<float>(line), pitch.x - kGap, pitch.y - kGap};
            const bool next = record_.progress && record_.progress->places.size() == i;
            canvas.rect(tile, faded(next ? ui::kAccent : ui::kCool, 0.2F), faded(ui::kCool, 0.05F));
            maps_[i].draw(canvas, {tile.left + 34, tile.top + 14, tile.width - 68, tile.height - 54}, 4);
            canvas.text(ui::Label("{}", i + 1), {tile.left + 10, tile.top + 28}, {.size = 26, .color = ui::kAccent});
            canvas.text(cup().races[i]->track.name, {tile.centre().x, tile.bottom() - 10},
                        {.size = 19, .align = gfx::Align::Centre, .maxWidth = tile.width - 8});
        }
    }

    void drawTrophies(ui::Canvas& canvas, gfx::Point topRight) const {
        constexpr float kPitch = 68;
        float x = topRight.x - kPitch * (static_cast<float>(record_.bestPlaces.size()) - 0.5F);
        for (std::size_t i = 0; i < record_.bestPlaces.size(); ++i, x += kPitch) {
            const auto level = static_cast<modes::Difficulty>(i);
            const modes::Medal earned = ui::medalForPlace(record_.bestPlaces[i]);
            const modes::Medal assisted = ui::medalForPlace(record_.assistedPlaces[i]);
            ui::drawTrophy(canvas, {x, topRight.y + 60}, 60, std::max(earned, assisted));
            if (assisted > earned) ui::drawAssistedTag(canvas, {x, topRight.y + 53}, 12);
            canvas.text(difficultyTitle(level), {x, topRight.y + 80},
                        {.size = 15,
                         .color = level == difficulty() ? ui::kAccent : ui::kMuted,
                         .align = gfx::Align::Centre,
                         .face = gfx::Face::Body});
        }
    }

    ui::Label status() const {
        if (record_.outdated) return ui::Label("Its races have changed, so it starts afresh.");
        if (!record_.progress) return ui::Label("{} race{}", maps_.size(), maps_.size() == 1 ? "" : "s");
        return ui::Label("Resume at race {} of {}, on {}", record_.progress->places.size() + 1, maps_.size(),
                         modes::kDifficultyNames[static_cast<std::size_t>(record_.progress->difficulty)]);
    }

    void drawCard(ui::Canvas& canvas, gfx::Rect area) override {
        constexpr float kHeadHeight = 96;
        const float room = area.width - 215;
        canvas.text(cup().name, {area.left, area.top + 32}, {.size = room < 300 ? 28.0F : 40.0F, .maxWidth = room});
        canvas.paragraph(status(), {area.left, area.top + 62},
                         {.size = 18,
                          .color = record_.progress ? ui::kGood : ui::kMuted,
                          .face = gfx::Face::Body,
                          .maxWidth = room});
        drawTrophies(canvas, {area.right(), area.top});
        drawTracks(canvas, {area.left, area.top + kHeadHeight, area.width, area.height - kHeadHeight});
    }

    save::CupRecord record_;
    std::vector<ui::Minimap> maps_;
};

}  // namespace

void openCups(App& app, Background background) {
    app.push(std::make_unique<CupsScreen>(app, std::move(background)));
}

}  // namespace hairpin::screens
