#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "game/content/engine_voice.hpp"
#include "game/sim/handling.hpp"

namespace hairpin::content {

/// A car that can be raced, from a file ID.toml in the format of docs/cars.md.
struct CarSpec {
    std::string id;
    std::string name;
    std::string description;
    std::string body;  ///< as the file says it: one in assets/bodies, or a file of its own
    std::filesystem::path bodyFile;
    std::uint32_t paint = 0;  ///< 0xRRGGBB
    int order = 0;
    sim::Handling handling;
    EngineVoice engine;
};

/// Its body's file must be there, but is not read.
std::optional<CarSpec> readCarSpec(const std::filesystem::path& file, road::Diagnostics& diagnostics);

enum class CarFileKind : std::uint8_t { Car, Body };

/// By its keys, even with a syntax error. Nothing for a file with none of either.
std::optional<CarFileKind> carFileKindOf(const std::filesystem::path& file);

}  // namespace hairpin::content
