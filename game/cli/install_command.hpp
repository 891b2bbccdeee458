#pragma once

#include <filesystem>

#include "game/share/install.hpp"

namespace hairpin::cli {

/// Installs a pack, and prints where it went. Nothing, once it has printed why, if it can't.
std::optional<share::Installed> installAndTell(const std::filesystem::path& pack);

}  // namespace hairpin::cli
