#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "game/content/course.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {

/// Null if there were errors. `file` is empty for a tour that carries its tracks. The options reverse or mirror each
/// stage.
std::shared_ptr<const Course> readTour(road::TomlTable root, const std::filesystem::path& file,
                                       road::Diagnostics& diagnostics, const TrackCheck& alsoCheck = {},
                                       const road::ImportOptions& options = {});

/// A tour file that carries its tracks inside it.
std::string tourToToml(const Course& tour);

}  // namespace hairpin::content
