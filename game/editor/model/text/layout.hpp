#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Where things stand in TOML text. The parser tells what the values are, but not where the commas and comments lie.
namespace hairpin::editor::model {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// An entry of a list, or a key with its value.
struct Item {
    std::string key;  ///< without quotes; the parts of a dotted one are joined by dots
    Span whole;
    Span value;
    std::vector<Item> items;  ///< of a list or an inline table
};

/// The lines under a `[header]` or `[[header]]`, or those above the first.
struct TextBlock {
    std::string header;
    bool listEntry = false;  ///< it has double brackets
    Span lines;              ///< whole ones, from the comments directly above the header to the last key
    std::vector<Item> items;
};

/// For text that the parser accepts, and that ends in a line break. The first block is the root table.
std::vector<TextBlock> scanLayout(std::string_view text);

const Item* findKey(const std::vector<Item>& items, std::string_view key);

inline constexpr std::string_view kLineBreaks = "\r\n";
inline constexpr std::string_view kBlanks = " \t";

std::size_t startOfLine(std::string_view text, std::size_t at);
std::size_t startOfNextLine(std::string_view text, std::size_t at);
/// The start of the line, or of the comment lines directly above it, unless those open the file. Looks no higher
/// than `limit`.
std::size_t startOfCommentsAbove(std::string_view text, std::size_t at, std::size_t limit);
/// The start of the blank lines above the line that starts at `at`.
std::size_t startOfBlankLinesAbove(std::string_view text, std::size_t at);

}  // namespace hairpin::editor::model
