#include "game/screens/menus/title_screen.hpp"

#include <cmath>

#include "game/screens/menus/attract.hpp"
#include "game/ui/logo.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

class TitleScreen : public MenuScreen {
public:
    TitleScreen(App& app, std::vector<ExtraEntry> extras)
        : MenuScreen(app, attractRace(app)), extras_(std::move(extras)) {}

private:
    std::vector<ui::MenuRow> rows() override {
        return {{.onAccept = [this] { openMainMenu(app_, background_, extras_); }}};
    }

    /// One press too many on the way out of a race shouldn't end the game, so it only offers to.
    void back() override { openMainMenu(app_, background_, extras_, true); }

    void drawPage(ui::Canvas& canvas) override {
        const float middle = canvas.width() / 2;
        const float arriving = 1 - ui::easedOut(age() / 0.5);
        canvas.rect({0, 0, canvas.width(), 340}, faded(ui::kInk, 0.5F), faded(ui::kInk, 0));
        ui::drawLogo(canvas, {middle - arriving * 0.6F * canvas.width(), 178}, std::min(canvas.width() - 90, 1010.0F),
                     app_.clock());

        const float y = canvas.height() - 46;
        const gfx::Color band = faded(ui::kInk, 0.85F);
        canvas.slab({middle - 380, y - 27, 200, 54}, faded(band, 0), band);
        canvas.slab({middle - 180, y - 27, 360, 54}, band);
        canvas.slab({middle + 180, y - 27, 200, 54}, band, faded(band, 0));
        const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(5 * age()));
        std::string call = "Press " + app_.acceptLabel();
        std::ranges::transform(call, call.begin(), [](unsigned char letter) { return std::toupper(letter); });
        canvas.text(call, {middle, y + 12},
                    {.size = 35, .color = mix(ui::kAccent, gfx::kWhite, pulse), .align = gfx::Align::Centre});
    }

    std::vector<ExtraEntry> extras_;
};

}  // namespace

void openTitle(App& app, std::vector<ExtraEntry> extras) {
    app.push(std::make_unique<TitleScreen>(app, std::move(extras)));
}

}  // namespace hairpin::screens
