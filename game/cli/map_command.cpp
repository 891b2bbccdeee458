#include "game/cli/commands.hpp"
#include "game/cli/output_file.hpp"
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
        all.push_back(forceOption(force_));
        return all;
    }

    ExitStatus run() override {
        const auto course = track_.load();
        if (!course) return ExitStatus::Failed;
        const auto& level = course->firstLevel();
        const auto file = OutputFile::claim(output_, OutputKind::Map, force_, course->files());
        return file && file->write(road::trackMapSvg(level->track, level->road)) ? ExitStatus::Done
                                                                                 : ExitStatus::Failed;
    }

private:
    TrackArgument track_;
    std::string output_;
    bool force_ = false;
};

}  // namespace

CommandPointer mapCommand() {
    return std::make_unique<MapCommand>();
}

}  // namespace hairpin::cli
