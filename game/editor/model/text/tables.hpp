#pragma once

#include <string>
#include <vector>

#include "game/editor/model/text/encoding.hpp"
#include "game/editor/model/text/layout.hpp"
#include "road/track/track_fields.hpp"

/// Changing the keys of one table, however it is written.
namespace hairpin::editor::model {

using road::Field;
using road::Fields;

struct Splice {
    Span span;
    std::string text;
};

/// The text within a span, after splices that lie inside it. Insertions at one place keep their order.
std::string spliced(std::string_view text, Span within, std::vector<Splice> splices);

/// For a table that has a key to a line. New keys go to `insertAt`, which is the start of a line.
std::vector<Splice> changeLines(const EncodedText& file, const std::vector<Item>& items, const Fields& before,
                                const Fields& after, std::size_t insertAt);
/// The new text of `{ x = 1, y = 2 }`.
std::string changeInlineTable(const EncodedText& file, const Item& table, const Fields& before, const Fields& after);
/// The new text of `[1, 2]`, which becomes a table if the point has a key that the list has no room for.
std::string changeListedPoint(const EncodedText& file, const Item& list, const Fields& before, const Fields& after);

std::string newLines(const EncodedText& file, const Fields& fields);
std::string newInlineTable(const EncodedText& file, const Fields& fields);

}  // namespace hairpin::editor::model
