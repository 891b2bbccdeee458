#pragma once

#include <filesystem>

#include "game/share/archive/pack_file.hpp"
#include "game/share/gather.hpp"

namespace hairpin::share {

/// The bytes of a .hairpin file for a saved track, cup or tour. Nothing if it, or anything that it needs, has errors.
std::optional<std::string> makePack(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                    const LapSource& lapOf = {});

/// Writes that pack in packsFolder(), beside any other of its name, and returns where. Nothing after an error.
std::optional<std::filesystem::path> savePack(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                              const LapSource& lapOf = {});

/// Where the menus save packs.
std::filesystem::path packsFolder();

}  // namespace hairpin::share
