#include "game/content/level_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "game/content/folders.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::content {
namespace {

constexpr int kDeepestFolder = 8;

/// A TOML file with no road and one of these keys is a theme, or a list of levels such as a cup or a tour.
constexpr std::array<std::string_view, 11> kKeysOfOtherFormats{
    "base", "art", "backdrop_art", "sprite", "sky", "palette", "backdrop", "run", "levels", "races", "stages"};

void collectTrackFiles(const std::filesystem::path& folder, int depth, std::set<std::filesystem::path>& visited,
                       std::vector<std::filesystem::path>& files) {
    std::error_code error;
    if (depth > kDeepestFolder || !visited.insert(std::filesystem::canonical(folder, error)).second) return;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) continue;
        if (std::error_code ignored; entry->is_directory(ignored)) {
            collectTrackFiles(entry->path(), depth + 1, visited, files);
        } else if (road::isTrackFile(entry->path())) {
            files.push_back(entry->path());
        }
    }
}

struct Glance {
    LevelFile level;
    bool hasRoad = false;
    bool otherFormat = false;
};

Glance glanceAt(const std::filesystem::path& file) {
    Glance glance{.level = {.file = file, .id = file.stem().string(), .name = file.stem().string()}};
    road::Diagnostics ignored;
    const std::optional<std::string> bytes = road::readBytes(file, ignored);
    if (const auto track = bytes ? road::parseDraft(*bytes, file, ignored) : std::nullopt) {
        glance.level.name = track->name;
        glance.level.theme = track->theme;
        glance.hasRoad = !track->points.empty() || !track->bends.empty();
    }
    if (glance.hasRoad) return glance;
    if (const auto document = road::TomlDocument::read(file, ignored)) {
        const auto has = [&](std::string_view key) { return static_cast<bool>(document->root().peek(key)); };
        glance.hasRoad = has("points") || has("bends");
        glance.otherFormat =
            !glance.hasRoad && std::any_of(kKeysOfOtherFormats.begin(), kKeysOfOtherFormats.end(), has);
    }
    return glance;
}

std::set<std::filesystem::path> themesNamedBy(const std::vector<std::filesystem::path>& files) {
    std::set<std::filesystem::path> themes;
    for (const std::filesystem::path& file : files) {
        themes.insert((file.parent_path() / glanceAt(file).level.theme).lexically_normal());
    }
    return themes;
}

}  // namespace

std::vector<std::filesystem::path> trackFormatFilesUnder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::set<std::filesystem::path> visited;
    collectTrackFiles(folder, 0, visited, files);
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<LevelFile> levelFilesUnder(const std::filesystem::path& folder,
                                       const std::function<bool(const std::filesystem::path&)>& wanted) {
    const std::vector<std::filesystem::path> files = trackFormatFilesUnder(folder);
    std::vector<LevelFile> levels;
    std::optional<std::set<std::filesystem::path>> themes;  // seldom needed
    for (const std::filesystem::path& file : files) {
        if (wanted && !wanted(file)) continue;
        Glance glance = glanceAt(file);
        if (glance.otherFormat) continue;
        if (!glance.hasRoad && !themes) themes = themesNamedBy(files);
        if (glance.hasRoad || !themes->contains(file.lexically_normal())) levels.push_back(std::move(glance.level));
    }
    return levels;
}

std::vector<LevelFile> everyLevelFile() {
    std::vector<LevelFile> levels = levelFilesUnder(userLevelsFolder());
    for (LevelFile& level : levelFilesUnder(builtInLevelsFolder())) levels.push_back(std::move(level));
    return levels;
}

}  // namespace hairpin::content
