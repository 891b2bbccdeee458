#include "game/screens/race/race_overlays.hpp"

#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

using input::Action;

void drawSoloCard(ui::Canvas& canvas, const App& app) {
    constexpr float kRow = 29;
    constexpr std::array kShown{Action::Throttle, Action::Brake,  Action::Left,   Action::Right,    Action::Slide,
                                Action::Boost,    Action::Rewind, Action::Camera, Action::LookBack, Action::Pause};
    const gfx::Rect card{24, 180, app.usingPad() ? 362.0F : 318.0F, kRow * kShown.size() + 24};
    drawPanel(canvas, card);
    float y = card.top + 29;
    for (const Action action : kShown) {
        canvas.text(actionLabel(action), {card.left + 14, y + 6},
                    {.size = 18, .face = gfx::Face::Body, .outlined = false});
        float x = card.left + 132;
        for (const std::string& label : app.labelsOf(action)) x += drawKeyCap(canvas, {x, y}, label) + 6;
        y += kRow;
    }
}

/// One line at the foot of a seat's part of the screen.
void drawSeatKeys(ui::Canvas& canvas, const input::Bindings& bindings, int seat, int seats) {
    const auto key = [&](Action action) { return keyName(bindings.keys(action, seat, seats).front()); };
    const ui::Label keys("{} {} {} {}   slide {}   boost {}", key(Action::Throttle), key(Action::Left),
                         key(Action::Brake), key(Action::Right), key(Action::Slide), key(Action::Boost));
    const int row = seats > 2 ? seat / 2 : seat;
    const gfx::Point middle{canvas.width() * (seats > 2 ? 0.25F + 0.5F * static_cast<float>(seat % 2) : 0.5F),
                            canvas.height() * (0.47F + 0.5F * static_cast<float>(row))};
    const gfx::TextStyle style{.size = 15, .align = gfx::Align::Centre, .face = gfx::Face::Body, .outlined = false};
    const float width = canvas.textWidth(keys, style) + 24;
    canvas.slab({middle.x - width / 2, middle.y - 13, width, 26}, faded(ui::kInk, 0.85F));
    canvas.text(keys, middle + gfx::Point{0, 5}, style);
}

}  // namespace

void drawControlsCard(ui::Canvas& canvas, const App& app, int seats) {
    if (seats == 1) return drawSoloCard(canvas, app);
    for (int seat = 0; seat < seats; ++seat) drawSeatKeys(canvas, app.profile.settings.bindings, seat, seats);
}

void drawRestartHold(ui::Canvas& canvas, double share) {
    if (share == 0) return;
    const gfx::Point middle{canvas.width() / 2, canvas.height() * 0.36F};
    canvas.text("Hold to restart", middle, {.size = 36, .align = gfx::Align::Centre});
    drawMeter(canvas, {middle.x - 140, middle.y + 18, 280, 14}, static_cast<float>(share), ui::kAccent, ui::kPanel);
}

void drawRewindOverlay(ui::Canvas& canvas, double share, std::string_view cost) {
    const gfx::Point middle{canvas.width() / 2, canvas.height() * 0.43F};  // clear of a warning
    canvas.rect({0, 0, canvas.width(), canvas.height()}, faded(gfx::rgb(0x1c3a9a), 0.3F));
    for (const float x : {-128.0F, -98.0F}) drawArrow(canvas, middle + gfx::Point{x, -16}, {-16, 0}, gfx::kWhite);
    canvas.text("REWIND", middle + gfx::Point{-70, 0}, {.size = 48});
    drawMeter(canvas, {middle.x - 140, middle.y + 18, 280, 14}, static_cast<float>(share), ui::kCool, ui::kPanel);
    canvas.text(cost, middle + gfx::Point{0, 66}, {.size = 24, .align = gfx::Align::Centre});
}

}  // namespace hairpin::screens
