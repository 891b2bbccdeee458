#include "game/cli/commands.hpp"
#include "game/cli/save_output.hpp"
#include "game/cli/track_argument.hpp"
#include "road/map/track_map.hpp"

namespace hairpin::cli {
namespace {

class MapCommand : public Command {
public:
    std::string name() const override { return "map"; }
    std::string summary() const override { return "Draw a track's plan and profiles as an SVG file"; }

    std::vector<Option> options() override {
        std::vector<Option> all = track_.options();
        const auto spareTracks = [](const std::string& file) {
            return road::isTrackFile(file) ? "that is a track's name, and a map would replace it; end it in .svg" : "";
        };
        all.push_back({.names = "-o,--output",
                       .target = &output_,
                       .help = "The SVG file",
                       .placeholder = "FILE",
                       .required = true,
                       .check = spareTracks});
        return all;
    }

    ExitStatus run() override {
        const auto level = track_.load();
        return level && saveOutput(output_, road::trackMapSvg(level->track, level->road)) ? ExitStatus::Done
                                                                                          : ExitStatus::Failed;
    }

private:
    TrackArgument track_;
    std::string output_;
};

}  // namespace

CommandPointer mapCommand() {
    return std::make_unique<MapCommand>();
}

}  // namespace hairpin::cli
