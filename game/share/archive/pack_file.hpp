#pragma once

#include <filesystem>

#include "game/share/archive/bundle.hpp"

namespace hairpin::share {

inline constexpr std::string_view kPackExtension = ".hairpin";

/// Whether it is named like a pack, in any case, and with or without the .zip that some programs add.
bool isPackFile(const std::filesystem::path& file);
/// Its name without those.
std::string packStem(const std::filesystem::path& file);

/// A zip file's bytes, which depend on nothing but the bundle. Nothing, with an error, if a pack may not hold it.
std::optional<std::string> writePack(const Bundle& bundle, road::Diagnostics& diagnostics);

/// The files of a stranger's zip, which have passed checkBundle; nothing after an error. Folders that wrap them all
/// are dropped, as is whatever doesn't belong in a pack.
std::optional<Bundle> readPack(std::string_view bytes, road::Diagnostics& diagnostics);

}  // namespace hairpin::share
