#include "game/screens/race/finale.hpp"

#include "game/ui/celebration.hpp"
#include "game/ui/medal.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

constexpr double kCloseSeconds = 0.15;
constexpr double kPhotoSeconds = 1.3;
constexpr double kSlowSeconds = 1.7;
constexpr double kBannerSeconds = 2.9;
constexpr double kSlowPace = 0.22;
/// Metres past the line, for the photograph, and beyond where the slow motion ends.
constexpr double kPhotoPost = 17;
constexpr double kPostMargin = 9;

void drawChequers(ui::Canvas& canvas, float top, float shift) {
    constexpr float kSquare = 13;
    canvas.rect({0, top, canvas.width(), 2 * kSquare}, ui::kInk);
    for (int column = -2; static_cast<float>(column) * kSquare < canvas.width() + kSquare; ++column)
        canvas.rect({static_cast<float>(column) * kSquare + std::fmod(shift, 2 * kSquare),
                     top + (column % 2 == 0 ? 0 : kSquare), kSquare, kSquare},
                    gfx::kWhite);
}

}  // namespace

Finale::Finale(const RaceSession& session, std::optional<modes::Medal> medal)
    : contest_(session.contest()), crossedLine_(car().finished && !contest_.tally().over) {
    double least = kCloseSeconds;
    for (int index = 0; index < contest_.race().carCount && crossedLine_; ++index) {
        const sim::Car& other = contest_.race().carSlots[index];
        const double gap = std::abs(other.distance - car().distance) / std::max(car().speed, 1.0);
        if (&other == &car() || gap >= least) continue;
        least = gap;
        closest_ = index;
    }
    const Achievements& won = session.achievements();
    if (won.bestLap && medal) {
        const modes::Medal now = modes::ParTimes(contest_.road()).medalFor(won.bestLapTime);
        if (now > *medal) honours_.push_back({std::string(ui::medalLook(now).name) + " MEDAL", now});
    }
    if (won.bestLap) honours_.push_back({"NEW LAP RECORD  " + std::string(ui::clockLabel(won.bestLapTime).view())});
    if (won.bestScore) honours_.push_back({"NEW HIGH SCORE"});
}

const sim::Car& Finale::car() const {
    return contest_.race().carSlots[contest_.players().front()];
}

double Finale::sincePhoto() const {
    return age_ - (closest_ ? kPhotoSeconds : 0);
}

void Finale::skip() {
    // The player may still be hitting keys that were meant for the car.
    constexpr double kDeafSeconds = 0.5;
    if (age_ > kDeafSeconds) age_ = kPhotoSeconds + kBannerSeconds;
}

double Finale::pace() const {
    return sincePhoto() < 0 ? 0 : crossedLine_ && sincePhoto() < kSlowSeconds ? kSlowPace : 1;
}

std::optional<double> Finale::post() const {
    if (pace() == 1) return std::nullopt;
    const double line = contest_.race().laps * contest_.road().length();
    return line +
           (sincePhoto() < 0 ? kPhotoPost : car().handling.topSpeed * kSlowPace * kSlowSeconds * 1.2 + kPostMargin);
}

bool Finale::over() const {
    return sincePhoto() >= kBannerSeconds;
}

ui::Label Finale::headline() const {
    const modes::ModeTraits& mode = contest_.config().traits();
    if (contest_.tally().over && !contest_.tally().won) return ui::Label("{}", mode.overWords);
    if (contest_.race().carCount == 1)
        return ui::Label("{}", mode.verdict == modes::Verdict::Score ? "GOAL!" : "FINISH");
    return car().position == 1 ? ui::Label("YOU WIN!")
                               : ui::Label("{}{} PLACE", car().position, ui::ordinalSuffix(car().position));
}

ui::Label Finale::caption() const {
    if (closest_ && contest_.race().carSlots[*closest_].finished) {
        const double gap = contest_.race().carSlots[*closest_].finishTime() - car().finishTime();
        return ui::Label("{:.3f} s {} {}", std::abs(gap), gap >= 0 ? "ahead of" : "behind",
                         contest_.config().grid[*closest_].name);
    }
    const modes::ModeTraits& mode = contest_.config().traits();
    if (mode.verdict == modes::Verdict::Score)
        return ui::Label("{} {}", contest_.tally().score(), mode.counted.empty() ? "points" : mode.counted);
    return crossedLine_ ? ui::clockLabel(car().finishTime()) : ui::Label("");
}

void Finale::drawPhoto(ui::Canvas& canvas, bool flashes) const {
    constexpr float kBorder = 22;
    constexpr float kFoot = 96;
    const float width = canvas.width();
    const float height = canvas.height();
    if (flashes) canvas.rect({0, 0, width, height}, faded(gfx::kWhite, 0.8F * (1 - ui::easedOut(3 * age_))));
    for (const gfx::Rect edge : {gfx::Rect{0, 0, width, kBorder},
                                 {0, 0, kBorder, height},
                                 {width - kBorder, 0, kBorder, height},
                                 {0, height - kFoot, width, kFoot}})
        canvas.rect(edge, gfx::rgb(0xf6f3ea));
    canvas.text("PHOTO FINISH", {width / 2, height - 28},
                {.size = 56, .color = ui::kInk, .align = gfx::Align::Centre, .outlined = false});
}

void Finale::draw(ui::Canvas& canvas, bool flashes) const {
    if (sincePhoto() < 0) return drawPhoto(canvas, flashes);
    const float arrived = ui::easedOut(sincePhoto() / 0.3);
    const float middle = canvas.width() / 2;
    const float top = 34 - 220 * (1 - arrived);
    const bool lost = contest_.tally().over && !contest_.tally().won;
    const bool won = contest_.race().carCount > 1 && car().position == 1;
    canvas.rect({0, top, canvas.width(), 172}, faded(ui::kInk, 0.86F));
    for (const float edge : {0.0F, 146.0F}) drawChequers(canvas, top + edge, static_cast<float>(60 * age_));
    canvas.text(headline(), {middle, top + 102},
                {.size = 86,
                 .color = lost  ? ui::kHot
                          : won ? ui::kAccent
                                : gfx::kWhite,
                 .align = gfx::Align::Centre,
                 .zoom = 1.5F - 0.5F * arrived});
    canvas.text(caption(), {middle, top + 136}, {.size = 28, .color = ui::kCool, .align = gfx::Align::Centre});
    for (std::size_t i = 0; i < honours_.size(); ++i) {
        const auto row = static_cast<float>(i);
        const float left = middle - 270 + canvas.width() * (1 - ui::easedOut((sincePhoto() - 0.5 - 0.3 * row) / 0.35));
        const float y = canvas.height() - 30 - 74 * (static_cast<float>(honours_.size()) - row);
        const bool medal = honours_[i].medal != modes::Medal::None;
        canvas.slab({left, y, 540, 62}, medal ? ui::medalLook(honours_[i].medal).color : ui::kGood);
        canvas.text(honours_[i].words, {left + 270, y + 44},
                    {.size = 36, .color = ui::kInk, .align = gfx::Align::Centre, .outlined = false});
        if (medal) ui::drawMedal(canvas, {left + 20, y + 31}, 40, honours_[i].medal);
    }
    if (won || (!honours_.empty() && honours_.front().medal != modes::Medal::None))
        ui::drawConfetti(canvas, 1.5 + 1.6 * sincePhoto());
}

}  // namespace hairpin::screens
