#include "game/screens/roads/random_road_screen.hpp"

#include <fmt/format.h>

#include <random>

#include "game/content/folders.hpp"
#include "game/content/series_files.hpp"
#include "game/input/pad_control.hpp"
#include "game/os/atomic_file.hpp"
#include "game/screens/roads/generated_road_screen.hpp"
#include "game/screens/roads/seed_page.hpp"
#include "game/ui/page.hpp"
#include "road/generate/character.hpp"
#include "road/text/text_file.hpp"
#include "road/track/limits.hpp"

namespace hairpin::screens {
namespace {

namespace fs = std::filesystem;

/// Six digits are few enough to tell a friend. The road is of another kind than the last.
int seedAfter(std::optional<int> last) {
    std::random_device device;
    for (;;) {
        const int seed = std::uniform_int_distribution(100'000, 999'999)(device);
        if (!last || &road::characterOfSeed(seed) != &road::characterOfSeed(*last)) return seed;
    }
}

/// Among the user's levels: the file that already holds this text, or else a name that is free.
fs::path fileToKeep(int seed, const std::string& toml) {
    for (int copy = 1;; ++copy) {
        fs::path file = content::userLevelsFolder() /
                        (copy == 1 ? fmt::format("road-{}.toml", seed) : fmt::format("road-{}-{}.toml", seed, copy));
        std::error_code error;
        road::Diagnostics ignored;
        if (!fs::exists(fs::symlink_status(file, error)) || road::readBytes(file, ignored) == toml) return file;
    }
}

class RandomRoadScreen : public GeneratedRoadScreen {
public:
    RandomRoadScreen(App& app, Background background, EditTrack edit)
        : GeneratedRoadScreen(app, std::move(background), seedAfter(std::nullopt)), edit_(std::move(edit)) {}

    void handle(const input::Event& event) override {
        if (event.kind == input::EventKind::Text && event.text >= U'0' && event.text <= U'9')
            return askSeed(std::string(1, static_cast<char>(event.text)));
        const bool another = event.pressed(input::Key::N) ||
                             (event.kind == input::EventKind::PadButtonDown && event.button == input::kPadY);
        if (!another) return GeneratedRoadScreen::handle(event);
        app_.sound.play(audio::Cue::MenuAccept);
        seed_ = seedAfter(seed_);
        refresh();
    }

private:
    std::vector<ui::MenuRow> rows() override {
        const modes::ModeTraits& mode = traitsOf(mode_);
        save::Settings& settings = app_.profile.settings;
        return {{.label = "Drive", .help = summary(), .onAccept = [this] { openWhenLoaded(); }},
                {.label = "Another road",
                 .help = "A new seed, and another kind of road.",
                 .onAccept = [this] { seed_ = seedAfter(seed_); }},
                {.label = "Seed",
                 .value = std::to_string(seed_),
                 .help = "Type a number at any time. A seed gives everyone the same road.",
                 .onAccept = [this] { askSeed(""); }},
                {.label = "Mode",
                 .value = titled(mode.name),
                 .help = std::string(mode.help),
                 .onAdjust = [this](int step) { cycle(mode_, step, modes::modeNames().size()); }},
                {.label = "Difficulty",
                 .value = titled(modes::kDifficultyNames[static_cast<std::size_t>(settings.difficulty)]),
                 .help = std::string(mode.difficultyHelp.empty() ? "It changes nothing in this mode."
                                                                 : mode.difficultyHelp),
                 .onAdjust =
                     [this, &settings](int step) { change(settings.difficulty, step, modes::kDifficultyNames.size()); },
                 .enabled = !mode.difficultyHelp.empty()},
                {.label = "Rivals",
                 .value = std::to_string(mode.rivals ? settings.rivals : 0),
                 .help = mode.rivals ? "How many cars start ahead of you." : "This mode has none.",
                 .onAdjust = [this, &settings](int step) { change(settings.rivals, step, sim::kMaxCars); },
                 .enabled = mode.rivals},
                {.label = "Laps",
                 .value = std::to_string(laps_),
                 .help = "How long the race is.",
                 .onAdjust = [this](int step) { laps_ = std::clamp(laps_ + step, 1, road::kMaxLaps); }},
                {.label = "Keep it",
                 .help = "Saves it among your own tracks, for every mode, split screen and sharing.",
                 .onAccept = [this] { keep(); }},
                {.label = "Open in the editor", .help = "Keeps it, and lets you change it.", .onAccept = [this] {
                     if (const std::optional<fs::path> file = keep(); file && edit_) edit_(app_, *file);
                 }}};
    }

    template <typename Value>
    static void cycle(Value& value, int step, std::size_t count) {
        value = static_cast<Value>(ui::cycled(static_cast<int>(value), step, static_cast<int>(count)));
    }

    template <typename Setting>
    void change(Setting& setting, int step, std::size_t count) {
        cycle(setting, step, count);
        app_.profile.saveSettings();
    }

    void askSeed(std::string_view typed) {
        askForSeed(app_, background_, seed_, typed, [this](int seed) { seed_ = seed; });
    }

    /// Tells the player where it is, or why it could not be saved.
    std::optional<fs::path> keep() {
        const std::string toml = generatedToml(seed_);
        const fs::path file = fileToKeep(seed_, toml);
        std::error_code error;
        fs::create_directories(file.parent_path(), error);
        if (!error) error = os::writeAtomically(file, toml);
        if (error) {
            app_.warn(fmt::format("The road cannot be kept as {}: {}", file.string(), error.message()));
            return std::nullopt;
        }
        app_.notices.show("kept", fmt::format("{} is now among your tracks", content::nameInFile(file)));
        return file;
    }

    void open(Preview& road) override { raceOn(road, mode_, laps_); }

    std::optional<double> bestLap() const {
        if (preview() == nullptr || !preview()->scene) return std::nullopt;
        const std::optional<save::LapRecord> best = app_.profile.records(*preview()->scene->level).bestLap;
        return best ? std::optional(best->time) : std::nullopt;
    }

    void drawPage(ui::Canvas& canvas) override {
        drawRoad(canvas, "A RANDOM ROAD", "", bestLap());

        const bool adjusts = static_cast<bool>(menu_.rows()[menu_.selected()].onAdjust);
        ui::drawHelp(canvas, menu_.help());
        ui::drawKeyHints(
            canvas, {{ui::kUpDownKeys, "Move"},
                     adjusts ? ui::KeyHint{ui::kLeftRightKeys, "Change"} : ui::KeyHint{app_.acceptLabel(), "Select"},
                     {app_.backLabel(), "Back"},
                     {app_.label("N", input::kPadY), "Another road"}});
    }

    EditTrack edit_;
    modes::Mode mode_ = modes::Mode::Race;
    int laps_ = road::Track().laps;
};

}  // namespace

void openRandomRoad(App& app, Background background, EditTrack edit) {
    app.push(std::make_unique<RandomRoadScreen>(app, std::move(background), std::move(edit)));
}

}  // namespace hairpin::screens
