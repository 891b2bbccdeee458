#include <fmt/format.h>

#include <stdexcept>

#include "road/text/strings.hpp"
#include "road/track/track_fields.hpp"
#include "tests/tools/track_docs/track_docs.hpp"

namespace hairpin::testing {
namespace {

std::string rangeWords(const road::KeyInfo& key) {
    if (key.type == road::KeyType::Text) return "text";
    if (key.type == road::KeyType::Flag) return "`true`, `false`";
    if (key.type == road::KeyType::Choice) {
        return fmt::format("`\"{}\"`{}", road::joined(key.choices, "\"`, `\""), key.orFlag ? ", `true`, `false`" : "");
    }
    return road::readableNumber(key.range.min) + " to " + road::readableNumber(key.range.max);
}

std::string keyRow(const road::KeyInfo& key) {
    const std::optional<std::string> usual = road::tomlValue(key, key.usual);
    return fmt::format("| `{}` | {} | {} | {} |\n", key.name, usual && usual != R"("")" ? '`' + *usual + '`' : "",
                       rangeWords(key), key.meaning);
}

template <typename Entry>
std::string keyRows() {
    std::string rows;
    for (const road::KeyInfo& key : road::keysOf(Entry{})) rows += keyRow(key);
    return rows;
}

void replaceTable(std::string& page, std::string_view name, const std::string& rows) {
    const std::string mark = fmt::format("<!-- scripts/track-docs: {} -->\n\n", name);
    const std::size_t found = page.find(mark);
    if (found == std::string::npos)
        throw std::runtime_error("docs/tracks.md needs this line, and a blank one: " + mark);
    const std::size_t begin = found + mark.size();
    std::size_t end = begin;
    while (end < page.size() && page[end] == '|') end = std::min(page.find('\n', end), page.size() - 1) + 1;
    page.replace(begin, end - begin, "| Key | Default | Range | Meaning |\n|---|---|---|---|\n" + rows);
}

}  // namespace

road::KeyInfo formatKey() {
    return {.range = {1, road::kTrackFormat},
            .name = "format",
            .meaning = "The version of the file format.",
            .type = road::KeyType::Whole,
            .usual = double{road::kTrackFormat}};
}

std::string withKeyTables(std::string page) {
    std::string trackRows = keyRow(formatKey()) + keyRows<road::Track>();
    road::forEachList([&]<typename Entry>(std::vector<Entry> road::Track::*, const road::TrackList& list) {
        trackRows += fmt::format("| `{}` |  | up to {} entries | {} |\n", list.name,
                                 road::readableNumber(static_cast<double>(list.most)), list.meaning);
        if (!std::is_same_v<Entry, road::Checkpoint>) replaceTable(page, list.name, keyRows<Entry>());
    });
    replaceTable(page, "track", trackRows);
    return page;
}

}  // namespace hairpin::testing
