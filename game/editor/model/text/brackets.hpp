#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/editor/model/text/layout.hpp"

namespace hairpin::editor::model {

/// An entry as it is to be written.
struct Entry {
    std::optional<std::size_t> origin;  ///< its index before the edit; nothing for a new one
    std::string text;
};

/// The value of a list or an inline table with other entries. Between neighbours that stay neighbours nothing changes.
/// An entry that moves takes its comments along; one that goes takes only the comment at the end of a line of its own.
std::string rewriteBrackets(std::string_view text, const Item& list, const std::vector<Entry>& entries,
                            const std::string& newline);

}  // namespace hairpin::editor::model
