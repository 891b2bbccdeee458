#include "game/content/car_catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <stdexcept>

#include "game/content/folders.hpp"
#include "game/content/installation.hpp"
#include "road/text/strings.hpp"

namespace hairpin::content {
namespace {

/// In bytes. It must fit whole in a replay and in a packet.
constexpr std::size_t kLongestCarId = 60;

std::vector<CarSpec> readBuiltInCars() {
    const std::filesystem::path folder = assetsFolder() / "cars";
    std::vector<CarSpec> cars;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".toml") cars.push_back(requireAsset(entry.path(), readCarSpec));
    }
    if (cars.empty()) throw std::runtime_error("there are no cars in " + folder.string());
    std::sort(cars.begin(), cars.end(),
              [](const CarSpec& a, const CarSpec& b) { return std::tie(a.order, a.id) < std::tie(b.order, b.id); });
    return cars;
}

std::vector<OwnCar> readOwnCars() {
    std::vector<OwnCar> cars;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(userCarsFolder(), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        if (file.filename().string().starts_with('.') || road::lowerCase(file.extension().string()) != ".toml")
            continue;
        if (std::error_code ignored; !entry->is_regular_file(ignored) || carFileKindOf(file) == CarFileKind::Body)
            continue;
        road::Diagnostics ignored;
        cars.push_back({file, readOwnCar(file, ignored)});
    }
    std::ranges::sort(cars, {}, &OwnCar::file);
    return cars;
}

/// Every reading of the folder is kept, as races and other threads may still refer to it.
class OwnCarReadings {
public:
    static OwnCarReadings& instance() {
        static OwnCarReadings readings;
        return readings;
    }

    const std::vector<OwnCar>& latest(bool afresh) {
        const std::scoped_lock lock(mutex_);
        if (afresh || readings_.empty()) readings_.push_back(readOwnCars());
        return readings_.back();
    }

private:
    std::mutex mutex_;
    std::deque<std::vector<OwnCar>> readings_;
};

}  // namespace

const std::vector<CarSpec>& builtInCars() {
    static const std::vector<CarSpec> cars = readBuiltInCars();
    return cars;
}

bool isBuiltInCar(std::string_view id) {
    return std::ranges::count(builtInCars(), id, &CarSpec::id) > 0;
}

std::optional<CarSpec> readOwnCar(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const std::string id = file.stem().string();
    if (isBuiltInCar(road::lowerCase(id))) {
        diagnostics.error({}, road::excerpt(id) + " is the id of a stock car; give this file another name");
    } else if (id.size() > kLongestCarId || id != road::printable(id)) {
        diagnostics.error(
            {}, fmt::format("a car's id is its file's name; rename it in up to {} plain letters", kLongestCarId));
    }
    return readCarSpec(file, diagnostics);
}

const std::vector<OwnCar>& ownCars() {
    return OwnCarReadings::instance().latest(false);
}

void rereadOwnCars() {
    OwnCarReadings::instance().latest(true);
}

const OwnCar* findOwnCar(std::string_view id) {
    const std::vector<OwnCar>& cars = ownCars();
    const auto found = std::ranges::find(cars, id, &OwnCar::id);
    return found != cars.end() ? &*found : nullptr;
}

const CarSpec& carById(std::string_view id) {
    const std::vector<CarSpec>& cars = builtInCars();
    if (const auto found = std::ranges::find(cars, id, &CarSpec::id); found != cars.end()) return *found;
    const OwnCar* own = id.empty() ? nullptr : findOwnCar(id);
    return own != nullptr && own->spec ? *own->spec : cars.front();
}

std::string_view carName(std::string_view id) {
    const CarSpec& car = carById(id);
    return car.id == id || id.empty() ? std::string_view(car.name) : id;
}

}  // namespace hairpin::content
