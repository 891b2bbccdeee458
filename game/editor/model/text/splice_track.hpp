#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "road/track/track.hpp"

namespace hairpin::editor::model {

/// A track file that reads as `before`, changed as little as it takes to read as `after`. Entries of lists are matched
/// by their `source`. Nothing if a list to be changed has entries that could not be read.
std::optional<std::string> spliceTrack(std::string_view bytes, const road::Track& before, const road::Track& after);

}  // namespace hairpin::editor::model
