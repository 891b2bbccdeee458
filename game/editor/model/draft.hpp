#pragma once

#include <vector>

#include "road/track/track.hpp"

namespace hairpin::editor::model {

/// Indices of points, or of bends: ascending, and each once.
using Selection = std::vector<int>;

/// The `source` of an entry that the text doesn't have yet.
inline constexpr road::SourcePosition kUnwritten{0, 0};

/// What an edit changes. An entry's `source` is its identity: wherever it goes in its list, its comments and unknown
/// keys go with it. Give a new entry kUnwritten.
struct Draft {
    road::Track track;
    Selection selection;
};

}  // namespace hairpin::editor::model
