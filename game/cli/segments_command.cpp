#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/track_argument.hpp"
#include "game/cli/window_arguments.hpp"

namespace hairpin::cli {
namespace {

std::string furtherColumns(const world::Scene& scene, int index) {
    constexpr double kLandOffset = 40;
    const road::Segment& segment = scene.road().segment(index);
    const double distance = (index + 0.001) * scene.road().segmentLength;
    const auto land = [&](double side) {
        return scene.land.riseAt(distance, side * kLandOffset) - segment.bank * side * segment.width / 2;
    };
    const road::Structure structure = segment.structure == road::Structure::None && scene.land.onDeck(distance)
                                          ? road::Structure::Bridge
                                          : segment.structure;
    return fmt::format(",{:.3f},{},{},{},{:.3f},{:.3f}", std::atan(segment.bank) * 180 / std::numbers::pi,
                       road::kStructureNames[static_cast<std::size_t>(structure)],
                       road::kEdgeNames[static_cast<std::size_t>(segment.left)],
                       road::kEdgeNames[static_cast<std::size_t>(segment.right)], land(-1), land(1));
}

class SegmentsCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = track_.options();
        all.push_back(
            {.names = "--all", .target = &all_, .help = "Add the banking, the structure, the edges and the land"});
        return all;
    }

    void run() override {
        // The land takes its hills from the theme.
        const auto scene = all_ ? loadScene(track_) : nullptr;
        const auto level = scene ? scene->level : track_.load()->firstLevel();
        const road::Road& road = level->road;
        printLine(fmt::format("s,x,y,height,width,curvature{}",
                              all_ ? ",bank,structure,left,right,land_left,land_right" : ""));
        for (int i = 0; i < road.count(); ++i) {
            const road::Segment& segment = road.segment(i);
            printLine(fmt::format("{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{:.10f}{}", i * road.segmentLength,
                                  segment.position.x, segment.position.y, segment.height, segment.width,
                                  segment.curvature, scene ? furtherColumns(*scene, i) : ""));
        }
    }

private:
    TrackArgument track_;
    bool all_ = false;
};

}  // namespace

CommandPointer segmentsCommand() {
    return std::make_unique<SegmentsCommand>();
}

}  // namespace hairpin::cli
