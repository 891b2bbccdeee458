#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/engine_voice.hpp"
#include "game/sim/handling.hpp"

namespace hairpin::content {

/// A car that can be raced, from assets/cars/ID.toml.
struct CarSpec {
    std::string id;
    std::string name;
    std::string description;
    std::string body;         ///< the stem of a file in assets/bodies
    std::uint32_t paint = 0;  ///< 0xRRGGBB
    int order = 0;
    sim::Handling handling;
    EngineVoice engine;
};

std::optional<CarSpec> readCarSpec(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// Every car, the default first. Read once; throws std::runtime_error with the file, line and cause if one is broken.
const std::vector<CarSpec>& allCars();

/// The default car if there is none of that id.
const CarSpec& carById(std::string_view id);

}  // namespace hairpin::content
