#include "game/ui/tally_hud.hpp"
#include "game/modes/duel.hpp"

namespace hairpin::ui {

void TallyHud::note(const modes::Tally& state) {
    if (state.passPoints == 0) return;
    pass_ = Label("{}{:+}", state.closePass ? "CLOSE! " : "", state.passPoints);
    passColor_ = state.passPoints < 0 ? kHot : state.closePass ? kAccent : gfx::kWhite;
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

void drawLead(Canvas& canvas, const modes::Contest& contest) {
    constexpr float kHalf = 170;
    const float middle = canvas.width() / 2;
    const modes::Entrant& player = contest.config().grid[contest.players().front()];
    const modes::Entrant& rival = contest.config().grid.front();
    const double lead = contest.tally().lead;
    const float knot = middle + kHalf * static_cast<float>(lead / modes::DuelRules::kKnockout);
    canvas.slab({middle - kHalf - 18, 12, 2 * kHalf + 36, 70}, faded(kInk, 0.85F));
    canvas.rect({middle - kHalf, 54, knot - middle + kHalf, 18}, kCool);
    canvas.rect({knot, 54, middle + kHalf - knot, 18}, kHot);
    canvas.rect({middle - 1, 54, 2, 18}, kInk);
    canvas.rect({knot - 2, 49, 4, 28}, gfx::kWhite);
    canvas.text(player.name, {middle - kHalf, 42}, {.size = 22, .color = kCool, .maxWidth = 110});
    canvas.text(rival.name, {middle + kHalf, 42},
                {.size = 22, .color = kHot, .align = gfx::Align::Right, .maxWidth = 110});
    canvas.text(Label("{:+.0f} m", lead), {middle, 43}, {.size = 28, .align = gfx::Align::Centre});
}

void drawDanger(Canvas& canvas, const modes::Contest& contest, int car) {
    const sim::Race& race = contest.race();
    if (!race.started() || race.carSlots[car].position < race.carCount - static_cast<int>(contest.tally().out.count()))
        return;
    const float left = canvas.width() / 2 + 76;
    canvas.slab({left, 26, 150, 44}, kHot);
    canvas.text("LAST!", {left + 75, 60}, {.size = 34, .align = gfx::Align::Centre});
}

float TallyHud::draw(Canvas& canvas, const modes::Tally& state, std::string_view counted, float left, float top) const {
    constexpr double kPassShownSeconds = 0.9;
    const float middle = canvas.width() / 2;

    canvas.slab({-20, top, 320, 56}, kPanel, faded(kPanel, 0));
    const float end =
        left + canvas.text(Label("{:0{}}", state.score(), counted.empty() ? 6 : 1), {left, top + 46}, {.size = 50});
    canvas.text(counted, {end + 10, top + 46}, {.size = 26, .color = kMuted});
    if (state.unbanked >= 1)
        canvas.text(Label("{:.0f}", state.unbanked), {middle, canvas.height() * 0.52F},
                    {.size = 54, .color = kAccent, .align = gfx::Align::Centre});
    if (state.chain > 1) canvas.text(Label("×{}", state.chain), {end + 10, top + 46}, {.size = 32, .color = kAccent});

    if (passAge_ < kPassShownSeconds) {
        const auto age = static_cast<float>(passAge_ / kPassShownSeconds);
        canvas.text(pass_, {middle + 150, canvas.height() * 0.62F - 50 * age},
                    {.size = 34, .color = faded(passColor_, 3 * (1 - age))});
    }
    return top + 62;
}

}  // namespace hairpin::ui
