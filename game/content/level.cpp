#include "game/content/level.hpp"

#include "game/content/folders.hpp"
#include "road/build/build_road.hpp"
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
                          road::lowerCase(file.extension().string()) != road::trackExtensions().front(), file);
    };
    std::optional<fs::path> best;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const fs::path& file = entry->path();
        const bool matches =
            road::lowerCase(file.stem().string()) == wanted || road::lowerCase(file.filename().string()) == wanted;
        if (matches && road::isTrackFile(file) && (!best || rank(file) < rank(*best))) best = file;
    }
    return best;
}

}  // namespace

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
    std::optional<road::Track> track = road::readTrack(file, diagnostics, options);
    if (!track) return nullptr;
    std::optional<road::Road> built = road::buildRoad(*track, diagnostics);
    if (!built) return nullptr;
    return std::make_shared<const Level>(Level{file, std::move(*track), std::move(*built)});
}

}  // namespace hairpin::content
