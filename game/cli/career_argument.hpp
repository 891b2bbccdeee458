#pragma once

#include "game/career/career.hpp"
#include "game/content/series_files.hpp"

namespace hairpin::cli {

struct LoadedCareer {
    content::SeriesFile file;
    std::shared_ptr<const career::Career> career;
};

/// By its file or its name; the game's own for an empty text. Prints the diagnostics, and throws if there were errors.
LoadedCareer loadCareerArgument(const std::string& text);

}  // namespace hairpin::cli
