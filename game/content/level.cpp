#include "game/content/level.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/content/packs.hpp"
#include "game/content/series_files.hpp"
#include "game/share/archive/pack_file.hpp"
#include "game/share/archive/pack_folder.hpp"
#include "road/build/build_road.hpp"
#include "road/check/faults.hpp"
#include "road/text/confined_path.hpp"
#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"

#include "road/import/places/read_source.hpp"
#include "road/track/toml_track.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::content {
namespace {

namespace fs = std::filesystem;

/// The level in or under the folder with that file name, in any case and with or without its extension and its
/// sub-folder. Of several, a real track wins, then the one spelt exactly, then the one nearest the top, and then the
/// native format.
std::optional<LevelFile> levelWithFileName(const std::string& name, const fs::path& folder, bool fromPacks = false) {
    const std::string wanted = road::lowerCase(name);
    const auto matches = [&](const fs::path& file) {
        if (isFromPack(file) != fromPacks) return false;
        const fs::path relative = file.lexically_relative(folder);
        for (const fs::path& form :
             {fs::path(road::places::stemOf(file)), file.filename(), relative, relative.parent_path() / file.stem()}) {
            if (road::lowerCase(form.generic_string()) == wanted) return true;
        }
        return false;
    };
    const auto rank = [&](const LevelFile& level) {
        const fs::path& file = level.file;
        return std::tuple(!level.hasRoad, file.filename() != name && file.stem() != name,
                          std::distance(file.begin(), file.end()),
                          road::lowerCase(file.extension().string()) != road::trackExtensions().front());
    };
    const std::vector<LevelFile> levels = levelFilesUnder(folder, matches);
    const auto best = std::min_element(levels.begin(), levels.end(),
                                       [&](const LevelFile& a, const LevelFile& b) { return rank(a) < rank(b); });
    return best != levels.end() ? std::optional(*best) : std::nullopt;
}

/// The first level in a folder that gives itself that name, in any case.
std::optional<fs::path> levelCalled(const std::string& name, const fs::path& folder, bool fromPacks = false) {
    const auto wanted = [&](const fs::path& file) { return isFromPack(file) == fromPacks; };
    for (const LevelFile& level : levelFilesUnder(folder, wanted)) {
        if (level.hasRoad && road::lowerCase(level.name) == road::lowerCase(name)) return level.file;
    }
    return std::nullopt;
}

std::optional<fs::path> seriesCalled(const std::string& name, bool fromPacks) {
    const std::string wanted = road::lowerCase(name);
    for (const SeriesKind kind : {SeriesKind::Tour, SeriesKind::Cup, SeriesKind::Career}) {
        const std::vector<SeriesFile> all = listSeries(kind);
        const auto found = std::find_if(all.rbegin(), all.rend(), [&](const SeriesFile& each) {
            return isFromPack(each.file) == fromPacks &&
                   (road::lowerCase(each.file.stem().string()) == wanted || road::lowerCase(each.name) == wanted);
        });
        if (found != all.rend()) return found->file;
    }
    return std::nullopt;
}

/// A pack that can't be played comes back as it is, so that loading it explains the problem.
fs::path withinPack(const fs::path& pack) {
    road::Diagnostics ignored;
    return mainFileOf(pack, ignored).value_or(pack);
}

/// What came in a pack, by its own stem or name, or else by the pack's.
std::optional<fs::path> findInPacks(const std::string& name) {
    const std::vector<fs::path> folders = userLevelFolders();
    for (const fs::path& folder : folders) {
        const std::optional<LevelFile> level = levelWithFileName(name, folder, true);
        if (level && level->hasRoad) return level->file;
    }
    for (const fs::path& folder : folders) {
        if (auto file = levelCalled(name, folder, true)) return file;
    }
    if (auto series = seriesCalled(name, true)) return series;
    for (const fs::path& pack : droppedPacks()) {
        for (const std::string& form : {share::packStem(pack), pack.filename().string()}) {
            if (road::lowerCase(form) == road::lowerCase(name)) return withinPack(pack);
        }
    }
    const std::string folder = road::lowerCase(name).append(share::kPackFolderExtension);
    const auto installed = mainFilesIn(userLevelsFolder() / folder);
    return installed.size() == 1 ? std::optional(installed.front()) : std::nullopt;
}

bool isUnknownLevelName(const fs::path& file) {
    std::error_code error;
    return !file.has_parent_path() && !road::places::isLevelFile(file) && !fs::exists(file, error);
}

std::string explainUnknownLevel(const std::string& name) {
    const std::vector<LevelFile> levels = everyLevelFile();
    std::vector<std::string_view> names;
    for (const LevelFile& level : levels) names.insert(names.end(), {level.id, level.name});
    const auto nearest = road::nearestName(name, names);
    return "there is no such file or level; " +
           (nearest ? "did you mean " + road::excerpt(*nearest) + '?' : "`hairpin levels` lists the levels");
}

std::shared_ptr<const Level> readLevel(const fs::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options, const TrackCheck& alsoCheck) {
    const int errorsBefore = diagnostics.errorCount();
    std::optional<road::Track> track = road::places::readDraft(file, diagnostics, options);
    if (!track) return nullptr;
    std::optional<road::Road> built = track->shapeKnown ? road::buildRoad(*track, diagnostics) : std::nullopt;
    if (built) road::warnOfFaults(*track, *built, diagnostics);
    if (alsoCheck) alsoCheck(*track, file, diagnostics);
    if (!built || diagnostics.errorCount() > errorsBefore) return nullptr;
    Level level{file, std::move(*track), std::move(*built), options.reverse, options.mirror};
    level.heightFiles = options.heights;
    if (options == road::ImportOptions() && isBuiltIn(file)) level.former = formerRoadOf(file.stem().string());
    return std::make_shared<const Level>(std::move(level));
}

}  // namespace

fs::path findLevel(const std::string& pathOrName) {
    std::error_code error;
    if (share::isPackFile(pathOrName) && fs::exists(pathOrName, error)) return withinPack(pathOrName);
    if (road::places::isLevelFile(pathOrName) && fs::exists(pathOrName, error)) return pathOrName;
    if (fs::path(pathOrName).is_absolute()) return pathOrName;
    // A file with no road in it hides nothing, but if it is all there is, loading it explains what it lacks.
    std::optional<fs::path> roadless;
    for (const fs::path& folder : {userLevelsFolder(), builtInLevelsFolder()}) {
        const std::optional<LevelFile> level = levelWithFileName(pathOrName, folder);
        if (level && level->hasRoad) return level->file;
        if (level && !roadless) roadless = level->file;
    }
    if (const auto file = levelCalled(pathOrName, userLevelsFolder())) return *file;
    // The game's own names don't clash, so its tracks needn't all be read to find its tour.
    const std::optional<fs::path> series = seriesCalled(pathOrName, false);
    if (const auto file = series && isBuiltIn(*series) ? series : levelCalled(pathOrName, builtInLevelsFolder()))
        return *file;
    if (series) return *series;
    // These come last, so that a stranger's file hides nothing.
    return findInPacks(pathOrName).value_or(roadless.value_or(pathOrName));
}

std::optional<fs::path> findListedTrack(const std::string& entry, const fs::path& listFile) {
    std::error_code error;
    for (const std::string& name : {entry, entry + ".toml"}) {
        std::optional<fs::path> beside = road::confinedPath(listFile.parent_path(), name);
        if (beside && road::places::isLevelFile(*beside) && fs::is_regular_file(*beside, error)) return beside;
    }
    if (fs::path(entry).has_parent_path() || fs::path(entry).has_extension()) return std::nullopt;
    if (isBuiltIn(listFile) || isFromPack(listFile)) {
        const std::optional<LevelFile> level = levelWithFileName(entry, builtInLevelsFolder());
        return level ? std::optional(level->file) : levelCalled(entry, builtInLevelsFolder());
    }
    const fs::path level = findLevel(entry);
    return level != entry ? std::optional(level) : std::nullopt;
}

std::shared_ptr<const Level> loadLevel(const fs::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options, const TrackCheck& alsoCheck) {
    if (share::isPackFile(file)) {
        const std::optional<fs::path> within = mainFileOf(file, diagnostics);
        return within ? loadLevel(*within, diagnostics, options, alsoCheck) : nullptr;
    }
    if (isUnknownLevelName(file)) {
        diagnostics.error({}, explainUnknownLevel(file.string()));
        return nullptr;
    }

    road::Diagnostics own(diagnostics.file());
    auto level = readLevel(file, own, options, alsoCheck);
    if (!level && isThemeFile(file)) {
        diagnostics.error(
            {}, "this is a theme; give a track that says theme = " + road::tomlString(file.filename().string()));
    } else {
        diagnostics.merge(own);
    }
    return level;
}

std::shared_ptr<const Level> levelFromToml(std::string_view toml, road::Diagnostics& diagnostics) {
    std::optional<road::Track> track = road::readTomlTrack(toml, {}, diagnostics);
    std::optional<road::Road> built =
        track && !diagnostics.hasErrors() ? road::buildRoad(*track, diagnostics) : std::nullopt;
    return built ? std::make_shared<const Level>(Level{{}, std::move(*track), std::move(*built)}) : nullptr;
}

}  // namespace hairpin::content
