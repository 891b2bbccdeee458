#include "game/screens/series/podium_screen.hpp"

#include "game/career/wardrobe.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/series/arena.hpp"
#include "game/ui/celebration.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/trophy.hpp"

namespace hairpin::screens {
namespace {

struct PodiumStep {
    int place;
    float x;
    float height;
    float yaw;
};

/// In the order in which they rise, and are painted.
constexpr std::array kPodiumSteps{PodiumStep{3, 4.8F, 1.15F, 4.25F}, PodiumStep{2, -4.8F, 1.55F, 2.05F},
                                  PodiumStep{1, 0, 2.05F, 3.85F}};
constexpr float kPodiumFront = 12;
constexpr float kPodiumStepSize = 4.8F;

class PodiumScreen : public MenuScreen {
public:
    PodiumScreen(App& app, std::string cupName, const modes::Championship& championship)
        : MenuScreen(app, {}),
          cupName_(std::move(cupName)),
          table_(championship.standings()),
          place_(championship.playersPlace()),
          assisted_(championship.progress().assisted),
          forTrophy_(championship.forTrophy()) {
        app.sound.play(onPodium() ? audio::Cue::Win : audio::Cue::Finish);
    }

private:
    bool onPodium() const { return ui::medalForPlace(place_) != modes::Medal::None; }

    std::vector<ui::MenuRow> rows() override {
        return {{.label = "Continue", .onAccept = [this] { back(); }}};
    }

    void drawStep(ui::Canvas& canvas, const Arena& arena, const PodiumStep& step) const {
        const modes::Standing& standing = table_[step.place - 1];
        const float risen = ui::easedOut(1.4 * age() - 0.45 * (3 - step.place));
        const float height = step.height * (0.1F + 0.9F * risen);
        const gfx::Rect face =
            arena.drawBlock(step.x, kPodiumFront, kPodiumStepSize, height, kPodiumStepSize, gfx::rgb(0x4a4fb5));
        const gfx::Color metal = ui::medalLook(ui::medalForPlace(step.place)).color;
        canvas.rect({face.left, face.top, face.width, 6}, metal);
        arena.drawCar(app_.garage, wardrobe_.dressed(standing.entrant), step.x, height,
                      kPodiumFront + kPodiumStepSize / 2, step.yaw);
        if (risen < 0.9F) return;
        const float middle = face.centre().y + 3;
        canvas.text(ui::Label("{}", step.place), {face.left + 22, middle + 21}, {.size = 60, .color = metal});
        canvas.text(
            standing.entrant.name, {face.left + 80, middle + 1},
            {.size = 30, .color = standing.entrant.player ? ui::kAccent : gfx::kWhite, .maxWidth = face.width - 90});
        canvas.text(ui::Label("{} points", standing.points), {face.left + 80, middle + 23},
                    {.size = 18, .face = gfx::Face::Body, .outlined = false});
    }

    void drawPrize(ui::Canvas& canvas, const Arena& arena) const {
        const int place = onPodium() ? place_ : 1;
        const PodiumStep& step = kPodiumSteps[kPodiumSteps.size() - place];
        const float height = 185 * ui::easedOut(1.5 * (age() - 1.2));
        if (height <= 0) return;
        const float hover = 0.08F * static_cast<float>(std::sin(2 * age()));
        const gfx::Point foot = arena.at(step.x, step.height + 1.9F + hover, kPodiumFront + kPodiumStepSize / 2);
        ui::drawRays(canvas, foot - gfx::Point{0, 0.6F * height}, height, age(),
                     ui::medalLook(ui::medalForPlace(place)).color);
        ui::drawTrophy(canvas, foot, height, ui::medalForPlace(place));
        if (assisted_ && onPodium()) ui::drawAssistedTag(canvas, foot - gfx::Point{0, 6}, 22);
    }

    void drawPage(ui::Canvas& canvas) override {
        const float middle = canvas.width() / 2;
        const Arena arena(canvas, middle, age());
        arena.drawSetting(true, app_.profile.settings.flashes);
        for (const PodiumStep& step : kPodiumSteps) drawStep(canvas, arena, step);
        if (forTrophy_ || !onPodium()) {
            drawPrize(canvas, arena);
        } else {
            canvas.text("A car of your own wins no trophy", {middle, 170},
                        {.size = 24, .align = gfx::Align::Centre, .face = gfx::Face::Body});
        }
        if (onPodium()) ui::drawConfetti(canvas, age());
        const ui::Label verdict =
            place_ == 1 ? ui::Label("CHAMPION!") : ui::Label("YOU FINISH {}{}", place_, ui::ordinalSuffix(place_));
        canvas.text(cupName_, {middle, 52}, {.size = 30, .align = gfx::Align::Centre, .maxWidth = 800});
        canvas.text(verdict, {middle, 126},
                    {.size = 80,
                     .color = ui::kAccent,
                     .align = gfx::Align::Centre,
                     .zoom = 0.6F + 0.4F * ui::easedOut(2 * age())});
        ui::drawKeyHints(canvas, {{app_.acceptLabel(), "Continue"}});
    }

    std::string cupName_;
    std::vector<modes::Standing> table_;
    int place_;
    bool assisted_;
    bool forTrophy_;
    career::Wardrobe wardrobe_{app_.profile};
};

}  // namespace

void openPodium(App& app, std::string cupName, const modes::Championship& championship) {
    app.push(std::make_unique<PodiumScreen>(app, std::move(cupName), championship));
}

}  // namespace hairpin::screens
