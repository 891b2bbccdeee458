#pragma once

#include <array>

#include "game/sim/race.hpp"
#include "game/world/shot.hpp"
#include "road/math/random.hpp"

namespace hairpin::world {

/// Something thrown through the air, in the road's coordinates.
struct Flying {
    enum class Shape : std::uint8_t { Shard, Cone, Picture };

    Shape shape = Shape::Shard;
    double distance = 0;
    float offset = 0;
    float height = 0;
    float forwards = 0;  ///< metres a second
    float sideways = 0;
    float upwards = 0;
    float turn = 0;  ///< radians
    float turning = 0;
    float size = 1;
    float life = 0;                            ///< seconds left
    gfx::Color color;                          ///< of a shard
    const themes::Artwork* artwork = nullptr;  ///< of a picture
};

/// What the cars have broken, knocked down or taken. It is only seen, and never allocates.
class Wreckage {
public:
    /// Call after each tick. Returns a bit for each car that has knocked scenery over.
    std::uint32_t note(const Scene& scene, const sim::Race& race);
    /// Bits of a car's own bodywork. `force` runs from 0 to 1.
    void shed(const sim::Car& car, gfx::Color paint, double force);
    /// Whatever went after the race's tick comes back, as in a rewind.
    void advance(const sim::Race& race, double seconds);

    std::span<const Flying> flying() const { return flying_; }
    bool isDown(std::size_t placement) const { return isAmong(down_, static_cast<int>(placement), 0); }
    /// Scattered cones, or a token that this car has just taken.
    bool isGone(int item, int car) const { return isAmong(scattered_, item, 0) || isAmong(taken_, item, car); }

private:
    struct Absence {
        int index = -1;
        int car = 0;
        int fromTick = 0;
        int untilTick = 0;
    };
    using Absences = std::array<Absence, 32>;

    static bool isAmong(const Absences& absences, int index, int car);
    static void add(Absences& absences, Absence absence);
    void fling(Flying piece, const sim::Car& car);
    bool knockDownScenery(const Scene& scene, const sim::Car& car, int tick);

    std::array<Flying, 96> flying_;
    std::size_t nextFlying_ = 0;
    Absences down_;
    Absences taken_;
    Absences scattered_;
    road::Random random_;
};

/// `distance` is the piece's on the camera's lap.
void paintFlying(const Shot& shot, const Flying& piece, double distance);

}  // namespace hairpin::world
