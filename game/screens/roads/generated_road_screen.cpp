#include "game/screens/roads/generated_road_screen.hpp"

#include "game/screens/menus/car_screen.hpp"
#include "game/themes/theme.hpp"
#include "game/ui/label.hpp"
#include "game/ui/medal.hpp"
#include "game/ui/page.hpp"
#include "road/generate/character.hpp"
#include "road/generate/circuit.hpp"

namespace hairpin::screens {
namespace {

constexpr float kMedalTimesHeight = 92;

std::shared_ptr<Preview> previewOfSeed(App& app, const std::filesystem::path& seed) {
    road::Diagnostics diagnostics(seed.string());
    const auto level = content::levelFromToml(generatedToml(std::stoi(seed.string())), diagnostics);
    const auto scene = world::loadScene(content::Course::of(level), diagnostics);
    auto preview = std::make_shared<Preview>(app, scene, diagnostics);
    if (scene) preview->par.emplace(scene->road());
    return preview;
}

/// Those not yet won are empty rings.
void drawMedalTimes(ui::Canvas& canvas, gfx::Rect area, const modes::ParTimes& par, modes::Medal won) {
    gfx::Point centre{area.left + area.width / 6, area.top + 36};
    for (const modes::Medal medal : {modes::Medal::Bronze, modes::Medal::Silver, modes::Medal::Gold}) {
        const gfx::Color color = ui::medalLook(medal).color;
        if (won >= medal) {
            ui::drawMedal(canvas, centre, 18, medal);
        } else {
            canvas.disc(centre, 17, faded(color, 0.8F));
            canvas.disc(centre, 13.5F, ui::kInk);
        }
        canvas.text(ui::clockLabel(par.timeFor(medal)), centre + gfx::Point{0, 43},
                    {.size = 20, .color = color, .align = gfx::Align::Centre, .outlined = false});
        centre.x += area.width / 3;
    }
}

}  // namespace

std::string generatedToml(int seed) {
    return road::commentedToml(road::generateCircuit(seed, themes::builtInThemes()));
}

GeneratedRoadScreen::GeneratedRoadScreen(App& app, Background background, int seed)
    : PreviewScreen(app, std::move(background), [&app](const auto& file) { return previewOfSeed(app, file); }),
      seed_(seed) {
    menu_.rowHeight = 52;
}

std::string GeneratedRoadScreen::summary() const {
    return std::string(road::characterOfSeed(seed_).summary);
}

void GeneratedRoadScreen::raceOn(const Preview& road, modes::Mode mode, int laps,
                                 const std::function<void(RaceRequest&)>& prepare) {
    const TrackChoice track{road.scene, laps, background_};
    const std::string name = app_.profile.settings.name;
    chooseCar(app_, background_, name, [=, &app = app_](const content::CarSpec& car) {
        RaceRequest request{track.scene, configFor(app, mode, track, {modes::playerEntrant(name, car.id)})};
        if (prepare) prepare(request);
        startRace(app, std::move(request));
    });
}

void GeneratedRoadScreen::drawRoad(ui::Canvas& canvas, std::string_view title, std::string_view detail,
                                   std::optional<double> bestLap) {
    std::optional<gfx::Rect> card = drawBrowser(canvas, title, detail, 0);
    if (!card) return;
    Preview& shown = *preview();
    const float mapHeight = card->height - kMedalTimesHeight - 2 * kFactHeight;
    drawTrackSummary(canvas, {card->left, card->top, card->width, mapHeight}, shown, app_.profile.settings.miles);
    card->top += mapHeight;
    const modes::Medal won = shown.par->medalFor(bestLap.value_or(0));
    drawMedalTimes(canvas, *card, *shown.par, won);
    card->top += kMedalTimesHeight;
    drawFact(canvas, *card, "Kind", road::characterOfSeed(seed_).name);
    drawFact(canvas, *card, "Your best lap", bestLap ? ui::clockLabel(*bestLap) : ui::Label("–"),
             won == modes::Medal::None ? gfx::kWhite : ui::medalLook(won).color);
}

}  // namespace hairpin::screens
