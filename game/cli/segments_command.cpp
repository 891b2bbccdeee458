#include <fmt/core.h>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/track_argument.hpp"

namespace hairpin::cli {
namespace {

class SegmentsCommand : public Command {
public:
    std::vector<Option> options() override { return track_.options(); }

    void run() override {
        const auto course = track_.load();
        const auto& level = course->firstLevel();
        const road::Road& road = level->road;
        printLine("s,x,y,height,width,curvature");
        for (int i = 0; i < road.count(); ++i) {
            const road::Segment& segment = road.segment(i);
            printLine(fmt::format("{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{:.10f}", i * road.segmentLength,
                                  segment.position.x, segment.position.y, segment.height, segment.width,
                                  segment.curvature));
        }
    }

private:
    TrackArgument track_;
};

}  // namespace

CommandPointer segmentsCommand() {
    return std::make_unique<SegmentsCommand>();
}

}  // namespace hairpin::cli
