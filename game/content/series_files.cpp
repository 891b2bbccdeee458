#include "game/content/series_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {
namespace {

bool hasLineStarting(const std::string& text, const std::string& key) {
    return text.starts_with(key) || text.find('\n' + key) != std::string::npos ||
           text.find("[[" + key) != std::string::npos;
}

}  // namespace

std::string nameInFile(const std::filesystem::path& file) {
    road::Diagnostics ignored;
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, ignored);
    const std::optional<std::string> name = document ? document->root().peek("name").text() : std::nullopt;
    return road::printable(name.value_or(file.stem().string()));
}

std::optional<SeriesKind> seriesKindOf(const std::filesystem::path& file) {
    if (road::lowerCase(file.extension().string()) != ".toml") return std::nullopt;
    road::Diagnostics ignored;
    const std::string text = road::readText(file, ignored).value_or("");
    // Spares an ordinary track a second parse.
    if (std::ranges::none_of(std::array{"races", "stages", "chapters"},
                             [&](const char* key) { return text.find(key) != std::string::npos; }))
        return std::nullopt;
    const std::optional<road::TomlDocument> document = road::TomlDocument::parse(text, ignored);
    const auto has = [&](const char* key) {
        return document ? static_cast<bool>(document->root().peek(key)) : hasLineStarting(text, key);
    };
    if (has("points") || has("bends")) return std::nullopt;
    if (has("chapters")) return SeriesKind::Career;
    if (has("stages")) return SeriesKind::Tour;
    return has("races") ? std::optional(SeriesKind::Cup) : std::nullopt;
}

std::vector<SeriesFile> listSeries(SeriesKind kind) {
    std::vector<SeriesFile> found;
    const auto add = [&](const std::filesystem::path& folder, const auto& keyOf) {
        for (const std::filesystem::path& file : trackFormatFilesUnder(folder)) {
            if (seriesKindOf(file) == kind) found.push_back({file, nameInFile(file), keyOf(file)});
        }
    };
    add(builtInLevelsFolder(), [](const std::filesystem::path& file) {
        return "built-in/" + file.lexically_relative(builtInLevelsFolder()).generic_string();
    });
    for (const std::filesystem::path& folder : userLevelFolders())
        add(folder, [](const std::filesystem::path& file) { return "custom/" + pathAmongUserLevels(file); });
    return found;
}

std::shared_ptr<const Level> loadListedTrack(const road::TomlValue& entry, const std::filesystem::path& listFile,
                                             road::Diagnostics& diagnostics, const TrackCheck& alsoCheck,
                                             const road::ImportOptions& options) {
    const std::optional<std::string> name = entry.text();
    if (!name) return nullptr;
    const auto refuse = [&](std::string_view why) {
        entry.error(fmt::format("the track {} {}", road::excerpt(*name), why));
        return nullptr;
    };
    const std::optional<std::filesystem::path> file = findListedTrack(*name, listFile);
    if (!file) return refuse("is missing; give a file in or under this folder, or a level's id");
    if (seriesKindOf(*file)) return refuse("is itself a cup or a tour or a career; list single tracks");
    road::Diagnostics own(file->string());
    auto level = loadLevel(*file, own, options, alsoCheck);
    if (!level) refuse("has errors; mend them, or take it off the list");
    diagnostics.merge(own);
    return level;
}

}  // namespace hairpin::content
