#include "game/screens/menus/track_screen.hpp"

#include "game/career/progress.hpp"
#include "game/career/rewards.hpp"
#include "game/content/packs.hpp"
#include "game/replay/author_lap.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/track_card.hpp"
#include "game/screens/menus/track_finder.hpp"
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

constexpr float kRulesGap = 12;
constexpr float kTabsRoom = 42;
constexpr std::array<const char*, 4> kDirections{"Forwards", "Reverse", "Mirrored", "Mirror reverse"};

PreviewScreen::Loader trackLoader(App& app, Mode mode, int direction = 0, std::optional<career::Sky> sky = {}) {
    const road::ImportOptions options{.reverse = direction % 2 == 1, .mirror = direction >= 2};
    return [&app, mode, options, sky](const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        auto scene = world::loadScene(file, diagnostics, options);
        if (scene && sky) {
            auto level = std::make_shared<content::Level>(*scene->level);
            level->track.time = sky->time;
            level->track.weather = sky->weather;
            scene = world::loadScene(content::Course::of(std::move(level)), diagnostics);
        }
        auto preview = std::make_shared<Preview>(app, scene, diagnostics);
        if (preview->scene && traitsOf(mode).verdict == Verdict::Medal) {
            preview->par.emplace(preview->scene->road());
            if (const auto author = replay::verifyAuthorLap(preview->scene->level).ghost)
                preview->authorTime = author->lapTime();
        }
        return preview;
    };
}

/// The levels at the left; at the right the selected one's card and, a press of Right away, the rules of the race.
class TrackScreen : public PreviewScreen {
public:
    TrackScreen(App& app, Background background, Mode mode, std::function<void(const TrackChoice&)> onChosen)
        : PreviewScreen(app, std::move(background), trackLoader(app, mode)),
          settings_(app.profile.settings),
          mode_(mode),
          onChosen_(std::move(onChosen)),
          list_(app) {
        rules_.rowHeight = 37;
    }

    void handle(const input::Event& event) override {
        sharer_.handleShortcut(event, selectedFile());
        if (finder_.handle(event, list_.entries())) {
            inRules_ = false;
            return showTracks(chosen() != nullptr ? chosenIndex() : 0);
        }
        if (!shareButton_.pressedBy(event)) return PreviewScreen::handle(event);
        const std::string name = chosen() != nullptr ? chosen()->name : "";
        app_.sound.play(audio::Cue::MenuAccept);
        openSharing(app_, background_, {selectedFile(), name}, [this](const auto& installed) { turnTo(installed); });
    }

    void update(double seconds) override {
        if (const std::optional<share::Installed> installed = sharer_.poll()) turnTo(*installed);
        const bool first = list_.entries().empty();
        if (list_.poll(preview() != nullptr)) {
            refresh();
            if (first && !list_.entries().empty()) {
                const std::size_t last = list_.find(settings_.level);
                if (!finder_.searching()) finder_.showGroup(list_.entries()[last].group);
                showTracks(last);
            }
        }
        finder_.update(seconds);
        rules_.update(seconds);
        PreviewScreen::update(seconds);
    }

    void resumed() override {
        if (chosen() != nullptr) list_.examineAgain(chosenIndex());
        PreviewScreen::resumed();
    }

private:
    std::size_t chosenIndex() const { return shown_.at(menu_.selected()); }
    const ListedTrack* chosen() const { return shown_.empty() ? nullptr : &list_.entries()[chosenIndex()]; }

    /// Selects that one of the list if it is on show, and otherwise the first.
    void showTracks(std::size_t wanted) {
        shown_ = finder_.shown(list_.entries());
        list_.hasten(shown_);
        menu_.select(0);  // the old row may be past the new end
        refresh();
        menu_.select(std::ranges::count(shown_, wanted) > 0 ? std::ranges::find(shown_, wanted) - shown_.begin() : 0);
        rules_.setRows(ruleRows());
    }

    /// Going past either end of a group goes on into the next, so that up and down reach every track.
    void turnAtEnd(input::MenuKey key) {
        const bool down = key == input::MenuKey::Down && menu_.selected() + 1 == shown_.size();
        if (finder_.searching() || shown_.empty() || !(down || (key == input::MenuKey::Up && menu_.selected() == 0)))
            return;
        finder_.turn(down ? 1 : -1, list_.entries());
        showTracks(0);
        // The menu's own move then wraps round to the near end.
        menu_.select(down ? shown_.size() - 1 : 0);
    }

    void turnTo(const share::Installed& installed) {
        if (!installed.series) settings_.level = content::pathAmongUserLevels(installed.file);
        inRules_ = false;
        list_.readAgain();
        shown_.clear();
        finder_ = {};
        refresh();
    }

    std::filesystem::path selectedFile() const override {
        return chosen() != nullptr ? chosen()->file : std::filesystem::path();
    }

    std::vector<ui::MenuRow> rows() override {
        rules_.setRows(ruleRows());
        std::vector<ui::MenuRow> all;
        for (const std::size_t index : shown_) {
            const ListedTrack& entry = list_.entries()[index];
            ui::MenuRow row{.label = entry.name, .onAccept = [this] { openWhenLoaded(); }};
            row.drawIcon = [outline = entry.outline, fitted = entry.outline](ui::Canvas& canvas, gfx::Rect square,
                                                                             gfx::Color ink) mutable {
                std::ranges::transform(outline, fitted.begin(), [&](gfx::Point at) {
                    return gfx::Point{square.left, square.top} + at * square.width;
                });
                if (!fitted.empty()) canvas.stroke(fitted, 2, ink);
            };
            if (entry.medal != Medal::None) row.badge = ui::medalLook(entry.medal).color;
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
        all.push_back(
            {.label = "Laps",
             .value = level() != nullptr ? std::to_string(laps()) : "",
             .help = loop ? "It is kept for other tracks. Below 1, each has its own again."
                          : "A stage is driven once, from end to end.",
             .onAdjust = [this](int direction) { settings_.laps = std::min(laps() + direction, road::kMaxLaps); },
             .enabled = loop});
        all.push_back({.label = "Direction",
                       .value = kDirections[direction_],
                       .help = "Each has its own records.",
                       .onAdjust = [this](int step) {
                           direction_ = ui::cycled(direction_, step, kDirections.size());
                           reload();
                       }});
        if (traitsOf(mode_).ghost) all.push_back(ghostRow());
        if (!skies_.empty()) all.push_back(skyRow());
        return all;
    }

    void reload() {
        changeLoader(
            trackLoader(app_, mode_, direction_,
                        sky_ > 0 ? std::optional(std::get<career::Sky>(skies_[sky_ - 1]->prize)) : std::nullopt));
    }

    ui::MenuRow skyRow() {
        return {.label = "Sky",
                .value = std::string(sky_ > 0 ? skies_[sky_ - 1]->name : "The track's"),
                .help = "Those that you have won. They change only the view.",
                .onAdjust = [this](int step) {
                    sky_ = ui::cycled(sky_, step, static_cast<int>(skies_.size()) + 1);
                    reload();
                }};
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

    int laps() const {
        return level() != nullptr && level()->road.closed ? (settings_.laps > 0 ? settings_.laps : level()->track.laps)
                                                          : 1;
    }

    ui::MenuOutcome press(input::MenuKey key) override {
        using input::MenuKey;
        if (key == MenuKey::Accept && list_.entries().empty()) openWhenLoaded();
        if (inRules_ ? key == MenuKey::Back : key == MenuKey::Left || key == MenuKey::Right) {
            inRules_ = !inRules_;
            return ui::MenuOutcome::Moved;
        }
        if (!inRules_) turnAtEnd(key);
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

    void open(Preview& loaded) override {
        inRules_ = false;
        settings_.level = TrackList::settingFor(*chosen());
        app_.profile.saveSettings();
        onChosen_({loaded.scene, laps(), background_, ghost_});
    }

    save::RaceClass chosenClass(const content::Level& raced) const {
        modes::RaceConfig config =
            usualConfig(mode_, raced.track, {{.player = true}}, settings_.difficulty, settings_.rivals, 0);
        config.laps = laps();
        return save::RaceClass::of(config, raced.road);
    }

    void drawPage(ui::Canvas& canvas) override {
        menu_.focused = !inRules_;
        rules_.focused = inRules_;
        const float rulesHeight = rules_.rowHeight * static_cast<float>(rules_.rows().size());
        const std::string mode = titled(traitsOf(mode_).name);
        if (const auto card = drawBrowser(canvas, "CHOOSE A TRACK", mode, rulesHeight + kRulesGap, kTabsRoom)) {
            drawTrackCard(canvas, *card, *preview(), app_.profile, chosenClass(*preview()->scene->level));
        }
        const gfx::Rect column = cardColumn(canvas);
        finder_.draw(canvas, {ui::pageBody(canvas).left, column.top, column.width, kTabsRoom - 8}, list_.entries());
        rules_.draw(canvas, {column.left, column.bottom() - rulesHeight, column.width, rulesHeight});
        const char* finding =
            finder_.searching() ? (shown_.empty() ? "No track has that name." : "Esc shows every track again.")
            : app_.usingPad()   ? "The bumpers turn to the other groups."
                                : "Type to find a track. Page Up and Page Down turn to the other groups.";
        ui::drawHelp(canvas, inRules_ ? rules_.help() : menu_.help().empty() ? finding : menu_.help());
        ui::drawKeyHints(canvas, {{ui::kUpDownKeys, "Move"},
                                  {app_.acceptLabel(), "Choose this track"},
                                  {app_.backLabel(), inRules_ ? "Track list" : "Back"},
                                  {ui::kLeftRightKeys, inRules_ ? "Change" : "Race settings"}});
        shareButton_.draw(canvas, app_);
    }

    save::Settings& settings_;
    Mode mode_;
    std::function<void(const TrackChoice&)> onChosen_;
    TrackList list_;
    TrackFinder finder_;
    std::vector<std::size_t> shown_;  ///< the entry of the list in each row
    Sharer sharer_{app_};
    ShareButton shareButton_;
    ui::Menu rules_;
    bool inRules_ = false;
    int direction_ = 0;
    GhostChoice ghost_ = GhostChoice::Faster;
    std::vector<const career::Reward*> skies_ = career::rewardsWon<career::Sky>(career::starsWon(app_.profile));
    int sky_ = 0;  ///< from 1; 0 for the track's own
};

}  // namespace

void chooseTrack(App& app, Background background, Mode mode, std::function<void(const TrackChoice&)> onChosen) {
    app.push(std::make_unique<TrackScreen>(app, std::move(background), mode, std::move(onChosen)));
}

}  // namespace hairpin::screens
