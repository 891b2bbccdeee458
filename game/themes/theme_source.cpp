#include "game/themes/theme_source.hpp"

#include <fmt/format.h>

#include "game/content/folders.hpp"
#include "game/themes/theme_colors.hpp"
#include "game/themes/theme_pictures.hpp"
#include "game/themes/theme_recipes.hpp"
#include "road/text/nearest_name.hpp"

namespace hairpin::themes {
namespace {

constexpr int kThemeFormat = 1;
constexpr int kLongestBaseChain = 8;
constexpr std::size_t kMostLayers = 12;

std::filesystem::path themesFolder() {
    return content::assetsFolder() / "themes";
}

LayerSource readLayer(road::TomlTable table, const KindSources& kinds) {
    const auto number = [&](std::string_view key, road::Range range, double fallback) {
        return static_cast<float>(table[key].number(range).value_or(fallback));
    };
    const road::TomlValue kind = table["kind"];
    const std::optional<std::string> name = kind.required().text();
    if (const auto refusal = name ? refuseKind(*name, kinds) : std::nullopt) {
        kind.error(fmt::format("{} (a layer's drawing is listed in 'backdrop_art')", *refusal));
    }
    constexpr auto kUnits = static_cast<float>(kUnitsPerMetre);
    table["period"].required();
    LayerSource source{name.value_or(""),
                       {.period = number("period", {200, 100'000}, 0) / kUnits,
                        .rate = number("rate", {0, 10}, 1),
                        .drift = number("drift", {-1000, 1000}, 0) / kUnits,
                        .haze = number("haze", {0, 1}, 0)}};
    table.warnOfUnknownKeys();
    return source;
}

void readLandform(road::TomlTable table, Landform& land) {
    land.relief = static_cast<float>(table["relief"].number({0, 200}).value_or(land.relief));
    land.built = table["built"].boolean().value_or(land.built);
    land.circuit = table["circuit"].boolean().value_or(land.circuit);
    table.warnOfUnknownKeys();
}

void readBackdrop(const road::TomlValue& list, ThemeSource& source) {
    if (!list) return;
    source.backdrop.clear();
    for (const road::TomlValue& entry : list.list()) {
        if (const auto table = entry.table()) source.backdrop.push_back(readLayer(*table, source.backdropKinds));
    }
    if (source.backdrop.size() > kMostLayers)
        list.error(fmt::format("a backdrop may have {} layers at most", kMostLayers));
}

void readWithBases(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics, int depth);

void readBase(const road::TomlValue& base, ThemeSource& source, road::Diagnostics& diagnostics, int depth) {
    const std::string name = base.text().value_or(std::string(kCommonTheme));
    if (const auto refusal = name == kCommonTheme ? std::nullopt : refuseThemeName(name)) {
        base.error(*refusal);
    } else if (depth == kLongestBaseChain) {
        base.error("this theme's bases lead back to itself; remove one 'base'");
    } else {
        readWithBases(builtInThemeFile(name), source, diagnostics, depth + 1);
    }
}

void readOwnKeys(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics, int depth) {
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, diagnostics);
    if (!document) return;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kThemeFormat)) return;
    if (file != builtInThemeFile(kCommonTheme)) readBase(root["base"], source, diagnostics, depth);
    source.time = root["time"].choice<road::TimeOfDay>(road::kTimeNames).value_or(source.time);
    source.weather = root["weather"].choice<road::Weather>(road::kWeatherNames).value_or(source.weather);
    readThemePictures(root, file.has_parent_path() ? file.parent_path() : ".", source, diagnostics);
    // With a picture or a base unread, every use of its kinds would be a further error that only misleads.
    const bool kindsKnown = !diagnostics.hasErrors();
    readThemeColors(root, source);
    if (const auto land = root["land"].table()) readLandform(*land, source.land);
    if (!kindsKnown || source.only) return;
    readBackdrop(root["backdrop"], source);
    readRecipes(root["run"], source);
    root.warnOfUnknownKeys();
}

void readWithBases(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics, int depth) {
    source.files.push_back(file);
    road::Diagnostics own(file.string());
    readOwnKeys(file, source, own, depth);
    diagnostics.merge(own);
}

}  // namespace

void readThemeFile(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics) {
    readWithBases(file, source, diagnostics, 0);
}

KindSources readKinds(const std::filesystem::path& file, KindNames wanted, road::Diagnostics& diagnostics) {
    road::Diagnostics own;
    ThemeSource source{.only = std::move(wanted)};
    readThemeFile(file, source, own);
    diagnostics.merge(own);
    return own.hasErrors() ? KindSources() : std::move(source.kinds);
}

std::filesystem::path builtInThemeFile(std::string_view name) {
    return themesFolder() / name / "theme.toml";
}

std::vector<std::string> builtInThemes() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(themesFolder(), ignored)) {
        std::string name = entry.path().filename().string();
        if (name != kCommonTheme && std::filesystem::exists(builtInThemeFile(name), ignored))
            names.push_back(std::move(name));
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::optional<std::string> refuseThemeName(std::string_view name) {
    const std::vector<std::string> themes = builtInThemes();
    const std::vector<std::string_view> names(themes.begin(), themes.end());
    if (std::find(names.begin(), names.end(), name) != names.end()) return std::nullopt;
    if (names.empty()) return fmt::format("there are no themes in {}; reinstall the game", themesFolder().string());
    return fmt::format("there is no built-in theme '{}'; {}", name, road::suggestName(name, names));
}

std::optional<std::string> refuseKind(std::string_view name, const KindSources& kinds) {
    if (kinds.contains(name)) return std::nullopt;
    std::vector<std::string_view> names;
    for (const auto& entry : kinds) names.push_back(entry.first);
    return fmt::format("the theme has no kind '{}'; {}", name,
                       names.empty() ? "draw it first" : road::suggestName(name, names));
}

}  // namespace hairpin::themes
