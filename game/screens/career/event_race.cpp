#include "game/screens/career/event_race.hpp"

#include "game/screens/career/rival_screen.hpp"
#include "game/screens/menus/car_screen.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/race_request.hpp"
#include "game/ui/celebration.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/star.hpp"

namespace hairpin::screens {
namespace {

/// Follows the goes at one event, and shows how each stands with its goals.
class StarKeeper {
public:
    StarKeeper(App& app, std::shared_ptr<const LoadedCareer> loaded, const career::Event& event)
        : app_(app),
          loaded_(std::move(loaded)),
          event_(event),
          saved_(career::loadProgress(app.profile, loaded_->file.key).of(event)),
          before_(saved_) {
        for (const career::Goal& goal : event.goals) words_.push_back(describe(goal, event.traits(), event.par));
    }

    void watch(const modes::Contest& contest) {
        if (!contest.race().started()) before_ = saved_;
        const career::Stars now = starsEarned(event_, contest);
        if (!contest.playersFinished()) {
            if ((now & ~earned_).any()) app_.sound.play(audio::Cue::BestLap);
            over_ = false;
        }
        // What the car does after the end, as it rolls on, changes nothing.
        if (std::exchange(over_, contest.playersFinished())) return;
        earned_ = now;
        if (!over_ || (earned_ & ~saved_).none()) return;
        saved_ |= earned_;
        career::saveProgress(app_.profile, loaded_->file.key, {{{event_.id, saved_}}});
    }

    void drawGoals(ui::Canvas& canvas, const modes::Contest& contest) const {
        const float large = 1 - ui::easedOut(contest.race().time() / 0.6);
        const float size = road::mix(17.0F, 25.0F, large);
        const float right = canvas.width() - 28;
        float top = 252;
        for (std::size_t goal = 0; goal < words_.size(); ++goal, top += 1.65F * size) {
            const bool barred = goal + 1 == career::kMostGoals && !contest.raceCounts(contest.players().front());
            const gfx::TextStyle style{.size = size,
                                       .color = barred          ? faded(ui::kMuted, 0.6F)
                                                : earned_[goal] ? ui::kAccent
                                                                : gfx::kWhite,
                                       .align = gfx::Align::Right,
                                       .face = gfx::Face::Body,
                                       .maxWidth = 340};
            const float width = std::min(canvas.textWidth(words_[goal], style), 340.0F) + 190;
            canvas.slab({canvas.width() - width, top, width + 20, 1.5F * size}, faded(ui::kInk, 0), ui::kInk);
            canvas.text(words_[goal], {right - 1.5F * size, top + 1.1F * size}, style);
            ui::drawStar(canvas, {right - 0.5F * size, top + 0.8F * size}, 0.5F * size, earned_[goal]);
        }
    }

    void drawVerdict(ui::Canvas& canvas, gfx::Rect card, const modes::Contest& contest, double age) const {
        const auto line = ui::drawTextCard(canvas, card);
        line(headline(contest), 48, 40, gfx::kWhite);
        for (std::size_t goal = 0; goal < words_.size(); ++goal) {
            const double since = age - 0.3 - 0.35 * static_cast<double>(goal);
            const bool lit = earned_[goal] && since > 0;
            const bool isNew = lit && !before_[goal];
            const gfx::Point at{card.left + 38, card.top + 90 + 51 * static_cast<float>(goal)};
            if (isNew) ui::drawRays(canvas, at, 36, age, ui::kAccent);
            ui::drawStar(canvas, at, 18 * (lit ? 2 - ui::easedOut(4 * since) : 1), lit);
            const gfx::TextStyle style{.size = 19,
                                       .color = lit ? gfx::kWhite : ui::kMuted,
                                       .face = gfx::Face::Body,
                                       .outlined = false,
                                       .maxWidth = card.width - 84};
            const bool barred = goal + 1 == career::kMostGoals && !contest.raceCounts(contest.players().front());
            const std::string_view note = isNew                             ? "NEW"
                                          : before_[goal] && !earned_[goal] ? "won before"
                                          : !contest.config().stock()       ? "not in this car"
                                          : barred                          ? "not after a rewind"
                                                                            : "";
            canvas.text(words_[goal], {at.x + 34, at.y + (note.empty() ? 7.0F : 0.0F)}, style);
            canvas.text(note, {at.x + 34, at.y + 18},
                        {.size = 15, .color = isNew ? ui::kGood : ui::kCool, .outlined = false});
        }
    }

private:
    ui::Label headline(const modes::Contest& contest) const {
        const sim::Car& car = contest.race().carSlots[contest.players().front()];
        const modes::ModeTraits& mode = event_.traits();
        if (mode.verdict == modes::Verdict::Score)
            return ui::Label("{} {}", contest.tally().score(), mode.counted.empty() ? "points" : mode.counted);
        if (mode.verdict == modes::Verdict::Medal) return ui::clockLabel(car.bestLapTime());
        if (mode.lead)
            return ui::Label("{} by {:.0f} m", car.position == 1 ? "Won" : "Lost", std::abs(contest.tally().lead));
        return ui::Label("{}{} place", car.position, ui::ordinalSuffix(car.position));
    }

    App& app_;
    std::shared_ptr<const LoadedCareer> loaded_;
    const career::Event& event_;
    std::vector<std::string> words_;
    career::Stars saved_;
    career::Stars before_;  ///< this go
    career::Stars earned_;  ///< in this go
    bool over_ = false;
};

void raceEvent(App& app, const Background& background, const std::shared_ptr<const LoadedCareer>& loaded,
               const career::Event& event, const modes::Entrant& player) {
    road::Diagnostics diagnostics(event.level->file.string());
    const auto scene = world::loadScene(content::Course::of(event.level), diagnostics);
    if (!scene) return app.warn(errorText(diagnostics.firstError().value_or(road::Diagnostic())));
    const auto keeper = std::make_shared<StarKeeper>(app, loaded, event);
    RaceRequest request{scene,
                        configOf(*loaded->career, event, player),
                        {.reverse = event.level->reversed, .mirror = event.level->mirrored}};
    request.fixedSeed = true;
    request.onFrame = [keeper](const modes::Contest& contest, std::string_view) { keeper->watch(contest); };
    request.drawOverlay = [keeper](ui::Canvas& canvas, const modes::Contest& contest) {
        keeper->drawGoals(canvas, contest);
    };
    request.drawVerdict = [keeper](auto&&... given) { keeper->drawVerdict(given...); };
    request.onContinue = [&app, background, loaded, &event](const modes::Contest& contest) {
        if (!event.traits().lead) return;
        const career::Rival& rival = loaded->career->chapters[event.chapter].rival;
        const bool beaten = contest.race().carSlots[contest.players().front()].position == 1;
        hearRival(app, background, loaded, event.chapter, beaten ? rival.lost : rival.won, {});
    };
    startRace(app, std::move(request));
}

}  // namespace

void enterEvent(App& app, const Background& background, const std::shared_ptr<const LoadedCareer>& loaded,
                const career::Event& event) {
    chooseCar(
        app, background, app.profile.settings.name, [&app, background, loaded, &event](const content::CarSpec& car) {
            const modes::Entrant player = modes::playerEntrant(app.profile.settings.name, car.id);
            const std::vector<std::string> lines =
                event.traits().lead ? loaded->career->chapters[event.chapter].rival.before : std::vector<std::string>();
            hearRival(app, background, loaded, event.chapter, lines,
                      [=, &app, &event] { raceEvent(app, background, loaded, event, player); });
        });
}

}  // namespace hairpin::screens
