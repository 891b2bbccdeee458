#pragma once

#include "game/save/settings.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::save {

/// Takes every good value, and leaves a setting as it is if its value is bad or missing.
void readSettings(road::TomlTable& root, Settings& settings);
/// All of the file but its `format` line.
std::string settingsToToml(const Settings& settings);

}  // namespace hairpin::save
