#pragma once

#include <filesystem>

#include "game/content/level.hpp"
#include "game/content/series_files.hpp"

/// Each of these checks what it is given, and puts it in a new folder among the user's levels. It replaces nothing,
/// and adds nothing that is there already. After an error the result is empty, and the levels are as they were.
namespace hairpin::share {

struct Installed {
    std::filesystem::path folder;
    std::filesystem::path file;  ///< its first cup or tour, or else its first track
    std::string name;            ///< that file's
    std::optional<content::SeriesKind> series;
    bool wasThere = false;

    std::string_view kindName() const {
        return series ? content::kSeriesNames[static_cast<std::size_t>(*series)] : "track";
    }
};

std::optional<Installed> installPack(const std::filesystem::path& pack, road::Diagnostics& diagnostics);

/// The first code in a text.
std::optional<Installed> installCode(std::string_view text, road::Diagnostics& diagnostics);

/// A track that a server sent, with its themes.
std::optional<Installed> installLevel(const content::Level& level, road::Diagnostics& diagnostics);

}  // namespace hairpin::share
