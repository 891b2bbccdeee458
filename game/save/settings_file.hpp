#pragma once

#include <optional>

#include "game/save/settings.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::save {

/// Takes every good value, and leaves a setting as it is if its value is bad or missing.
void readSettings(road::TomlTable& root, Settings& settings);
/// All of the file but its `format` line.
std::string settingsToToml(const Settings& settings);

/// The text of a settings file with only the values that differ changed, so that comments, layout and mistakes stay.
/// Nothing if that can't be done.
std::optional<std::string> withSettings(std::string text, const Settings& settings);

}  // namespace hairpin::save
