#pragma once

#include "game/editor/desk.hpp"
#include "road/track/track_keys.hpp"

/// The widget for any key of a track file. Each returns whether it changed the value.
namespace hairpin::editor {

std::string labelOf(const road::KeyInfo& key);

struct KeyFieldOptions {
    bool labelled = true;
    std::optional<double> inherited;  ///< shown for an absent number; by default, the track's key of the same name
};

bool valueField(const Desk& desk, const road::KeyInfo& key, road::KeyValue& value, KeyFieldOptions options = {});

template <typename Entry>
bool keyField(const Desk& desk, const road::Key<Entry>& key, Entry& entry, KeyFieldOptions options = {}) {
    road::KeyValue value = key.get(entry);
    if (!valueField(desk, key, value, options)) return false;
    key.set(entry, value);
    return true;
}

/// Shows a key of the whole track, and edits the document with it.
void showTrackKey(Desk& desk, std::string_view name);

}  // namespace hairpin::editor
