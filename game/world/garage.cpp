#include "game/world/garage.hpp"

#include "game/content/car_catalog.hpp"
#include "game/content/folders.hpp"
#include "game/content/installation.hpp"
#include "game/themes/car_livery.hpp"

namespace hairpin::world {

const themes::CarModel& Garage::body(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = bodies_.find(name); found != bodies_.end()) return found->second;
    const std::filesystem::path file = content::assetsFolder() / "bodies" / (name + ".toml");
    return bodies_[name] = content::requireAsset(file, themes::loadCarModel);
}

const themes::CarModel& Garage::bodyOfCar(std::string_view carId) {
    const content::CarSpec& car = content::carById(carId);
    if (content::isBuiltInCar(car.id)) return body(car.body);

    // An edited body is a new one, since the old one may still be on the road.
    std::error_code error;
    const auto edited = std::filesystem::last_write_time(car.bodyFile, error).time_since_epoch().count();
    const std::string key = car.bodyFile.string() + '@' + std::to_string(edited);
    const themes::CarModel& standIn = body(content::builtInCars().front().body);
    const std::scoped_lock lock(mutex_);
    if (const auto found = bodies_.find(key); found != bodies_.end()) return found->second;
    road::Diagnostics ignored;
    return bodies_[key] = themes::loadCarModel(car.bodyFile, ignored).value_or(standIn);
}

const themes::CarModel& Garage::bodyOfCar(std::string_view carId, content::Livery livery) {
    const themes::CarModel& plain = bodyOfCar(carId);
    if (livery == content::Livery::Plain) return plain;
    const std::scoped_lock lock(mutex_);
    const auto [found, isNew] = patterned_.try_emplace({&plain, livery});
    if (isNew) found->second = themes::withLivery(plain, livery);
    return found->second;
}

const themes::CarModel& Garage::bodyOfTraffic(sim::TrafficKind kind) {
    constexpr std::array<const char*, 4> kBodies{"saloon", "van", "lorry", "bus"};
    return body(kBodies[static_cast<std::size_t>(kind)]);
}

}  // namespace hairpin::world
