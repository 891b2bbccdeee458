#pragma once

#include <filesystem>
#include <vector>

namespace hairpin::share {

/// The packs that a player may have been sent, newest first: those in the home folder, in each folder directly in it,
/// whatever Downloads is called in their language, and in packsFolder().
std::vector<std::filesystem::path> findPacks();

}  // namespace hairpin::share
