#include "game/audio/music/library.hpp"

#include <set>
#include "game/content/folders.hpp"
#include "game/content/installation.hpp"
#include "road/text/strings.hpp"

namespace hairpin::audio {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> filesUnder(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    std::error_code ignored;
    std::set<fs::path> entered{fs::canonical(folder, ignored)};
    const auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        // Links may lead in a circle, to one folder twice, or nowhere.
        if (!entry->is_directory(ignored) || !entered.insert(fs::canonical(*entry, ignored)).second)
            entry.disable_recursion_pending();
        if (entry->is_regular_file(ignored) && !entry->path().filename().string().starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<Station> stationOfFile(const fs::path& file, const RecordingOpener& open, road::Diagnostics& diagnostics,
                                     bool withMp3) {
    const std::string type = road::lowerCase(file.extension().string());
    if (type == ".toml") {
        if (std::optional<Score> score = readScore(file, diagnostics)) return stationOf(std::move(*score));
    } else if (type == ".ogg" || type == ".oga" || type == ".flac" || type == ".wav" || (withMp3 && type == ".mp3")) {
        return stationOf(file, open, diagnostics);
    } else if (type == ".mp3" || type == ".m4a" || type == ".opus") {
        diagnostics.warning({}, "left off the radio: convert it to Ogg Vorbis, FLAC or WAV");
    }
    return std::nullopt;
}

}  // namespace

std::vector<Station> builtInStations() {
    std::vector<Station> stations;
    for (const fs::path& file : filesUnder(content::assetsFolder() / "music")) {
        if (file.extension() == ".toml") stations.push_back(stationOf(content::requireAsset(file, readScore)));
    }
    return stations;
}

std::vector<Station> stationsIn(const fs::path& folder, const RecordingOpener& open, road::Diagnostics& diagnostics,
                                bool withMp3) {
    std::vector<Station> stations;
    for (const fs::path& file : filesUnder(folder)) {
        road::Diagnostics ofFile(file.string());
        if (std::optional<Station> station = stationOfFile(file, open, ofFile, withMp3))
            stations.push_back(std::move(*station));
        diagnostics.merge(ofFile);
    }
    return stations;
}

}  // namespace hairpin::audio
