#include <fmt/format.h>

#include "game/cli/commands.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/gfx/png.hpp"
#include "game/screens/demonstration.hpp"

namespace hairpin::cli {
namespace {

class ShotCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.insert(all.end(), {{.names = "--at",
                                .target = &metres_,
                                .help = "Metres from the start line",
                                .placeholder = "METRES",
                                .range = {{0, road::kMaxRoadLength}}},
                               outputOption(output_, "The PNG file"),
                               size_.option(),
                               {.names = "--camera",
                                .target = &camera_,
                                .help = "The camera (default chase)",
                                .choices = content::kEveryCameraName},
                               {.names = "--look-back", .target = &lookBack_, .help = "Look back along the road"},
                               {.names = "--no-hud", .target = &noHud_, .help = "Leave out the HUD"}});
        all.push_back(forceOption(force_));
        return all;
    }

    void run() override {
        const auto scene = loadScene(race_.track);
        const OutputFile file(output_, OutputKind::Picture, force_, scene->files());
        modes::RaceConfig config = race_.config(*scene->course);
        const double lapsNeeded = metres_ / race_.chosenRoad(*scene->course).length();
        if (lapsNeeded > (scene->road().closed ? road::kMaxLaps : 1)) {
            throw std::runtime_error(fmt::format("--at {} is beyond the end of a race on this {:.0f} m road", metres_,
                                                 scene->road().length()));
        }
        config.laps = std::max(config.laps, static_cast<int>(lapsNeeded) + 1);

        screens::App app;
        screens::Demonstration race(app, scene, config, &race_.chosenRoad(*scene->course));
        race.advanceTo(metres_);
        race.presenter().showHud = !noHud_;
        race.presenter().views.front() = {chosen<content::CameraKind>(content::kEveryCameraName, camera_), lookBack_};
        gfx::DrawList list;
        list.reset(static_cast<float>(size_.size().width), static_cast<float>(size_.size().height));
        race.presenter().draw(list);
        file.write(gfx::encodePng(platform::photograph(list)));
    }

private:
    RaceArguments race_;
    SizeArgument size_;
    double metres_ = 0;
    std::string output_;
    bool force_ = false;
    std::string camera_ = "chase";
    bool lookBack_ = false;
    bool noHud_ = false;
};

}  // namespace

CommandPointer shotCommand() {
    return std::make_unique<ShotCommand>();
}

}  // namespace hairpin::cli
