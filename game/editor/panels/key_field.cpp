#include "game/editor/panels/key_field.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "game/editor/gui/widgets.hpp"

namespace hairpin::editor {
namespace {

using road::KeyInfo;
using road::KeyType;
using road::KeyValue;

const road::Key<road::Track>* findTrackKey(const Desk& desk, std::string_view name) {
    const auto keys = road::keysOf(desk.track());
    const auto found = std::ranges::find(keys, name, &KeyInfo::name);
    return found != keys.end() ? &*found : nullptr;
}

/// With a box to tick, if the number may be left out.
bool keyNumberField(const KeyInfo& key, KeyValue& value, double inherited) {
    bool own = value != KeyValue{};
    bool changed = key.optional && ImGui::Checkbox("##own", &own);
    if (key.optional) {
        tip("Ticked, it has its own value. Otherwise it follows the rest of the track.");
        ImGui::SameLine();
    }
    const bool whole = key.type == KeyType::Whole;
    double number = road::numberOr(value, std::clamp(std::round(inherited * 10) / 10, key.range.min, key.range.max));
    if (numberField("##value", number, {key.range.min, key.range.max, key.perPixel, whole ? "%.0f" : key.format})) {
        changed = own = true;
    }
    if (changed) value = own ? KeyValue(whole ? std::round(number) : number) : KeyValue{};
    return changed;
}

bool keyFlagField(KeyValue& value) {
    bool on = road::numberOr(value, 0) != 0;
    if (!ImGui::Checkbox("##value", &on)) return false;
    value = on ? 1.0 : 0.0;
    return true;
}

bool keyChoiceField(const KeyInfo& key, KeyValue& value) {
    std::vector<std::string> names(key.choices.begin(), key.choices.end());
    if (key.optional) names.insert(names.begin(), key.none);
    std::string name(value == KeyValue{} ? key.none : key.choices[static_cast<std::size_t>(std::get<double>(value))]);
    if (!nameField("##value", name, names)) return false;
    const auto found = std::ranges::find(key.choices, name);
    value = found != key.choices.end() ? KeyValue(static_cast<double>(found - key.choices.begin())) : KeyValue{};
    return true;
}

/// A theme, or a kind of picture, is chosen from those that there are.
bool keyTextField(const Desk& desk, const KeyInfo& key, KeyValue& value) {
    std::vector<std::string> names;
    if (key.name == "theme") names = desk.themeNames;
    if (key.name == "kind") names = desk.palette.kinds();
    std::string text = value == KeyValue{} ? "" : std::get<std::string>(value);
    if (names.empty()) {
        if (!textField("##value", text)) return false;
    } else {
        if (key.optional || key.usual == KeyValue("")) names.insert(names.begin(), key.none);
        if (text.empty()) text = key.none;
        if (!nameField("##value", text, names)) return false;
        if (text == key.none) text.clear();
    }
    value = key.optional && text.empty() ? KeyValue{} : KeyValue(text);
    return true;
}

}  // namespace

std::string labelOf(const KeyInfo& key) {
    std::string label(key.label.empty() ? key.name : key.label);
    label[0] = static_cast<char>(std::toupper(label[0]));
    return label;
}

bool valueField(const Desk& desk, const KeyInfo& key, KeyValue& value, KeyFieldOptions options) {
    const std::string label = labelOf(key);
    const auto* ofTrack = findTrackKey(desk, key.name);
    const double inherited = options.inherited.value_or(ofTrack ? road::numberOr(ofTrack->get(desk.track()), 0) : 0);
    ImGui::PushID(label.c_str());
    if (options.labelled) labelled(label.c_str());
    const bool changed = key.type == KeyType::Text     ? keyTextField(desk, key, value)
                         : key.type == KeyType::Choice ? keyChoiceField(key, value)
                         : key.type == KeyType::Flag   ? keyFlagField(value)
                                                       : keyNumberField(key, value, inherited);
    tip(key.meaning);
    ImGui::PopID();
    return changed;
}

void showTrackKey(Desk& desk, std::string_view name) {
    const road::Key<road::Track>& key = *findTrackKey(desk, name);
    KeyValue value = key.get(desk.track());
    if (!valueField(desk, key, value)) return;
    if (name == "spline") {  // it may change the points too
        model::setSpline(desk.document(), static_cast<road::SplineKind>(static_cast<int>(std::get<double>(value))));
    } else {
        desk.editing().edit("Set " + std::string(name), [&](model::Draft& draft) { key.set(draft.track, value); });
    }
}

}  // namespace hairpin::editor
