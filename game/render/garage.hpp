#pragma once

#include <map>
#include <mutex>
#include <string>

#include "game/art/car_model.hpp"
#include "game/sim/race.hpp"

namespace hairpin::render {

/// The bodies in assets/bodies, each read when it is first needed. A broken one throws std::runtime_error.
/// Any thread may ask for one.
class Garage {
public:
    const art::CarModel& body(const std::string& name);
    const art::CarModel& bodyOfCar(std::string_view carId);
    const art::CarModel& bodyOfTraffic(sim::TrafficKind kind);

private:
    std::mutex mutex_;
    std::map<std::string, art::CarModel> bodies_;
};

}  // namespace hairpin::render
