#include "game/world/garage.hpp"

#include "game/content/car_catalog.hpp"
#include "game/content/folders.hpp"
#include "game/content/installation.hpp"

namespace hairpin::world {

const themes::CarModel& Garage::body(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = bodies_.find(name); found != bodies_.end()) return found->second;
    const std::filesystem::path file = content::assetsFolder() / "bodies" / (name + ".toml");
    return bodies_[name] = content::requireAsset(file, themes::loadCarModel);
}

const themes::CarModel& Garage::bodyOfCar(std::string_view carId) {
    return body(content::carById(carId).body);
}

const themes::CarModel& Garage::bodyOfTraffic(sim::TrafficKind kind) {
    constexpr std::array<const char*, 4> kBodies{"saloon", "van", "lorry", "bus"};
    return body(kBodies[static_cast<std::size_t>(kind)]);
}

}  // namespace hairpin::world
