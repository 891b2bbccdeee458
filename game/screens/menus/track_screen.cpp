#include "game/screens/menus/track_screen.hpp"

#include "game/content/packs.hpp"
#include "game/replay/author_lap.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/track_list.hpp"
#include "game/screens/sharing/share_button.hpp"
#include "game/screens/sharing/share_screen.hpp"
#include "game/screens/sharing/sharer.hpp"
#include "game/ui/label.hpp"
#include "game/ui/medal.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

using modes::Medal;
using modes::Mode;
using modes::Verdict;

/// In the order of Medal.
constexpr std::array kMedalColors{gfx::kWhite, gfx::rgb(0xe08c4a), gfx::rgb(0xd5deef), ui::kAccent};
constexpr float kMedalsHeight = 74;
constexpr float kRulesGap = 12;
constexpr std::array<const char*, 4> kDirections{"Forwards", "Reverse", "Mirrored", "Mirror reverse"};

PreviewScreen::Loader trackLoader(App& app, Mode mode, int direction = 0) {
    const road::ImportOptions options{.reverse = direction % 2 == 1, .mirror = direction >= 2};
    return [&app, mode, options](const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        auto preview = std::make_shared<Preview>(app, world::loadScene(file, diagnostics, options), diagnostics);
        if (preview->scene && traitsOf(mode).verdict == Verdict::Medal) {
            preview->par.emplace(preview->scene->road());
            if (const auto author = replay::verifyAuthorLap(preview->scene->level).ghost)
                preview->authorTime = author->lapTime();
        }
        return preview;
    };
}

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

/// The levels at the left; at the right the selected one's card and, a press of Right away, the rules of the race.
class TrackScreen : public PreviewScreen {
public:
    TrackScreen(App& app, Background background, Mode mode, std::function<void(const TrackChoice&)> onChosen)
        : PreviewScreen(app, std::move(background), trackLoader(app, mode)),
          settings_(app.profile.settings),
          mode_(mode),
          onChosen_(std::move(onChosen)),
          list_(app.jobs) {
        rules_.rowHeight = menu_.rowHeight;
    }

    void handle(const input::Event& event) override {
        sharer_.handleShortcut(event, selectedFile());
        if (!shareButton_.pressedBy(event)) return PreviewScreen::handle(event);
        const std::string name = list_.entries().empty() ? "" : list_.entries()[menu_.selected()].name;
        app_.sound.play(audio::Cue::MenuAccept);
        openSharing(app_, background_, {selectedFile(), name}, [this](const auto& installed) { turnTo(installed); });
    }

    void update(double seconds) override {
        if (const std::optional<share::Installed> installed = sharer_.poll()) turnTo(*installed);
        const bool first = list_.entries().empty();
        if (list_.poll(preview() != nullptr)) {
            refresh();
            if (first) menu_.select(list_.find(settings_.level));
        }
        rules_.update(seconds);
        PreviewScreen::update(seconds);
    }

private:
    void turnTo(const share::Installed& installed) {
        if (!installed.series) settings_.level = content::pathAmongUserLevels(installed.file);
        inRules_ = false;
        list_.readAgain();
        refresh();
    }

    std::filesystem::path selectedFile() const override {
        return list_.entries().empty() ? std::filesystem::path() : list_.entries()[menu_.selected()].file;
    }

    std::vector<ui::MenuRow> rows() override {
        rules_.setRows(ruleRows());
        std::vector<ui::MenuRow> all;
        for (const content::LevelEntry& entry : list_.entries()) {
            ui::MenuRow row{.label = entry.name, .onAccept = [this] { openWhenLoaded(); }};
            if (entry.length > 0) row.value = lengthText(entry.length, settings_.miles);
            if (entry.custom) {
                row.help = (content::isFromPack(entry.file) ? "Shared with you: " : "Your own level: ") +
                           TrackList::settingFor(entry);
            }
            if (entry.error) {
                row.value = "Error";
                row.help = errorText(*entry.error);
            }
            all.push_back(std::move(row));
        }
        return all;
    }

    std::vector<ui::MenuRow> ruleRows() {
        std::vector<ui::MenuRow> all;
        const auto difficulty = static_cast<int>(settings_.difficulty);
        if (!traitsOf(mode_).difficultyHelp.empty()) {
            all.push_back({.label = "Difficulty",
                           .value = titled(modes::kDifficultyNames[difficulty]),
                           .help = std::string(traitsOf(mode_).difficultyHelp),
                           .onAdjust = [this, difficulty](int direction) {
                               settings_.difficulty = static_cast<modes::Difficulty>(
                                   ui::cycled(difficulty, direction, modes::kDifficultyNames.size()));
                           }});
        }
        if (traitsOf(mode_).rivals && traitsOf(mode_).mostRivals > 1) {
            all.push_back({.label = "Rivals",
                           .value = std::to_string(traitsOf(mode_).rivalsFor(settings_.rivals)),
                           .help = "How many cars start ahead of you.",
                           .onAdjust = [this](int direction) {
                               settings_.rivals = ui::cycled(settings_.rivals, direction, sim::kMaxCars);
                           }});
        }
        const bool loop = level() != nullptr && level()->road.closed;
        all.push_back({.label = "Laps",
                       .value = level() != nullptr ? std::to_string(laps()) : "",
                       .help = loop ? "How long the race is." : "A stage is driven once, from end to end.",
                       .onAdjust = [this](int direction) { laps_ = std::clamp(laps() + direction, 1, road::kMaxLaps); },
                       .enabled = loop});
        all.push_back({.label = "Direction",
                       .value = kDirections[direction_],
                       .help = "Each has its own records.",
                       .onAdjust = [this](int step) {
                           direction_ = ui::cycled(direction_, step, kDirections.size());
                           changeLoader(trackLoader(app_, mode_, direction_));
                       }});
        if (traitsOf(mode_).ghost) all.push_back(ghostRow());
        return all;
    }

    ui::MenuRow ghostRow() {
        const bool authored = preview() != nullptr && preview()->authorTime;
        const auto choice = static_cast<int>(authored ? ghost_ : GhostChoice::Own);
        return {.label = "Ghost",
                .value = kGhostChoiceNames[choice],
                .help = authored ? "Race your own best lap, or the one by the track's author."
                                 : "This track carries no lap by its author.",
                .onAdjust =
                    [this, choice](int step) {
                        ghost_ = static_cast<GhostChoice>(ui::cycled(choice, step, kGhostChoiceNames.size()));
                    },
                .enabled = authored};
    }

    const content::Level* level() const {
        return preview() != nullptr && preview()->scene ? preview()->scene->level.get() : nullptr;
    }

    int laps() const { return level() != nullptr && level()->road.closed ? laps_.value_or(level()->track.laps) : 1; }

    ui::MenuOutcome press(input::MenuKey key) override {
        using input::MenuKey;
        if (key == MenuKey::Accept && list_.entries().empty()) openWhenLoaded();
        if (inRules_ ? key == MenuKey::Back : key == MenuKey::Left || key == MenuKey::Right) {
            inRules_ = !inRules_;
            return ui::MenuOutcome::Moved;
        }
        if (!inRules_ || key == MenuKey::Accept) return PreviewScreen::press(key);
        const ui::MenuOutcome outcome = rules_.handle(key);
        if (outcome == ui::MenuOutcome::Adjusted) app_.profile.saveSettings();
        return outcome;
    }

    std::optional<input::MenuKey> point(gfx::Point pixel) override {
        const auto inRules = rules_.point(pixel);
        const auto inList = menu_.point(pixel);
        if (inRules || inList) inRules_ = inRules.has_value();
        return inRules ? inRules : inList;
    }

    void open(Preview& chosen) override {
        inRules_ = false;
        settings_.level = TrackList::settingFor(list_.entries()[menu_.selected()]);
        app_.profile.saveSettings();
        onChosen_({chosen.scene, laps(), background_, ghost_});
    }

    save::RaceClass chosenClass(const content::Level& chosen) const {
        modes::RaceConfig config =
            usualConfig(mode_, chosen.track, {{.player = true}}, settings_.difficulty, settings_.rivals, 0);
        config.laps = laps();
        return save::RaceClass::of(config, chosen.road);
    }

    void drawCard(ui::Canvas& canvas, gfx::Rect area, Preview& shown) {
        const save::TrackRecords records = app_.profile.records(*shown.scene->level);
        const save::EarlierRecords before = app_.profile.earlierRecords(*shown.scene->level);
        const std::string earlier = earlierFacts(before, mode_);
        const float below =
            kFactHeight + (shown.par ? kMedalsHeight : kFactHeight) + (earlier.empty() ? 0 : kFactHeight);
        drawTrackSummary(canvas, {area.left, area.top, area.width, area.height - below}, shown, settings_.miles);
        area.top += area.height - below;
        const Medal won = shown.par && records.bestLap ? shown.par->medalFor(records.bestLap->time) : Medal::None;
        if (shown.par) {
            drawMedals(canvas, area, *shown.par, shown.authorTime, records.bestLap ? records.bestLap->time : 0);
            area.top += kMedalsHeight;
        }
        const ui::Label none("–");
        drawFact(canvas, area, "Record", records.bestLap ? ui::clockLabel(records.bestLap->time) : none,
                 kMedalColors[static_cast<std::size_t>(won)]);
        const save::RaceClass race = chosenClass(*shown.scene->level);
        const save::Best best = records.bestIn(race);
        if (traitsOf(mode_).verdict == Verdict::Score) {
            drawFact(canvas, area, "Best score with these settings",
                     best.score > 0 ? ui::Label("{}", best.score) : none);
        } else if (traitsOf(mode_).verdict == Verdict::Place) {
            const int place = best.position.value_or(0);
            drawFact(canvas, area, "Best with these settings",
                     place > 0 ? ui::Label("{}{} of {}", place, ui::ordinalSuffix(place), race.cars) : none);
        }
        if (!earlier.empty())
            drawFact(canvas, area, before.onFormerRoad ? "On the earlier road" : "Under earlier rules", earlier,
                     ui::kMuted);
    }

    void drawPage(ui::Canvas& canvas) override {
        menu_.focused = !inRules_;
        rules_.focused = inRules_;
        const float rulesHeight = rules_.rowHeight * static_cast<float>(rules_.rows().size());
        const std::string mode = titled(traitsOf(mode_).name);
        if (const auto card = drawBrowser(canvas, "CHOOSE A TRACK", mode, rulesHeight + kRulesGap)) {
            drawCard(canvas, *card, *preview());
        }
        const gfx::Rect column = cardColumn(canvas);
        rules_.draw(canvas, {column.left, column.bottom() - rulesHeight, column.width, rulesHeight});
        ui::drawHelp(canvas, inRules_ ? rules_.help() : menu_.help());
        ui::drawKeyHints(canvas, {{ui::kUpDownKeys, "Move"},
                                  {app_.usingPad() ? "A" : "Enter", "Choose this track"},
                                  {app_.usingPad() ? "B" : "Esc", inRules_ ? "Track list" : "Back"},
                                  {ui::kLeftRightKeys, inRules_ ? "Change" : "Race settings"}});
        shareButton_.draw(canvas, app_.usingPad());
    }

    save::Settings& settings_;
    Mode mode_;
    std::function<void(const TrackChoice&)> onChosen_;
    TrackList list_;
    Sharer sharer_{app_};
    ShareButton shareButton_;
    ui::Menu rules_;
    bool inRules_ = false;
    int direction_ = 0;
    GhostChoice ghost_ = GhostChoice::Faster;
    std::optional<int> laps_;  ///< instead of each track's own
};

}  // namespace

void chooseTrack(App& app, Background background, Mode mode, std::function<void(const TrackChoice&)> onChosen) {
    app.push(std::make_unique<TrackScreen>(app, std::move(background), mode, std::move(onChosen)));
}

}  // namespace hairpin::screens
