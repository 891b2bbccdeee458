#pragma once

#include "game/world/art_painter.hpp"
#include "game/world/effects.hpp"
#include "game/world/vehicle.hpp"

namespace hairpin::world {

inline constexpr double kDefaultReach = 600;

/// Where the picture is taken from, whatever the size of the window.
struct Viewpoint {
    double distance = 0;  ///< of the car that is followed
    double offset = 0;    ///< of the camera
    double speed = 0;
    double back = 7.6;
    double height = 2.75;
    double fieldOfView = 60;  ///< vertical, in degrees
    double reach = kDefaultReach;
    gfx::Point shake;  ///< in screen heights
    float speedLines = 0;
};

/// Everything that moves.
struct Actors {
    std::span<const Vehicle> vehicles;
    const Effects* effects = nullptr;
    double seconds = 0;
};

/// Paints one view of the world from back to front. It keeps its working memory between frames.
class WorldPainter {
public:
    WorldPainter();

    /// Returns how many pieces of scenery and vehicles were in view.
    int paint(gfx::DrawList& list, gfx::Rect viewport, const Scene& scene, const Viewpoint& viewpoint,
              const Actors& actors);

    /// As of the last paint().
    const road::RoadView& view() const { return view_; }

private:
    enum class Kind : std::uint8_t { Scenery, Vehicle, Walls, Portal, Particle };
    struct Item {
        int ridge;
        float order;  ///< the larger is painted first
        Kind kind;
        int index;
        double distance;
    };

    void add(Kind kind, std::size_t index, double distance, double lead);
    void gatherScenery(const Shot& shot);
    void gatherActors(const Shot& shot, const Actors& actors);
    void gatherWalls(const Shot& shot);
    void paintRidgeGround(const Shot& shot, int ridge, const Actors& actors) const;
    void paintItem(const Shot& shot, const Item& item, const Actors& actors);

    road::RoadView view_;
    std::vector<Item> items_;
};

}  // namespace hairpin::world
