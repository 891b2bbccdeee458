#include "game/screens/menus/track_card.hpp"

#include "game/ui/label.hpp"
#include "game/ui/medal.hpp"

namespace hairpin::screens {
namespace {

using modes::Medal;
using modes::Mode;
using modes::Verdict;

/// In the order of Medal.
constexpr std::array kMedalColors{gfx::kWhite, gfx::rgb(0xe08c4a), gfx::rgb(0xd5deef), ui::kAccent};
constexpr float kMedalsHeight = 74;

/// Over its time. One that is not yet won is an empty ring.
void drawMedalTime(ui::Canvas& canvas, gfx::Point centre, gfx::Color color, double time, bool won) {
    canvas.disc(centre, 17, won ? color : faded(color, 0.8F));
    canvas.disc(centre, 13.5F, won ? shaded(color, -0.25F) : ui::kInk);
    if (won) {
        const std::array tick{centre + gfx::Point{-7, 0}, centre + gfx::Point{-2, 6}, centre + gfx::Point{8, -6}};
        canvas.stroke(tick, 4, gfx::kWhite);
    }
    canvas.text(ui::clockLabel(time), centre + gfx::Point{0, 42},
                {.size = 18, .color = color, .align = gfx::Align::Centre, .outlined = false});
}

/// `record` is 0 for none.
void drawMedals(ui::Canvas& canvas, gfx::Rect area, const modes::ParTimes& par, std::optional<double> authorTime,
                double record) {
    const float pitch = area.width / (authorTime ? 4.0F : 3.0F);
    gfx::Point centre{area.left + pitch / 2, area.top + 20};
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        drawMedalTime(canvas, centre, kMedalColors[static_cast<std::size_t>(medal)], par.timeFor(medal),
                      par.medalFor(record) >= medal);
        centre.x += pitch;
    }
    if (!authorTime) return;
    drawMedalTime(canvas, centre, ui::kAuthorLook.color, *authorTime, record > 0 && record < *authorTime);
    canvas.text(ui::kAuthorLook.name, centre - gfx::Point{0, 22},
                {.size = 14, .color = ui::kAuthorLook.color, .align = gfx::Align::Centre, .outlined = false});
}

/// Empty if there are none.
std::string earlierFacts(const save::TrackRecords& records, Mode mode) {
    std::string facts(records.bestLap ? ui::clockLabel(records.bestLap->time).view() : "");
    const auto add = [&](const std::string& fact) { facts += (facts.empty() ? "" : "  ·  ") + fact; };
    const save::Best& best = records.unclassed;
    if (traitsOf(mode).verdict == Verdict::Score && best.score > 0) add(std::to_string(best.score));
    if (traitsOf(mode).verdict == Verdict::Place && best.position)
        add(std::to_string(*best.position).append(ui::ordinalSuffix(*best.position)));
    return facts;
}

}  // namespace

void drawTrackCard(ui::Canvas& canvas, gfx::Rect area, Preview& shown, save::Profile& profile,
                   const save::RaceClass& race) {
    const save::TrackRecords records = profile.records(*shown.scene->level);
    const save::EarlierRecords before = profile.earlierRecords(*shown.scene->level);
    const std::string earlier = earlierFacts(before, race.mode);
    const float below = kFactHeight + (shown.par ? kMedalsHeight : kFactHeight) + (earlier.empty() ? 0 : kFactHeight);
    drawTrackSummary(canvas, {area.left, area.top, area.width, area.height - below}, shown, profile.settings.miles);
    area.top += area.height - below;
    const Medal won = shown.par && records.bestLap ? shown.par->medalFor(records.bestLap->time) : Medal::None;
    if (shown.par) {
        drawMedals(canvas, area, *shown.par, shown.authorTime, records.bestLap ? records.bestLap->time : 0);
        area.top += kMedalsHeight;
    }
    const ui::Label none("–");
    drawFact(canvas, area, "Record", records.bestLap ? ui::clockLabel(records.bestLap->time) : none,
             kMedalColors[static_cast<std::size_t>(won)]);
    const save::Best best = records.bestIn(race);
    if (traitsOf(race.mode).verdict == Verdict::Score) {
        drawFact(canvas, area, "Best score with these settings", best.score > 0 ? ui::Label("{}", best.score) : none);
    } else if (traitsOf(race.mode).verdict == Verdict::Place) {
        const int place = best.position.value_or(0);
        drawFact(canvas, area, "Best with these settings",
                 place > 0 ? ui::Label("{}{} of {}", place, ui::ordinalSuffix(place), race.cars) : none);
    }
    if (!earlier.empty())
        drawFact(canvas, area, before.onFormerRoad ? "On the earlier road" : "Under earlier rules", earlier,
                 ui::kMuted);
}

}  // namespace hairpin::screens
