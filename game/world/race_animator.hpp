#pragma once

#include "game/modes/race_config.hpp"
#include "game/world/cameras.hpp"
#include "game/world/garage.hpp"
#include "game/world/world_painter.hpp"

namespace hairpin::world {

/// Two successive ticks of a race, and how far the picture is from the first towards the second.
struct RaceMoment {
    const sim::Race& previous;
    const sim::Race& current;
    double blend = 1;
};

/// Gives a race its movement between ticks: springs, lean, smoke and the cameras. It only reads the race, and all of
/// it runs on seconds, so that it looks the same at any frame rate.
class RaceAnimator {
public:
    RaceAnimator(Garage& garage, const modes::RaceConfig& config, const sim::Race& race);

    /// Call after each tick, for its knocks. Returns a bit for each car that has sent scenery flying.
    std::uint32_t noteEvents(const Scene& scene, const sim::Race& race);
    void update(const Scene& scene, const RaceMoment& moment, double seconds);
    /// Adds a vehicle that is not in the race, such as a ghost, until the next update().
    void addVehicle(const Vehicle& vehicle) { vehicles_.push_back(vehicle); }

    Actors actors() const { return {vehicles_, &effects_, seconds_, &wreckage_, laps_}; }
    Viewpoint viewpointOf(const Scene& scene, int car, content::CameraKind kind = content::CameraKind::Chase,
                          bool lookingBack = false) const;

    CameraOptions options;

private:
    /// What lags behind the simulation for one car.
    struct Motion {
        double yaw = 0;
        double lean = 0;
        double squat = 0;
        double spring = 0;  ///< metres that the body is above its rest
        double springSpeed = 0;
        double cameraLag = 0;
        double rush = 0;  ///< 0 to 1, under boost
        double jolt = 0;  ///< from a knock; it dies away
        double rumble = 0;
        double puffsDue = 0;
        double spinWay = 1;
        double tilt = 0;
        double cameraLift = 0;  ///< lags the car's height, so that a jump is seen to rise
        double kick = 0;        ///< 0 to 1
        std::optional<road::Vec2> skidFrom;
    };

    void animateCar(int index, const road::Road& road, const sim::Car& car, double seconds);
    void animateFlight(int index, const sim::Car& before, const sim::Car& car, double blend, double seconds);
    void updateSprings(Motion& motion, const road::Road& road, const sim::Car& car, double seconds) const;

    std::vector<Vehicle> vehicles_;  ///< the cars, then the traffic
    std::vector<Motion> motions_;
    int laps_;
    std::size_t racingVehicles_ = 0;
    Effects effects_;
    Wreckage wreckage_;
    double seconds_ = 0;
};

}  // namespace hairpin::world
