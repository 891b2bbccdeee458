#pragma once

#include "game/content/car_catalog.hpp"

namespace hairpin::themes {

/// Reads a player's car and its body. Nothing if either has errors.
std::optional<content::CarSpec> checkOwnCar(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// Nothing for a car that is built in, or is among the player's own and sound.
std::optional<std::string> whyNotDrivable(std::string_view id);

}  // namespace hairpin::themes
