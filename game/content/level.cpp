#include "game/content/level.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/folders.hpp"
#include "road/build/build_road.hpp"
#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"

namespace hairpin::content {
namespace {

namespace fs = std::filesystem;

/// The track in the folder with that name, in any case and with or without its extension. Of several, the one
/// spelt exactly wins, and then the native format.
std::optional<fs::path> levelNamed(const std::string& name, const fs::path& folder) {
    const std::string wanted = road::lowerCase(name);
    const auto rank = [&](const fs::path& file) {
        return std::tuple(file.filename() != name && file.stem() != name,
                          road::lowerCase(file.extension().string()) != road::trackExtensions().front());
    };
    std::optional<fs::path> best;
    for (const fs::path& file : trackFilesIn(folder)) {
        const bool matches =
            road::lowerCase(file.stem().string()) == wanted || road::lowerCase(file.filename().string()) == wanted;
        if (matches && (!best || rank(file) < rank(*best))) best = file;
    }
    return best;
}

bool isUnknownLevelName(const fs::path& file) {
    std::error_code error;
    return !file.has_parent_path() && !file.has_extension() && !fs::exists(file, error);
}

std::string explainUnknownLevel(const std::string& name) {
    std::vector<std::string> stems;
    for (const fs::path& folder : {userLevelsFolder(), builtInLevelsFolder()}) {
        for (const fs::path& file : trackFilesIn(folder)) stems.push_back(file.stem().string());
    }
    const auto nearest = road::nearestName(name, std::vector<std::string_view>(stems.begin(), stems.end()));
    return "there is no such file or level; " +
           (nearest ? "did you mean " + road::excerpt(*nearest) + '?' : "`hairpin levels` lists the levels");
}

}  // namespace

std::vector<fs::path> trackFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (road::isTrackFile(entry->path())) files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

fs::path findLevel(const std::string& pathOrName) {
    std::error_code error;
    if (road::isTrackFile(pathOrName) && fs::exists(pathOrName, error)) return pathOrName;
    for (const fs::path& folder : {userLevelsFolder(), builtInLevelsFolder()}) {
        if (const auto file = levelNamed(pathOrName, folder)) return *file;
    }
    return pathOrName;
}

std::shared_ptr<const Level> loadLevel(const fs::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options) {
    if (isUnknownLevelName(file)) {
        diagnostics.error({}, explainUnknownLevel(file.string()));
        return nullptr;
    }
    std::optional<road::Track> track = road::readTrack(file, diagnostics, options);
    if (!track) return nullptr;
    std::optional<road::Road> built = road::buildRoad(*track, diagnostics);
    if (!built) return nullptr;
    return std::make_shared<const Level>(Level{file, std::move(*track), std::move(*built)});
}

}  // namespace hairpin::content
