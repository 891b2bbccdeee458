#include "game/ui/feat_hud.hpp"

#include <numbers>

#include "game/sim/slide.hpp"
#include "game/world/tyre_effects.hpp"

namespace hairpin::ui {
namespace {

using sim::EventKind;

constexpr double kFeatSeconds = 1.1;
constexpr double kTokenRowSeconds = 1.2;
constexpr std::array<std::string_view, 4> kGradeWords{"SLIDE", "GOOD", "GREAT", "PERFECT"};

gfx::Color gradeColor(int grade) {
    return grade == 0 ? gfx::kWhite : gfx::rgb(world::kGradeColors.at(grade - 1));
}

/// A cell for each grade, which fills as the slide is held.
void drawSlideMeter(Canvas& canvas, gfx::Point left, const sim::Car& car) {
    constexpr float kCell = 52;
    const int grade = sim::slideGrade(car);
    const float end = left.x + canvas.text(kGradeWords[grade], left, {.size = 34, .color = gradeColor(grade)});
    if (car.chain > 0)
        canvas.text(Label("×{}", std::min(car.chain + 1, sim::kLongestChain)), {end + 8, left.y}, {.size = 26});
    int from = 0;
    for (int cell = 0; cell < std::ssize(sim::kSlideGradeTicks); ++cell) {
        const auto full = static_cast<float>(road::ramp<double>(car.slideTicks, from, sim::kSlideGradeTicks[cell]));
        const float x = left.x + (kCell + 6) * static_cast<float>(cell);
        canvas.slab({x - 2, left.y + 8, kCell + 4, 14}, faded(kInk, 0.8F));
        if (full > 0) canvas.slab({x, left.y + 10, kCell * full, 10}, gradeColor(full == 1 ? cell + 1 : 0));
        from = sim::kSlideGradeTicks[cell];
    }
}

/// A ring round the countdown. Its green part is when to press the throttle.
void drawLaunchRing(Canvas& canvas, const sim::Race& race, const sim::Car& car) {
    constexpr int kShownTicks = sim::ticksIn(3);
    constexpr auto kTurn = static_cast<float>(2 * std::numbers::pi);
    const int ticksLeft = race.startTick - race.tick;
    if (ticksLeft > kShownTicks) return;
    const gfx::Point centre{canvas.width() / 2, canvas.height() * 0.42F - 52};
    const auto angleOf = [](int ticks) { return kTurn * (1 - static_cast<float>(ticks) / kShownTicks); };
    const bool tooSoon = car.revvingTicks > 0 && car.revvingTicks + ticksLeft > sim::kEarlyLaunchTicks;
    canvas.disc(centre, 103, faded(kInk, 0.85F));
    canvas.arc(centre, 87, 99, 0, kTurn, faded(kMuted, 0.3F));
    canvas.slab({centre.x - 112, centre.y + 112, 224, 30}, faded(kInk, 0.85F));
    canvas.arc(centre, 87, 99, angleOf(sim::kEarlyLaunchTicks), kTurn, faded(kGood, tooSoon ? 0.3F : 1));
    canvas.arc(centre, 78, 108, angleOf(ticksLeft) - 0.05F, angleOf(ticksLeft) + 0.05F, gfx::kWhite);
    canvas.text("THROTTLE ON GREEN", centre + gfx::Point{0, 134},
                {.size = 20, .color = tooSoon ? kMuted : kGood, .align = gfx::Align::Centre});
}

}  // namespace

void FeatHud::say(const Label& words, gfx::Color color) {
    words_ = words;
    color_ = color;
    age_ = 0;
}

void FeatHud::note(const sim::Event& event, const road::Road& road) {
    if (event.kind == EventKind::Launch) say(Label("LAUNCH!"), kGood);
    if (event.kind == EventKind::Kick) {
        const std::string_view grade = kGradeWords.at(event.index);
        say(event.value > 1 ? Label("{}! CHAIN ×{:.0f}", grade, event.value) : Label("{}!", grade),
            gradeColor(event.index));
    }
    if (event.kind == EventKind::Landing)
        say(event.index > 0 ? Label("CLEAN! {:.1f} s", event.value) : Label("CROOKED"), event.index > 0 ? kGood : kHot);
    if (event.kind != EventKind::Item || road.items[event.index].kind != road::ItemKind::Token) return;
    tokensInRow_ = tokenAge_ < kTokenRowSeconds ? tokensInRow_ + 1 : 1;
    tokenAge_ = 0;
}

void FeatHud::update(double seconds) {
    age_ += seconds;
    tokenAge_ += seconds;
}

void FeatHud::draw(Canvas& canvas, const sim::Race& race, const sim::Car& car) const {
    if (!race.started()) return drawLaunchRing(canvas, race, car);
    if (car.finished) return;
    const gfx::Point left{canvas.width() / 2 + 170, canvas.height() * 0.72F};
    if (car.slideTicks > sim::ticksIn(0.1)) {
        drawSlideMeter(canvas, left, car);
    } else if (car.flightTicks > sim::ticksIn(0.3)) {
        canvas.text(Label("AIR {:.1f}", car.flightTicks * sim::kTickSeconds), left, {.size = 34, .color = kCool});
    } else if (age_ < kFeatSeconds) {
        const auto age = static_cast<float>(age_ / kFeatSeconds);
        canvas.text(
            words_, left - gfx::Point{0, 24 * age},
            {.size = 38, .color = faded(color_, 4 * (1 - age)), .zoom = 1 + 0.3F * road::ramp(age, 0.12F, 0.0F)});
    }
    if (tokenAge_ >= kTokenRowSeconds) return;
    const auto opacity = static_cast<float>(road::ramp(tokenAge_, kTokenRowSeconds, 0.8 * kTokenRowSeconds));
    const gfx::Point coin{canvas.width() / 2 - 240, left.y - 11};
    canvas.disc(coin, 15, faded(kInk, opacity));
    canvas.disc(coin, 12, faded(kAccent, opacity));
    canvas.text(Label("{}", tokensInRow_), coin + gfx::Point{22, 11}, {.size = 32, .color = faded(kAccent, opacity)});
}

}  // namespace hairpin::ui
