#pragma once

#include <algorithm>

#include "road/track/track_keys.hpp"

/// Reading one TOML table by its keys.
namespace hairpin::road {

/// Nothing if the value is absent, or is wrong and has been reported.
KeyValue readKeyValue(const KeyInfo& key, const TomlValue& value);

/// A table whose keys have been read into an entry. A key with a wrong value leaves its default.
class ReadTable : public TomlTable {
public:
    template <typename Entry>
    ReadTable(TomlTable table, Entry& entry) : TomlTable(std::move(table)) {
        for (const Key<Entry>& key : keysOf(entry)) {
            if (!key.unless.empty() && peek(key.unless)) continue;
            const TomlValue written = (*this)[key.name];
            if (key.required) written.required();
            if (!written) continue;
            const KeyValue value = readKeyValue(key, written);
            if (value == KeyValue{}) wrong_.push_back(key.name);
            key.set(entry, value == KeyValue{} ? key.get(Entry{}) : value);
            if (key.implies) key.implies(entry);
        }
    }

    bool wrong(std::string_view key) const { return std::ranges::count(wrong_, key) > 0; }
    bool gives(std::string_view key) const { return knows(key) && peek(key) && !wrong(key); }

private:
    std::vector<std::string_view> wrong_;
};

/// Each adds an entry to its list, unless the value is too wrong to be one.
void readEntry(const TomlValue& value, std::string_view listName, std::vector<Waypoint>& points);
void readEntry(const TomlValue& value, std::string_view listName, std::vector<Checkpoint>& checkpoints);

/// The rules between the keys of an entry.
void finishEntry(ReadTable& table, Bend& bend);
void finishEntry(ReadTable& table, Section& section);
void finishEntry(ReadTable& table, SceneryRule& rule);
void finishEntry(ReadTable& table, ItemRule& rule);

/// Ends the reading of a table in the list `listName`. A key of the whole track that slipped in is an error.
void checkLeftoverKeys(TomlTable& table, std::string_view listName);

template <typename Entry>
void readEntry(const TomlValue& value, std::string_view listName, std::vector<Entry>& entries) {
    if (!value.table()) return;
    Entry& entry = entries.emplace_back(Entry{.source = value.position()});
    ReadTable table(*value.table(), entry);
    if constexpr (requires { finishEntry(table, entry); }) finishEntry(table, entry);
    if constexpr (requires { entry.text; }) {
        table.warnOfUnknownKeys();
    } else {
        checkLeftoverKeys(table, listName);
    }
}

}  // namespace hairpin::road
