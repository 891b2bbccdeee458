#pragma once

#include "game/world/art_painter.hpp"
#include "game/world/effects.hpp"
#include "game/world/vehicle.hpp"
#include "game/world/vehicle_painter.hpp"
#include "game/world/wreckage.hpp"

namespace hairpin::world {

/// Everything that moves.
struct Actors {
    std::span<const Vehicle> vehicles;
    const Effects* effects = nullptr;
    double seconds = 0;
    const Wreckage* wreckage = nullptr;
    int laps = 0;  ///< of the race; 0 for none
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
    /// Where a point over the road was in the last paint(); nothing if land hid it.
    std::optional<gfx::Point> onScreen(double distance, double offset, double height) const;

private:
    enum class Kind : std::uint8_t {
        Piece,
        TimingLine,
        SkidMark,
        RoadItem,
        Beam,
        Scenery,
        Walls,
        Vehicle,
        Particle,
        Flying
    };

    /// Anything but the ground.
    struct Item {
        int ridge;
        float order;  ///< the larger is painted first
        Kind kind;
        int index;
        float front;  ///< the ground is painted as far forward as this depth before it
        double distance;
        int part;
    };

    void add(Kind kind, std::size_t index, double distance, double front, double order, int part = 0);
    void addSpeck(const Shot& shot, Kind kind, std::size_t index, double ownDistance);
    void gatherScenery(const Shot& shot, const Wreckage* wreckage);
    void gatherItems(const Shot& shot, const Wreckage* wreckage);
    void gatherPieces(const Shot& shot, const Actors& actors);
    void gatherVehicle(const Shot& shot, const Actors& actors, std::size_t index, const VehiclePlace& place,
                       double order);
    void gatherVehicles(const Shot& shot, const Actors& actors);
    void gatherEffects(const Shot& shot, const Effects& effects);
    void gatherRoadside(const Shot& shot);
    void paintGathered(const Shot& shot, const Item& item, const Actors& actors, double groundDepth) const;

    Viewpoint viewpoint_;
    road::RoadView view_;
    LandView landView_;
    Shot::Fold fold_;
    std::vector<Item> items_;
    std::vector<VehiclePlace> places_;
    std::optional<ScreenBox> followed_;
};

}  // namespace hairpin::world
