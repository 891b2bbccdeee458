#include "game/save/toml_edit.hpp"

#include <fmt/format.h>

#include <optional>

#include "road/text/strings.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::save {
namespace {

void addLineAt(std::string& text, std::size_t at, const std::string& line) {
    const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text.insert(at, (at > 0 && text[at - 1] != '\n' ? newline : "") + line + newline);
}

std::size_t afterLineOf(const std::string& text, road::SourcePosition position) {
    return road::offsetAt(text, {position.line + 1, 1});
}

bool hasHeader(const std::string& text, const road::TomlValue& value) {
    const std::string_view line = std::string_view(text).substr(road::offsetAt(text, {value.position().line, 1}));
    return road::trimmed(line).starts_with('[');
}

/// After the last top-level value; with none, before the first table and any comment that heads it.
std::size_t endOfTopLevel(const std::string& text, road::TomlTable root) {
    std::optional<std::size_t> end;
    for (const auto& [key, value] : root.entries()) {
        if (hasHeader(text, value)) return end.value_or(0);
        end = afterLineOf(text, value.endPosition());
    }
    return text.size();
}

std::string edited(std::string text, const road::TomlTable& root, std::string_view tableName, std::string_view key,
                   std::string_view value) {
    const road::TomlValue holder = root.peek(tableName);
    std::optional<road::TomlTable> table = tableName.empty() ? root : holder.table();
    const std::string pair = fmt::format("{} = {}", key, value);
    if (const road::TomlValue old = table ? table->peek(key) : road::TomlValue()) {
        const std::size_t start = road::offsetAt(text, old.position());
        return text.replace(start, road::offsetAt(text, old.endPosition()) - start, value);
    }
    if (tableName.empty()) {
        addLineAt(text, endOfTopLevel(text, root), pair);
    } else if (!table) {
        addLineAt(text, text.size(), fmt::format("[{}]", tableName));
        addLineAt(text, text.size(), pair);
    } else if (hasHeader(text, holder)) {
        addLineAt(text, afterLineOf(text, holder.position()), pair);
    } else if (const std::size_t start = road::offsetAt(text, holder.position()); text[start] == '{') {
        text.insert(start + 1, ' ' + pair + (table->entries().empty() ? " " : ","));
    } else {
        addLineAt(text, endOfTopLevel(text, root), fmt::format("{}.{}", tableName, pair));
    }
    return text;
}

}  // namespace

bool setTomlValue(std::string& text, std::string_view table, std::string_view key, std::string_view value) {
    road::Diagnostics ignored;
    const std::optional<road::TomlDocument> document = road::TomlDocument::parse(text, ignored);
    if (!document) return false;
    std::string result = edited(text, document->root(), table, key, value);
    if (!road::TomlDocument::parse(result, ignored)) return false;
    text = std::move(result);
    return true;
}

}  // namespace hairpin::save
