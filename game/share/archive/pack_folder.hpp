#pragma once

#include <filesystem>

#include "game/share/archive/bundle.hpp"

namespace hairpin::share {

/// It marks a folder as holding what came from someone else.
inline constexpr std::string_view kPackFolderExtension = ".pack";

struct Unpacked {
    std::filesystem::path folder;
    bool wasThere = false;
};

/// Gives the bundle a new folder in `parent`, NAME.pack or else NAME-2.pack and so on, which appears whole or not at
/// all. If such a folder of any name has these very files already, that is the one. It replaces nothing.
std::optional<Unpacked> unpack(const Bundle& bundle, const std::filesystem::path& parent, std::string_view name,
                               road::Diagnostics& diagnostics);

}  // namespace hairpin::share
