#include "game/themes/theme.hpp"

#include <fmt/format.h>

#include "game/themes/bake_kind.hpp"
#include "game/themes/borrowing.hpp"
#include "game/themes/theme_checker.hpp"
#include "game/themes/theme_recipes.hpp"
#include "game/themes/theme_source.hpp"
#include "road/text/confined_path.hpp"

namespace hairpin::themes {
namespace {

constexpr std::array<std::string_view, 14> kRequiredKinds{
    "chevron", "board-50",   "board-100", "board-150", "start",    "divider", "checkpoint",
    "finish",  "grandstand", "billboard", "pylon",     "landmark", "arch",    "tyres"};

std::optional<std::filesystem::path> findTheme(const road::Track& track, const std::filesystem::path& trackFile,
                                               road::Diagnostics& diagnostics) {
    const auto refuse = [&](std::string cause) {
        diagnostics.error(track.themeSource, std::move(cause));
        return std::nullopt;
    };
    if (!track.theme.ends_with(".toml")) {
        if (const std::optional<std::string> refusal = refuseThemeName(track.theme)) return refuse(*refusal);
        return builtInThemeFile(track.theme);
    }
    std::optional<std::filesystem::path> file =
        road::confinedPath(trackFile.has_parent_path() ? trackFile.parent_path() : ".", track.theme);
    if (!file)
        return refuse(
            fmt::format("the theme file '{}' must be in or under the track's folder; move it there", track.theme));
    std::error_code ignored;
    if (std::filesystem::exists(*file, ignored)) return file;
    return refuse(fmt::format("the theme file '{}' is missing; it should be at {}", track.theme, file->string()));
}

void checkKinds(const road::Track& track, const KindSources& kinds, road::Diagnostics& diagnostics) {
    // Only an edit to the common theme can take these away.
    for (const std::string_view kind : kRequiredKinds) {
        if (!kinds.contains(kind))
            diagnostics.error(track.themeSource, fmt::format("every theme needs the kind '{}'; draw it", kind));
    }
}

Theme bakeTheme(ThemeSource source, const road::Track& track, road::Diagnostics& diagnostics) {
    Theme theme{.name = track.theme,
                .time = track.time.value_or(source.time),
                .weather = track.weather.value_or(source.weather),
                .palette = source.palette,
                .land = source.land,
                .buildings = source.buildings,
                .runs = completeRecipes(source.runs),
                .files = std::move(source.files)};
    theme.sky = source.skies[static_cast<std::size_t>(theme.time)];
    const Lighting lighting{theme.time, theme.sky.light};
    for (auto& [name, kind] : source.kinds) theme.kinds[name] = bakeKind(std::move(kind), lighting, diagnostics);
    borrowKinds(theme, kindsUsedBy(theme.runs), diagnostics);
    for (LayerSource& entry : source.backdrop) {
        entry.layer.artwork = bakeFigure(source.backdropKinds.at(entry.kind).figures.front(), lighting, diagnostics);
        theme.backdrop.push_back(std::move(entry.layer));
    }
    return theme;
}

std::shared_ptr<Theme> readAndBake(const std::filesystem::path& file, const road::Track& track,
                                   road::Diagnostics& diagnostics) {
    road::Diagnostics own(diagnostics.file());
    ThemeSource source;
    readThemeFile(file, source, own);
    if (!own.hasErrors()) checkKinds(track, source.kinds, own);
    const auto theme = own.hasErrors() ? nullptr : std::make_shared<Theme>(bakeTheme(std::move(source), track, own));
    diagnostics.merge(own);
    return own.hasErrors() ? nullptr : theme;
}

}  // namespace

std::shared_ptr<const Theme> loadThemeFile(const std::filesystem::path& file, const road::Track& track,
                                           road::Diagnostics& diagnostics) {
    return readAndBake(file, track, diagnostics);
}

std::shared_ptr<const Theme> loadTheme(const road::Track& track, const std::filesystem::path& trackFile,
                                       road::Diagnostics& diagnostics) {
    road::Diagnostics own(diagnostics.file());
    std::shared_ptr<Theme> theme;
    for (const content::ThemeUse& use : allowedThemes(track, own)) {
        const road::Track naming = content::trackNaming(use, track);
        const std::optional<std::filesystem::path> file = findTheme(naming, trackFile, own);
        const std::shared_ptr<Theme> loaded = file ? readAndBake(*file, naming, own) : nullptr;
        if (use.name == track.theme) {
            theme = loaded;
        } else if (theme && loaded) {
            theme->sectionThemes.emplace(use.name, loaded);
        }
    }
    const std::shared_ptr<const Theme> whole = theme ? withBorrowedKinds(theme, track, own) : nullptr;
    diagnostics.merge(own);
    return own.hasErrors() ? nullptr : whole;
}

}  // namespace hairpin::themes
