#include "game/share/install.hpp"

#include <set>

#include "game/career/career.hpp"
#include "game/content/course.hpp"
#include "game/content/cup.hpp"
#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/content/packs.hpp"
#include "game/share/archive/pack_file.hpp"
#include "game/share/archive/pack_folder.hpp"
#include "game/share/gather.hpp"
#include "game/share/track_code.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::share {
namespace {

/// Loads every cup, tour and track there, each once.
void checkLevelsIn(const std::filesystem::path& folder, road::Diagnostics& diagnostics) {
    std::set<std::filesystem::path> checked;
    const content::TrackCheck check = [&, themes = themes::themeChecker()](const auto& track, const auto& file,
                                                                           auto& found) {
        checked.insert(file);
        themes(track, file, found);
    };
    std::vector<std::filesystem::path> files = content::mainFilesIn(folder);
    for (const content::LevelFile& level : content::levelFilesUnder(folder)) {
        if (level.hasRoad) files.push_back(level.file);
    }
    if (files.empty()) diagnostics.error({}, std::string(content::kNoLevelInPack));
    for (const std::filesystem::path& file : files) {
        if (diagnostics.hasErrors() || checked.contains(file)) continue;
        road::Diagnostics own(file.string());
        if (content::seriesKindOf(file) == content::SeriesKind::Cup) {
            content::loadCup(file, own, check);
        } else if (content::seriesKindOf(file) == content::SeriesKind::Career) {
            career::loadCareer(file, own, check);
        } else {
            content::loadCourse(file, own, {}, check);
        }
        diagnostics.merge(own);
    }
}

std::optional<Installed> installBundle(const Bundle& bundle, std::string_view name, road::Diagnostics& diagnostics) {
    const std::optional<Unpacked> unpacked = unpack(bundle, content::userLevelsFolder(), name, diagnostics);
    if (!unpacked) return std::nullopt;
    // A folder that was there may have gained files of the user's.
    std::vector<std::filesystem::path> files = content::mainFilesIn(unpacked->folder);
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return !bundle.contains(file.lexically_relative(unpacked->folder).generic_string());
    });
    Installed installed{.folder = unpacked->folder,
                        .file = files.empty() ? unpacked->folder : files.front(),
                        .wasThere = unpacked->wasThere};
    installed.name = content::nameInFile(installed.file);
    installed.series = content::seriesKindOf(installed.file);
    return installed;
}

}  // namespace

std::optional<Installed> installPack(const std::filesystem::path& pack, road::Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = road::readBytes(pack, diagnostics);
    const std::optional<Bundle> bundle = bytes ? readPack(*bytes, diagnostics) : std::nullopt;
    const auto trial = bundle ? content::openPack(pack, diagnostics) : std::nullopt;
    if (!bundle || !trial) return std::nullopt;
    checkLevelsIn(*trial, diagnostics);
    return diagnostics.hasErrors() ? std::nullopt : installBundle(*bundle, packStem(pack), diagnostics);
}

std::optional<Installed> installCode(std::string_view text, road::Diagnostics& diagnostics) {
    const std::optional<road::Track> track = readTrackCode(text, diagnostics);
    const auto level = track ? content::levelFromToml(tomlWithoutLap(*track), diagnostics) : nullptr;
    return level ? installLevel(*level, diagnostics) : std::nullopt;
}

std::optional<Installed> installLevel(const content::Level& level, road::Diagnostics& diagnostics) {
    const std::optional<Bundle> bundle = gatherTrack(level.track, level.file, diagnostics);
    return bundle ? installBundle(*bundle, level.track.name, diagnostics) : std::nullopt;
}

}  // namespace hairpin::share
