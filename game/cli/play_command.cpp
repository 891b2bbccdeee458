#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_outputs.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/platform/display.hpp"
#include "game/screens/series/tour_finish_screen.hpp"
#include "game/themes/car_check.hpp"

namespace hairpin::cli {
namespace {

class PlayCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.insert(
            all.end(),
            {{.names = "--mode",
              .target = &mode_,
              .help = "What kind of race (default race)",
              .choices = modes::modeNames()},
             {.names = "--players",
              .target = &players_,
              .help = "Split the screen",
              .range = {{1, modes::kMaxLocalPlayers}}},
             {.names = "--camera",
              .target = &camera_,
              .help = "The camera, for this run only",
              .choices = content::kCameraNames},
             {.names = "--ghost",
              .target = &ghost_,
              .help = "Race this replay's best lap, in a time trial",
              .placeholder = "FILE"},
             {.names = "--record", .target = &record_, .help = "Save a replay to this file", .placeholder = "FILE"},
             {.names = "--telemetry",
              .target = &telemetry_,
              .help = "Write the car's state to this CSV file",
              .placeholder = "FILE"},
             forceOption(force_),
             size_.option()});
        return all;
    }

    void run() override {
        const auto driver = platform::loadDriver();
        const auto scene = loadScene(race_.track);
        driver.wait();
        std::vector<std::filesystem::path> inUse = scene->files();
        if (!ghost_.empty()) inUse.emplace_back(ghost_);
        auto recording = claim<BestRecording>(record_, OutputKind::Replay, inUse);
        auto telemetry = claim<Telemetry>(telemetry_, OutputKind::Telemetry, inUse);
        screens::RaceRequest request{.scene = scene,
                                     .importOptions = race_.track.importOptions(),
                                     .ghostFile = ghost_,
                                     .fixedSeed = race_.seed.has_value()};
        if (recording) request.onGoEnded = std::bind_front(&BestRecording::offer, &*recording);
        if (telemetry) request.onFrame = std::bind_front(&Telemetry::write, &*telemetry);
        play(std::move(request));
        const bool recorded = !recording || recording->close();
        if ((telemetry && !telemetry->close()) || !recorded) throw Failed();
    }

private:
    /// Nothing if no file was asked for.
    template <typename Output>
    std::optional<Output> claim(const std::string& name, OutputKind kind,
                                std::vector<std::filesystem::path>& inUse) const {
        if (name.empty()) return std::nullopt;
        OutputFile file(name, kind, force_, inUse);
        inUse.emplace_back(name);
        return Output(std::move(file));
    }

    void play(screens::RaceRequest request) const {
        screens::App app{save::Profile()};
        if (!camera_.empty()) app.cameraForThisRun = chosen<content::CameraKind>(content::kCameraNames, camera_);
        if (const std::string& last = app.profile.settings.car; race_.car.empty() && !last.empty()) {
            if (const auto why = themes::whyNotDrivable(last)) app.warn("The car that you last chose: " + *why);
        }
        request.config = config(*request.scene->course, app.profile.settings);
        if (request.scene->course->isTour && (race_.rivals || race_.traffic || race_.laps || !mode_.empty()))
            app.warn("A tour sets its own race, so --mode, --rivals, --traffic and --laps have no effect.");
        const auto start = request.scene->course->isTour ? screens::startTour : screens::startRace;
        start(app, std::move(request));
        runInWindow(app, size_.size());
    }

    /// Whatever the flags leave open is as it was last chosen in the menus.
    modes::RaceConfig config(const content::Course& course, const save::Settings& settings) const {
        const std::string& car = race_.car.empty() ? settings.car : race_.car;
        std::vector<modes::Entrant> players{players_ > 1 ? modes::seatEntrant(0, car)
                                                         : modes::playerEntrant(settings.name, car)};
        for (int seat = 1; seat < players_; ++seat) players.push_back(modes::seatEntrant(seat, car));
        if (course.isTour) {
            if (players_ > 1) throw std::runtime_error("a tour is driven alone; leave out --players");
            return tourConfig(players.front(), race_.chosenDifficulty(settings.difficulty), race_.seed.value_or(0));
        }
        const auto mode = chosen<modes::Mode>(modes::modeNames(), !mode_.empty()   ? mode_
                                                                  : ghost_.empty() ? "race"
                                                                                   : "time-trial");
        if (players_ > 1 && !traitsOf(mode).shared()) throw std::runtime_error("split screen is for --mode race only");
        modes::RaceConfig config = usualConfig(mode, course.firstLevel()->track, std::move(players),
                                               race_.chosenDifficulty(settings.difficulty),
                                               race_.rivals.value_or(settings.rivals), race_.seed.value_or(0));
        config.laps = race_.laps.value_or(config.laps);
        config.traffic = race_.traffic.value_or(config.traffic);
        config.catchUp = settings.catchUp;
        return config;
    }

    RaceArguments race_;
    std::string mode_;
    int players_ = 1;
    std::string camera_;
    std::string ghost_;
    std::string record_;
    SizeArgument size_;
    std::string telemetry_;
    bool force_ = false;
};

}  // namespace

CommandPointer playCommand() {
    return std::make_unique<PlayCommand>();
}

}  // namespace hairpin::cli
