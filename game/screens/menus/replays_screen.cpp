#include "game/screens/menus/replays_screen.hpp"

#include "game/content/folders.hpp"
#include "game/replay/ghost.hpp"
#include "game/replay/replay_file.hpp"
#include "game/screens/menus/car_screen.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/race_setup.hpp"
#include "game/screens/menus/replay_summary.hpp"
#include "game/screens/race_request.hpp"
#include "game/screens/replay_scene.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

PreviewScreen::Loader replayLoader(App& app) {
    return [&app](const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        std::optional<replay::Replay> read = replay::readReplay(file, diagnostics);
        const auto scene = read ? sceneOfReplay(*read, diagnostics) : nullptr;
        auto preview = std::make_shared<Preview>(app, scene, diagnostics);
        if (const auto ghost = read ? replay::Ghost::ofBestLap(*read) : std::nullopt) {
            preview->ghostLap = ghost->lapTime();
        }
        preview->replay = std::move(read);
        preview->replayLoading = std::move(diagnostics);
        return preview;
    };
}

class ReplaysScreen : public PreviewScreen {
public:
    ReplaysScreen(App& app, Background background) : PreviewScreen(app, std::move(background), replayLoader(app)) {
        const std::vector<std::filesystem::path> kept = app.profile.replayFiles();
        for (const std::filesystem::path& file : kept) files_.push_back({file, "…"});
        summaries_ = app.jobs.start([kept] {
            std::vector<ReplaySummary> all(kept.size());
            std::ranges::transform(kept, all.begin(), summariseReplay);
            return all;
        });
        for (const save::EarlierGhost& ghost : app.profile.earlierGhosts())
            files_.push_back({ghost.file, ghost.track, "Earlier record"});
    }

private:
    struct Listed {
        std::filesystem::path file;
        std::string label;
        std::string note;
    };

    std::filesystem::path selectedFile() const override {
        return files_.empty() ? std::filesystem::path() : files_[menu_.selected()].file;
    }

    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> all;
        all.reserve(files_.size());
        for (const Listed& listed : files_) {
            all.push_back({.label = listed.label, .value = listed.note, .onAccept = [this] { openWhenLoaded(); }});
        }
        action_.setRows({{.label = asGhost_ ? "Race its ghost" : "Watch it",
                          .onAdjust = [this](int /*direction*/) { asGhost_ = !asGhost_; }}});
        return all;
    }

    void update(double seconds) override {
        if (isReady(summaries_)) {
            auto listed = files_.begin();
            for (const ReplaySummary& summary : summaries_.get()) {
                listed->label = summary.track;
                listed++->note = summary.date + " · " + summary.result;
            }
            refresh();
        }
        action_.update(seconds);
        PreviewScreen::update(seconds);
    }

    ui::MenuOutcome press(input::MenuKey key) override {
        const bool sideways = key == input::MenuKey::Left || key == input::MenuKey::Right;
        return sideways ? action_.handle(key) : PreviewScreen::press(key);
    }

    std::optional<input::MenuKey> point(gfx::Point pixel) override {
        const auto onAction = action_.point(pixel);
        return onAction ? onAction : menu_.point(pixel);
    }

    void open(Preview& chosen) override {
        if (!asGhost_) return watchReplayIn(app_, *chosen.replay, chosen.scene, chosen.replayLoading);
        if (!chosen.ghostLap) {
            return app_.notices.show("replay", "No ghost to race: " + replay::whyNoGhost(*chosen.replay),
                                     ui::Notices::Tone::Warning);
        }
        const TrackChoice track{chosen.scene, chosen.scene->level->track.laps};
        const auto race = [&app = app_, track, file = selectedFile()](const content::CarSpec& car) {
            const modes::Entrant player = modes::playerEntrant(app.profile.settings.name, car.id);
            startRace(app, {.scene = track.scene,
                            .config = configFor(app, modes::Mode::TimeTrial, track, {player}),
                            .ghostFile = file});
        };
        chooseCar(app_, background_, app_.profile.settings.name, race);
    }

    void drawCard(ui::Canvas& canvas, gfx::Rect area, Preview& shown) const {
        const float summary = area.height - 4 * kFactHeight;
        drawTrackSummary(canvas, {area.left, area.top, area.width, summary}, shown, app_.profile.settings.miles);
        area.top += summary;
        const modes::RaceConfig& config = shown.replay->config;
        const modes::Entrant& driver = config.grid[shown.replay->firstPlayer()];
        drawFact(canvas, area, "Driver", driver.name);
        drawFact(canvas, area, "Car", content::carName(driver.car));
        drawFact(canvas, area, titled(config.traits().name),
                 ui::Label("{} lap{}", config.laps, config.laps == 1 ? "" : "s"));
        drawFact(canvas, area,
                 shown.replay->rulesVersion < sim::kRulesVersion ? "Best lap, under earlier rules" : "Best lap",
                 shown.ghostLap ? ui::clockLabel(*shown.ghostLap) : ui::Label("–"));
    }

    void drawEmpty(ui::Canvas& canvas) const {
        const gfx::Rect body = ui::pageBody(canvas);
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, "REPLAYS");
        canvas.text("No replays yet", {body.centre().x, body.top + 190}, {.size = 54, .align = gfx::Align::Centre});
        canvas.paragraph("Save one from the results of a race, or put a friend's file in\n" + folder_,
                         {body.centre().x, body.top + 240},
                         {.size = 22, .align = gfx::Align::Centre, .face = gfx::Face::Body, .maxWidth = body.width});
        ui::drawKeyHints(canvas, {{app_.backLabel(), "Back"}});
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kActionRoom = 64;
        if (files_.empty()) return drawEmpty(canvas);
        if (const auto card = drawBrowser(canvas, "REPLAYS", {}, kActionRoom)) drawCard(canvas, *card, *preview());
        const gfx::Rect column = cardColumn(canvas);
        action_.draw(canvas, {column.left, column.bottom() - action_.rowHeight, column.width, action_.rowHeight});
        ui::drawHelp(canvas, selectedFile().string());
        ui::drawKeyHints(canvas, {{ui::kUpDownKeys, "Move"},
                                  {app_.acceptLabel(), asGhost_ ? "Race" : "Watch"},
                                  {app_.backLabel(), "Back"},
                                  {ui::kLeftRightKeys, "Watch or race"}});
    }

    std::vector<Listed> files_;
    std::future<std::vector<ReplaySummary>> summaries_;
    std::string folder_ = (content::userDataFolder() / "replays").string();
    ui::Menu action_;
    bool asGhost_ = false;
};

}  // namespace

void openReplays(App& app, Background background) {
    app.push(std::make_unique<ReplaysScreen>(app, std::move(background)));
}

}  // namespace hairpin::screens
