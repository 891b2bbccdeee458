#include "game/content/car_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "game/content/folders.hpp"
#include "road/text/confined_path.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {
namespace {

constexpr int kCarFormat = 1;
constexpr const char* kUsualBody = "wedge";
constexpr std::array<std::string_view, 6> kCarKeys{"paint", "body", "top_speed", "acceleration", "steering", "engine"};
constexpr std::array<std::string_view, 2> kBodyKeys{"part", "wheels"};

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

std::uint32_t readPaint(const road::TomlValue& value) {
    if (!value.isText()) return value.integer({0, 0xffffff}).value_or(0);
    const std::string text = value.text().value_or("");
    const char* end = text.data() + text.size();
    std::uint32_t paint = 0;
    const bool sound = text.size() == std::string_view("#rrggbb").size() && text.front() == '#' &&
                       std::from_chars(text.data() + 1, end, paint, 16).ptr == end;
    if (!sound) value.error(road::excerpt(text) + " is not a colour; write it like \"#1f5fe0\"");
    return paint;
}

std::string builtInBodyNames() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(assetsFolder() / "bodies", ignored))
        names.push_back(entry.path().stem().string());
    std::ranges::sort(names);
    return road::joined(std::vector<std::string_view>(names.begin(), names.end()), ", ");
}

std::filesystem::path findBody(std::string name, const road::TomlValue& value, const std::filesystem::path& carFile) {
    std::ranges::replace(name, '\\', '/');
    const bool own = road::lowerCase(name).ends_with(".toml");
    const std::filesystem::path folder = std::filesystem::absolute(carFile).parent_path();
    const auto file = own ? road::confinedPath(folder, name)
                          : road::confinedPath(assetsFolder() / "bodies", road::lowerCase(name) + ".toml");
    if (std::error_code ignored; file && std::filesystem::is_regular_file(*file, ignored)) return *file;
    value.error(own ? fmt::format("there is no file {} in or under this car's folder", road::excerpt(name))
                    : fmt::format("there is no body {}; name a .toml file in or under this car's folder, or one of {}",
                                  road::excerpt(name), builtInBodyNames()));
    return {};
}

}  // namespace

std::optional<CarSpec> readCarSpec(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const auto document = road::TomlDocument::read(file, diagnostics);
    if (!document) return std::nullopt;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kCarFormat)) return std::nullopt;

    CarSpec car{.id = file.stem().string()};
    car.name = road::printable(root["name"].text().value_or(""));
    if (road::trimmed(car.name).empty()) car.name = road::printable(car.id);
    car.description = road::printable(root["description"].text().value_or(""));
    car.body = root["body"].text().value_or(kUsualBody);
    car.bodyFile = findBody(car.body, root["body"], file);
    car.paint = readPaint(root["paint"].required());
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

std::optional<CarFileKind> carFileKindOf(const std::filesystem::path& file) {
    if (road::lowerCase(file.extension().string()) != ".toml") return std::nullopt;
    road::Diagnostics ignored;
    const std::string text = '\n' + road::readText(file, ignored).value_or("");
    const std::optional<road::TomlDocument> document = road::TomlDocument::parse(text, ignored);
    const auto has = [&](std::string_view key) {
        if (document) return static_cast<bool>(document->root().peek(key));
        return std::ranges::any_of(
            std::array{fmt::format("\n{} ", key), fmt::format("\n{}=", key), fmt::format("[{}]", key)},
            [&](const std::string& form) { return text.find(form) != std::string::npos; });
    };
    if (has("points") || has("bends")) return std::nullopt;
    if (std::ranges::any_of(kBodyKeys, has)) return CarFileKind::Body;
    return std::ranges::any_of(kCarKeys, has) ? std::optional(CarFileKind::Car) : std::nullopt;
}

}  // namespace hairpin::content
