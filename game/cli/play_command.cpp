#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/screens/race_screen.hpp"

namespace hairpin::cli {
namespace {

class PlayCommand : public Command {
public:
    PlayCommand() { race_.track.text = "palm-bay"; }

    std::string name() const override { return "play"; }
    std::string summary() const override { return "Race on a track, and reload it whenever it is saved"; }

    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.push_back(size_.option());
        all.push_back(
            {.names = "--telemetry", .target = &telemetry_, .help = "Write the car's state to this CSV file"});
        return all;
    }

    ExitStatus run() override {
        const auto scene = loadScene(race_.track);
        if (!scene) return ExitStatus::Failed;
        screens::App app{save::Profile()};
        auto telemetry = telemetry_.empty() ? nullptr : std::make_unique<screens::Telemetry>(telemetry_);
        app.push(std::make_unique<screens::RaceScreen>(app, scene, race_.config(*scene->level), std::move(telemetry),
                                                       race_.track.importOptions()));
        runInWindow(app, size_.size());
        return ExitStatus::Done;
    }

private:
    RaceArguments race_;
    SizeArgument size_;
    std::string telemetry_;
};

}  // namespace

CommandPointer playCommand() {
    return std::make_unique<PlayCommand>();
}

}  // namespace hairpin::cli
