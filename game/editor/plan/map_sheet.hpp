#pragma once

#include "game/editor/plan/plan_camera.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::editor {

/// A map extract, laid out in metres for choosing a drive on.
struct MapSheet {
    struct Line {
        std::vector<road::Vec2> points;
        gfx::Color color;
        float thickness = 1;
        bool drivable = false;
        std::string name;
    };
    struct Spot {
        road::Vec2 position;
        const Line* street = nullptr;
    };

    /// Nothing, with an error, if it cannot be read or has no roads.
    static std::optional<MapSheet> read(const std::filesystem::path& file, const road::ImportOptions& options,
                                        road::Diagnostics& diagnostics);

    /// On the nearest road that a car may use.
    Spot nearest(road::Vec2 position) const;
    void paint(gfx::DrawList& list, const PlanCamera& camera) const;

    std::filesystem::path file;
    road::ImportOptions options;
    road::MapFrame frame;
    std::vector<Line> lines;             ///< in painting order
    road::Bounds bounds;                 ///< of most of its roads
    std::optional<std::string> circuit;  ///< its name, if the map has one
    std::vector<road::Vec2> stops;
};

}  // namespace hairpin::editor
