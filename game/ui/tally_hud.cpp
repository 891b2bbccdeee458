#include "game/ui/tally_hud.hpp"

namespace hairpin::ui {

void TallyHud::note(const modes::Tally& state) {
    if (state.passPoints == 0) return;
    pass_ = Label("{}+{}", state.closePass ? "CLOSE! " : "", state.passPoints);
    closePass_ = state.closePass;
    passAge_ = 0;
}

void drawClock(Canvas& canvas, const modes::Tally& state) {
    const float middle = canvas.width() / 2;
    const bool low = state.timeLeft < modes::Tally::kLowSeconds;
    const auto beat = static_cast<float>(low ? std::max(0.0, std::fmod(state.timeLeft, 1) - 0.7) : 0);
    canvas.slab({middle - 70, 10, 140, 76}, low ? shaded(kHot, -0.4F) : faded(kInk, 0.94F));
    canvas.text(Label("{:.0f}", std::ceil(state.timeLeft)), {middle - 3, 75},
                {.size = 76, .color = low ? gfx::kWhite : kAccent, .align = gfx::Align::Centre, .zoom = 1 + beat});
}

float TallyHud::draw(Canvas& canvas, const modes::Tally& state, float left, float top) const {
    constexpr double kPassShownSeconds = 0.9;
    const float middle = canvas.width() / 2;

    canvas.slab({-20, top, 320, 56}, kPanel, faded(kPanel, 0));
    const float end = left + canvas.text(Label("{:06}", state.score()), {left, top + 46}, {.size = 50});
    if (state.chain > 1) canvas.text(Label("×{}", state.chain), {end + 10, top + 46}, {.size = 32, .color = kAccent});

    if (passAge_ < kPassShownSeconds) {
        const auto age = static_cast<float>(passAge_ / kPassShownSeconds);
        canvas.text(pass_, {middle + 150, canvas.height() * 0.62F - 50 * age},
                    {.size = 34, .color = faded(closePass_ ? kAccent : gfx::kWhite, 3 * (1 - age))});
    }
    return top + 62;
}

}  // namespace hairpin::ui
