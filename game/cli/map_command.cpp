#include "game/cli/commands.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/track_argument.hpp"
#include "road/map/track_map.hpp"

namespace hairpin::cli {
namespace {

class MapCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = track_.options();
        all.push_back(outputOption(output_, "The SVG file"));
        all.back().check = [](const std::string& file) {
            return road::isTrackFile(file) ? "that is a track's name, and a map would replace it; end it in .svg" : "";
        };
        all.push_back(forceOption(force_));
        return all;
    }

    void run() override {
        const auto course = track_.load();
        const auto& level = course->firstLevel();
        const OutputFile file(output_, OutputKind::Map, force_, course->files());
        file.write(road::trackMapSvg(level->track, level->road));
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
