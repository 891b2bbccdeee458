#include "game/content/level_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "game/content/folders.hpp"
#include "game/content/packs.hpp"
#include "game/content/track_themes.hpp"
#include "game/os/parallel.hpp"
#include "game/share/archive/pack_file.hpp"
#include "road/import/places/read_source.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::content {
namespace {

constexpr int kDeepestFolder = 8;

/// A TOML file with no road and one of these keys is a theme, or a list of levels such as a cup or a tour.
constexpr std::array<std::string_view, 8> kThemeKeys{"base", "art",     "backdrop_art", "sprite",
                                                     "sky",  "palette", "backdrop",     "run"};
constexpr std::array<std::string_view, 4> kListKeys{"chapters", "levels", "races", "stages"};

using FileTest = bool (*)(const std::filesystem::path&);

void collectFiles(const std::filesystem::path& folder, FileTest wanted, int depth,
                  std::set<std::filesystem::path>& visited, std::vector<std::filesystem::path>& files) {
    std::error_code error;
    if (depth > kDeepestFolder || !visited.insert(std::filesystem::canonical(folder, error)).second) return;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) continue;
        if (std::error_code ignored; entry->is_directory(ignored)) {
            collectFiles(entry->path(), wanted, depth + 1, visited, files);
        } else if (wanted(entry->path())) {
            files.push_back(entry->path());
        }
    }
}

std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder, FileTest wanted, int depth = 0) {
    std::vector<std::filesystem::path> files;
    std::set<std::filesystem::path> visited;
    collectFiles(folder, wanted, depth, visited, files);
    std::sort(files.begin(), files.end());
    return files;
}

struct Glance {
    LevelFile level;
    std::vector<ThemeUse> themes;
    bool otherFormat = false;
    bool theme = false;
};

Glance glanceAt(const std::filesystem::path& file) {
    Glance glance{.level = {.file = file, .id = road::places::stemOf(file), .name = road::places::stemOf(file)}};
    // A map takes too long to read for a glance.
    glance.level.hasRoad = road::places::isPackedOrMap(file);
    if (glance.level.hasRoad) return glance;
    road::Diagnostics ignored;
    const std::optional<std::string> bytes = road::readBytes(file, ignored);
    if (const auto track = bytes ? road::parseDraft(*bytes, file, ignored) : std::nullopt) {
        glance.level.name = track->name;
        glance.level.theme = track->theme;
        glance.level.closed = track->closed;
        glance.level.credited = !track->credit.empty();
        glance.themes = themesOf(*track);
        glance.level.hasRoad = !track->points.empty() || !track->bends.empty();
    }
    if (glance.level.hasRoad) return glance;
    if (const auto document = road::TomlDocument::read(file, ignored)) {
        const auto has = [&](std::string_view key) { return static_cast<bool>(document->root().peek(key)); };
        glance.level.hasRoad = has("points") || has("bends");
        const bool list = std::any_of(kListKeys.begin(), kListKeys.end(), has);
        glance.theme = !glance.level.hasRoad && !list && std::any_of(kThemeKeys.begin(), kThemeKeys.end(), has);
        glance.otherFormat = glance.theme || (!glance.level.hasRoad && list);
    } else if (road::lowerCase(file.extension().string()) == ".toml") {
        // A track with a syntax error is still a track.
        const std::string text = road::readText(file, ignored).value_or("");
        glance.level.hasRoad = text.find("points") != std::string::npos || text.find("bends") != std::string::npos;
    }
    return glance;
}

std::set<std::filesystem::path> themesNamedBy(const std::vector<std::filesystem::path>& files) {
    std::set<std::filesystem::path> themes;
    for (const std::filesystem::path& file : files) {
        for (const ThemeUse& use : glanceAt(file).themes)
            themes.insert((file.parent_path() / use.name).lexically_normal());
    }
    return themes;
}

}  // namespace

std::vector<std::filesystem::path> trackFormatFilesUnder(const std::filesystem::path& folder) {
    return filesUnder(folder, road::places::isLevelFile);
}

std::vector<LevelFile> levelFilesUnder(const std::filesystem::path& folder,
                                       const std::function<bool(const std::filesystem::path&)>& wanted) {
    const std::vector<std::filesystem::path> files = trackFormatFilesUnder(folder);
    std::vector<LevelFile> levels;
    std::optional<std::set<std::filesystem::path>> themes;  // seldom needed
    std::vector<std::filesystem::path> chosen;
    std::ranges::copy_if(files, std::back_inserter(chosen), [&](const auto& file) { return !wanted || wanted(file); });
    std::vector<Glance> glances(chosen.size());
    os::forEachInParallel(chosen.size(), [&](std::size_t index) { glances[index] = glanceAt(chosen[index]); });
    for (Glance& glance : glances) {
        if (glance.otherFormat) continue;
        if (!glance.level.hasRoad && !themes) themes = themesNamedBy(files);
        if (glance.level.hasRoad || !themes->contains(glance.level.file.lexically_normal()))
            levels.push_back(std::move(glance.level));
    }
    return levels;
}

std::vector<std::filesystem::path> droppedPacks() {
    return filesUnder(userLevelsFolder(), share::isPackFile);
}

std::vector<std::filesystem::path> userLevelFolders() {
    std::vector folders{userLevelsFolder()};
    for (const std::filesystem::path& pack : droppedPacks()) {
        road::Diagnostics ignored;
        if (const auto folder = openPack(pack, ignored)) folders.push_back(*folder);
    }
    return folders;
}

std::vector<LevelFile> userLevelFiles() {
    std::vector<LevelFile> levels = levelFilesUnder(userLevelsFolder());
    for (const std::filesystem::path& pack : droppedPacks()) {
        road::Diagnostics ignored;
        const std::optional<std::filesystem::path> folder = openPack(pack, ignored);
        if (folder && !mainFilesIn(*folder).empty()) {
            std::ranges::move(levelFilesUnder(*folder), std::back_inserter(levels));
        } else {
            levels.push_back({.file = pack, .id = share::packStem(pack), .name = share::packStem(pack)});
        }
    }
    return levels;
}

std::string pathAmongUserLevels(const std::filesystem::path& file) {
    return std::filesystem::path(withPackNames(file.string())).lexically_relative(userLevelsFolder()).generic_string();
}

bool isBuiltIn(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path within = std::filesystem::relative(file, builtInLevelsFolder(), error);
    return !within.empty() && *within.begin() != "..";
}

std::vector<LevelFile> everyLevelFile() {
    std::vector<LevelFile> levels = userLevelFiles();
    for (LevelFile& level : levelFilesUnder(builtInLevelsFolder())) levels.push_back(std::move(level));
    return levels;
}

bool looksLikeTheme(const std::filesystem::path& file) {
    return glanceAt(file).theme;
}

bool isThemeFile(const std::filesystem::path& file) {
    if (road::lowerCase(file.extension().string()) != ".toml") return false;
    const Glance glance = glanceAt(file);
    if (glance.level.hasRoad || glance.otherFormat) return glance.theme;
    // One that only sets the time or the weather, or has a syntax error, is known by the track that names it.
    const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
    auto beside = filesUnder(whole.parent_path(), road::places::isLevelFile, kDeepestFolder);
    std::erase_if(beside, [](const std::filesystem::path& each) { return each.extension() != ".toml"; });
    return themesNamedBy(beside).contains(whole);
}

}  // namespace hairpin::content
