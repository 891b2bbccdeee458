#include "game/save/settings_file.hpp"

#include <fmt/format.h>

#include "game/input/rebinding.hpp"
#include "game/save/stored_file.hpp"
#include "game/save/toml_edit.hpp"
#include "game/sim/race.hpp"
#include "road/text/strings.hpp"

namespace hairpin::save {
namespace {

constexpr road::Range kVolumeRange{0, 1};
/// Four of the game's pieces are numbered below off; see audio::Sound::setting().
constexpr road::Range kStationRange{Settings::kRadioOff - 4, 99};
constexpr road::Range kFrameCapRange{0, 1000};
constexpr road::Range kDrawDistanceRange{Settings::kLeastDrawDistance, Settings::kMostDrawDistance};
constexpr road::Range kRivalsRange{0, sim::kMaxCars - 1};

/// The one list of keys, for both reading and writing.
void forEachSetting(auto& settings, auto&& visit) {
    visit("name", settings.name);
    visit("master_volume", settings.masterVolume, kVolumeRange);
    visit("music_volume", settings.musicVolume, kVolumeRange);
    visit("engine_volume", settings.engineVolume, kVolumeRange);
    visit("effects_volume", settings.effectsVolume, kVolumeRange);
    visit("station", settings.station, kStationRange);
    visit("fullscreen", settings.fullscreen);
    visit("vertical_sync", settings.verticalSync);
    visit("frame_cap", settings.frameCap, kFrameCapRange);
    visit("draw_distance", settings.drawDistance, kDrawDistanceRange);
    visit("keep_frame_rate", settings.keepFrameRate);
    visit("miles", settings.miles);
    visit("shake", settings.shake);
    visit("flashes", settings.flashes);
    visit("rumble", settings.rumble);
    visit("camera", settings.camera);
    visit("camera_sway", settings.cameraSway);
    visit("auto_throttle", settings.assists.throttle);
    visit("auto_slide", settings.assists.slide);
    visit("auto_brake", settings.assists.brake);
    visit("difficulty", settings.difficulty);
    visit("rivals", settings.rivals, kRivalsRange);
    visit("catch_up", settings.catchUp);
    visit("laps", settings.laps, road::Range{0, road::kMaxLaps});
    visit("car", settings.car);
    visit("level", settings.level);
    visit("last_address", settings.lastAddress);
    visit("seen_controls", settings.seenControls);
}

struct SettingReader {
    road::TomlTable& table;

    void operator()(std::string_view key, bool& flag) const { flag = table[key].boolean().value_or(flag); }
    void operator()(std::string_view key, std::string& text) const { text = table[key].text().value_or(text); }
    void operator()(std::string_view key, int& number, road::Range range) const {
        number = table[key].integer(range).value_or(number);
    }
    void operator()(std::string_view key, float& number, road::Range range) const {
        number = static_cast<float>(table[key].number(range).value_or(number));
    }
    void operator()(std::string_view key, modes::Difficulty& difficulty) const {
        difficulty = table[key].choice<modes::Difficulty>(modes::kDifficultyNames).value_or(difficulty);
    }
    void operator()(std::string_view key, content::CameraKind& camera) const {
        camera = table[key].choice<content::CameraKind>(content::kCameraNames).value_or(camera);
    }
};

/// Keys and their values, as TOML.
using Pairs = std::vector<std::pair<std::string, std::string>>;

struct SettingWriter {
    Pairs& pairs;

    void add(std::string_view key, const auto& value) const { pairs.emplace_back(key, fmt::format("{}", value)); }
    void operator()(std::string_view key, bool flag) const { add(key, flag); }
    void operator()(std::string_view key, const std::string& text) const { add(key, quote(text)); }
    template <typename Number>
    void operator()(std::string_view key, Number number, road::Range range) const {
        add(key, std::clamp(number, static_cast<Number>(range.min), static_cast<Number>(range.max)));
    }
    void operator()(std::string_view key, modes::Difficulty difficulty) const {
        add(key, quote(modes::kDifficultyNames[static_cast<int>(difficulty)]));
    }
    void operator()(std::string_view key, content::CameraKind camera) const { add(key, quote(cameraName(camera))); }
};

Pairs optionPairs(const Settings& settings) {
    Pairs pairs;
    forEachSetting(settings, SettingWriter{pairs});
    return pairs;
}

Pairs bindingPairs(const Settings& settings) {
    Pairs pairs;
    for (const auto& [slot, names] : settings.bindings.toNames()) {
        std::string list;
        for (const std::string& name : names) list += (list.empty() ? "" : ", ") + quote(name);
        pairs.emplace_back(slot, '[' + list + ']');
    }
    return pairs;
}

void readBinding(const std::string& slot, const road::TomlValue& value, input::Bindings& bindings) {
    const std::vector<road::TomlValue> entries = value.list();
    std::vector<std::string> names;
    for (const road::TomlValue& entry : entries) {
        if (auto name = entry.text()) names.push_back(std::move(*name));
    }
    if (!value.isList() || names.size() != entries.size()) return;
    if (!bindings.setFromNames(slot, names)) {
        value.error(fmt::format("the binding {} has an unknown action, key or button; set it in the options instead",
                                road::excerpt(slot)));
    }
}

/// A file from 0.1.0 has no camera actions, and may have given their default controls to others.
void fitInCameraActions(const road::TomlTable& table, input::Bindings& bindings) {
    using enum input::Action;
    for (const auto& [prefix, device] : {std::pair("solo_", input::Device::Solo), {"pad_", input::Device::Pad}}) {
        for (const auto& [name, action] : {std::pair("camera", Camera), {"look_back", LookBack}}) {
            if (!table.peek(std::string(prefix) + name)) giveUpTakenControls(bindings, device, action);
        }
    }
}

}  // namespace

void readSettings(road::TomlTable& root, Settings& settings) {
    forEachSetting(settings, SettingReader{root});
    if (auto bindings = root["bindings"].table()) {
        for (const auto& [slot, value] : bindings->entries()) readBinding(slot, value, settings.bindings);
        fitInCameraActions(*bindings, settings.bindings);
    }
    root.warnOfUnknownKeys();
}

std::string settingsToToml(const Settings& settings) {
    std::string toml;
    for (const auto& [key, value] : optionPairs(settings)) toml += fmt::format("{} = {}\n", key, value);
    toml += "\n[bindings]\n";
    for (const auto& [slot, value] : bindingPairs(settings)) toml += fmt::format("{} = {}\n", slot, value);
    return toml;
}

std::optional<std::string> withSettings(std::string text, const Settings& settings) {
    road::Diagnostics ignored;
    const std::optional<road::TomlDocument> document = road::TomlDocument::parse(text, ignored);
    if (!document) return std::nullopt;
    road::TomlTable root = document->root();
    Settings written;
    readSettings(root, written);
    for (const auto& [table, pairsOf] : {std::pair("", &optionPairs), std::pair("bindings", &bindingPairs)}) {
        const Pairs before = pairsOf(written);
        for (const auto& pair : pairsOf(settings)) {
            if (std::ranges::count(before, pair) == 0 && !setTomlValue(text, table, pair.first, pair.second))
                return std::nullopt;
        }
    }
    return text;
}

}  // namespace hairpin::save
