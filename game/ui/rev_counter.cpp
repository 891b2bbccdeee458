#include "game/ui/rev_counter.hpp"

#include "game/ui/label.hpp"

namespace hairpin::ui {
namespace {

constexpr float kDialRadius = 92;
constexpr float kDialSweep = 2.15F;
constexpr int kDialBars = 20;
constexpr int kFirstRedBar = 17;
constexpr double kNoticeableSlipstream = 0.3;
constexpr double kKilometresPerHour = 3.6;
constexpr double kMilesPerHour = 2.2369363;

void drawBoostCharges(Canvas& canvas, gfx::Point centre, const sim::Car& car) {
    constexpr float kCellWidth = 50;
    constexpr float kPitch = 58;
    for (int cell = 0; cell < sim::kBoostCharges; ++cell) {
        const float left = centre.x + kPitch * (static_cast<float>(cell) - 1) - kCellWidth / 2;
        const auto full = static_cast<float>(std::clamp(car.boostCharge - cell, 0.0, 1.0));
        canvas.slab({left - 3, centre.y - 3, kCellWidth + 6, 20}, faded(kInk, 0.8F));
        // A cell that is still filling is thinner as well as dimmer.
        if (full == 1) canvas.slab({left, centre.y, kCellWidth, 14}, kCool, shaded(kCool, 0.6F));
        if (full > 0 && full < 1) canvas.slab({left, centre.y + 8, kCellWidth * full, 6}, shaded(kCool, -0.2F));
    }
}

}  // namespace

void drawRevCounter(Canvas& canvas, gfx::Point centre, const sim::Car& car, sim::EngineState engine, bool miles) {
    canvas.disc(centre, kDialRadius, kPanel);
    const auto angleOf = [](double bars) { return static_cast<float>(kDialSweep * (2 * bars / kDialBars - 1)); };
    const double lit = engine.revs * kDialBars;
    for (int bar = 0; bar < kDialBars; ++bar) {
        const gfx::Color own = bar >= kFirstRedBar ? kHot : mix(gfx::kWhite, kAccent, static_cast<float>(bar) / 13);
        const gfx::Color color = car.boostTicks > 0 ? kCool : own;
        canvas.arc(centre, kDialRadius - (bar >= kFirstRedBar ? 23.0F : 18.0F), kDialRadius - 6, angleOf(bar + 0.1),
                   angleOf(bar + 0.9), faded(color, static_cast<float>(std::clamp(lit - bar, 0.2, 1.0))));
    }
    const gfx::Point needle = bearing(angleOf(lit));
    canvas.stroke(std::array{centre + needle * (kDialRadius - 28), centre + needle * (kDialRadius + 3)}, 4,
                  gfx::kWhite);

    const auto centred = [&](std::string_view words, float y, float size, gfx::Color color) {
        canvas.text(words, centre + gfx::Point{-2, y}, {.size = size, .color = color, .align = gfx::Align::Centre});
    };
    centred(Label("{}", engine.gear), -34, 26, kAccent);
    centred(Label("{:.0f}", car.speed * (miles ? kMilesPerHour : kKilometresPerHour)), 22, 60, gfx::kWhite);
    centred(miles ? "MPH" : "KM/H", 45, 18, kMuted);
    drawBoostCharges(canvas, centre + gfx::Point{0, 64}, car);
    const char* state = car.slipstream > kNoticeableSlipstream && car.boostTicks == 0 ? "SLIPSTREAM" : "BOOST";
    centred(state, 101, 17,
            car.boostCharge >= 1 || car.boostTicks > 0 || car.slipstream > kNoticeableSlipstream ? kCool : kMuted);
}

}  // namespace hairpin::ui
