#include "game/content/car_catalog.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/content/folders.hpp"
#include "game/content/installation.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {
namespace {

constexpr int kCarFormat = 1;

std::vector<CarSpec> readAllCars() {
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

EngineVoice readEngineVoice(road::TomlTable table) {
    EngineVoice voice;
    const auto read = [&](std::string_view key, float& value, road::Range range) {
        value = static_cast<float>(table[key].number(range).value_or(value));
    };
    voice.cylinders = table["cylinders"].integer({1, kMostCylinders}).value_or(voice.cylinders);
    read("redline", voice.redline, {1500, 16000});
    read("roughness", voice.roughness, {0, 1});
    read("rasp", voice.rasp, {0, 1});
    read("pipe", voice.pipe, {0.3, kLongestPipe});
    read("turbo", voice.turbo, {0, 1});
    read("crackle", voice.crackle, {0, 1});
    table.warnOfUnknownKeys();
    return voice;
}

}  // namespace

std::optional<CarSpec> readCarSpec(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const auto document = road::TomlDocument::read(file, diagnostics);
    if (!document) return std::nullopt;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kCarFormat)) return std::nullopt;

    CarSpec car{.id = file.stem().string()};
    car.name = root["name"].text().value_or(car.id);
    car.description = root["description"].text().value_or("");
    car.body = root["body"].text().value_or(car.id);
    car.paint = root["paint"].required().integer({0, 0xffffff}).value_or(0);
    car.order = root["order"].integer({0, 1000}).value_or(1000);
    const auto read = [&](std::string_view key, double& value, road::Range range) {
        value = root[key].number(range).value_or(value);
    };
    read("top_speed", car.handling.topSpeed, sim::kTopSpeedRange);
    read("acceleration", car.handling.acceleration, sim::kAccelerationRange);
    read("braking", car.handling.braking, sim::kBrakingRange);
    read("steering", car.handling.steering, sim::kSteeringRange);
    read("slide_gain", car.handling.slideGain, {0, 1});
    read("boost_gain", car.handling.boostGain, {0, 1});
    read("loose_grip", car.handling.looseGrip, {0, 1});
    if (const auto engine = root["engine"].table()) car.engine = readEngineVoice(*engine);
    root.warnOfUnknownKeys();
    return diagnostics.hasErrors() ? std::nullopt : std::optional(car);
}

const std::vector<CarSpec>& allCars() {
    static const std::vector<CarSpec> cars = readAllCars();
    return cars;
}

const CarSpec& carById(std::string_view id) {
    const std::vector<CarSpec>& cars = allCars();
    const auto found = std::find_if(cars.begin(), cars.end(), [&](const CarSpec& car) { return car.id == id; });
    return found != cars.end() ? *found : cars.front();
}

}  // namespace hairpin::content
