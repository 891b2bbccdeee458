#pragma once

#include <optional>
#include <string_view>

#include "game/input/event.hpp"

namespace hairpin::input {

/// As shown on screen and written in the settings file. Key::Unknown has the empty name.
std::string_view keyName(Key key);
/// In any case of letters.
std::optional<Key> keyNamed(std::string_view name);

}  // namespace hairpin::input
