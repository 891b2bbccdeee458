#pragma once

#include <map>
#include <mutex>
#include <string>

#include "game/content/livery.hpp"
#include "game/sim/race.hpp"
#include "game/themes/car_model.hpp"

namespace hairpin::world {

/// The bodies in assets/bodies, each read when it is first needed. A broken one throws std::runtime_error.
/// The default car's stands in for that of a player's car which is missing or broken. Any thread may ask for one.
class Garage {
public:
    const themes::CarModel& body(const std::string& name);
    const themes::CarModel& bodyOfCar(std::string_view carId);
    const themes::CarModel& bodyOfCar(std::string_view carId, content::Livery livery);
    const themes::CarModel& bodyOfTraffic(sim::TrafficKind kind);

private:
    std::mutex mutex_;
    std::map<std::string, themes::CarModel> bodies_;
    std::map<std::pair<const themes::CarModel*, content::Livery>, themes::CarModel> patterned_;
};

}  // namespace hairpin::world
