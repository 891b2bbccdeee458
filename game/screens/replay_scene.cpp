#include "game/screens/replay_scene.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "game/content/level_files.hpp"
#include "game/themes/borrowing.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

namespace fs = std::filesystem;

/// Every theme has them. Something must show where the track has put a solid thing, and must not look like a sign.
constexpr std::string_view kStandInBeside = "tyres";
constexpr std::string_view kStandInOver = "arch";

/// The folders from which a track's `theme` leads to a file. Those that hold a level of its name come first.
std::vector<fs::path> foldersWithTheme(const road::Track& track, const fs::path& nearby) {
    std::set<fs::path> candidates{nearby};
    std::vector<fs::path> files;
    for (const fs::path& folder : content::userLevelFolders())
        std::ranges::move(content::trackFormatFilesUnder(folder), std::back_inserter(files));
    for (const fs::path& file : files) {
        fs::path folder = file;
        for ([[maybe_unused]] const fs::path& part : fs::path(track.theme).lexically_normal())
            folder = folder.parent_path();
        candidates.insert(folder);
    }
    std::vector<fs::path> folders;
    std::error_code ignored;
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(folders),
                 [&](const fs::path& folder) { return fs::exists(folder / track.theme, ignored); });
    std::stable_partition(folders.begin(), folders.end(), [&](const fs::path& folder) {
        const auto beside =
            content::levelFilesUnder(folder, [&](const fs::path& file) { return file.parent_path() == folder; });
        return std::any_of(beside.begin(), beside.end(),
                           [&](const content::LevelFile& level) { return level.name == track.name; });
    });
    return folders;
}

std::shared_ptr<const themes::Theme> standInTheme(const road::Track& track, road::Diagnostics& diagnostics) {
    diagnostics.warning({}, "the theme " + road::excerpt(track.theme) +
                                " can't be loaded, so another stands in; put it in your levels folder");
    const auto usual = themes::loadTheme({.time = track.time, .weather = track.weather}, {}, diagnostics);
    if (!usual) return nullptr;
    auto theme = std::make_shared<themes::Theme>(*usual);
    std::set<std::string> kinds;
    for (const road::SceneryRule& rule : track.scenery) kinds.insert(rule.kind);
    themes::borrowKinds(*theme, kinds, diagnostics);
    for (const road::SceneryRule& rule : track.scenery) {
        theme->kinds.try_emplace(
            rule.kind, usual->kinds.find(rule.side == road::Side::Over ? kStandInOver : kStandInBeside)->second);
    }
    return theme;
}

std::shared_ptr<const themes::Theme> themeOfReplayed(const road::Track& track, const fs::path& nearby,
                                                     road::Diagnostics& diagnostics) {
    const bool ownFile = track.theme.ends_with(".toml");
    for (const fs::path& folder : ownFile ? foldersWithTheme(track, nearby) : std::vector{nearby}) {
        road::Diagnostics ignored;
        if (auto theme = themes::loadTheme(track, folder / "replay.toml", ignored)) return theme;
    }
    return standInTheme(track, diagnostics);
}

/// Each is looked for by itself, so that one that is missing doesn't cost the others.
std::shared_ptr<const themes::Theme> themesOfReplayed(const road::Track& track, const fs::path& nearby,
                                                      road::Diagnostics& diagnostics) {
    std::shared_ptr<themes::Theme> whole;
    road::Diagnostics ignored;
    for (const content::ThemeUse& use : themes::allowedThemes(track, ignored)) {
        road::Track naming = content::trackNaming(use, track);
        std::ranges::copy_if(track.scenery, std::back_inserter(naming.scenery),
                             [&](const road::SceneryRule& rule) { return isUsedIn(use, rule.range, track); });
        auto theme = themeOfReplayed(naming, nearby, diagnostics);
        if (!theme) return nullptr;
        if (whole) {
            whole->sectionThemes.emplace(use.name, std::move(theme));
        } else {
            whole = std::make_shared<themes::Theme>(*theme);
        }
    }
    return whole;
}

}  // namespace

std::shared_ptr<const world::Scene> sceneOfReplay(const replay::Replay& replay, road::Diagnostics& diagnostics,
                                                  const fs::path& nearby) {
    return world::dressCourse(replay::courseOf(replay, diagnostics), [&](const content::Level& part) {
        return themesOfReplayed(part.track, nearby, diagnostics);
    });
}

}  // namespace hairpin::screens
