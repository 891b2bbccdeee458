#pragma once

#include "game/modes/race_config.hpp"
#include "game/ui/canvas.hpp"
#include "game/world/garage.hpp"

namespace hairpin::screens {

/// A floodlit floor before a grandstand at night, on which winners are shown. Places on it are in metres: right of the
/// middle, above the floor, and away from the camera.
class Arena {
public:
    /// `middle` is how far across the canvas the camera looks.
    Arena(ui::Canvas& canvas, float middle, double seconds) : canvas_(canvas), middle_(middle), seconds_(seconds) {}

    /// Sky, stand and floor. A `festive` one has searchlights, fireworks and a crowd on its feet.
    void drawSetting(bool festive, bool flashes) const;
    /// A box on the floor whose front is at `z`. Returns that face.
    gfx::Rect drawBlock(float x, float z, float width, float height, float depth, gfx::Color color) const;
    void drawCar(world::Garage& garage, const modes::Entrant& entrant, float x, float y, float z, float yaw) const;
    /// Where a place is on the canvas.
    gfx::Point at(float x, float y, float z) const;

private:
    float horizon() const;
    void drawQuad(std::array<gfx::Point, 4> corners, gfx::Color first, gfx::Color last) const;
    void drawSearchlights() const;
    void drawCrowd(bool cheering) const;
    void drawFloor() const;

    ui::Canvas& canvas_;
    float middle_;
    double seconds_;
};

}  // namespace hairpin::screens
