#include "game/content/level_catalog.hpp"

#include "game/content/course.hpp"
#include "game/content/folders.hpp"
#include "game/content/packs.hpp"

namespace hairpin::content {

LevelEntry examineLevel(const LevelFile& file, bool custom, const TrackCheck& alsoCheck) {
    LevelEntry entry{file, custom};
    road::Diagnostics diagnostics(file.file.string());
    if (const auto course = loadCourse(file.file, diagnostics, {}, alsoCheck)) {
        entry.level = course->firstLevel();
        entry.closed = course->firstLevel()->road.closed;
        entry.length = course->firstLevel()->road.length();
    }
    entry.error = diagnostics.firstError();
    if (entry.error) entry.error->file = withPackNames(entry.error->file);
    return entry;
}

std::vector<LevelEntry> listLevels(const TrackCheck& alsoCheck) {
    std::vector<LevelEntry> entries;
    for (const bool custom : {false, true}) {
        for (const LevelFile& file : custom ? userLevelFiles() : levelFilesUnder(builtInLevelsFolder())) {
            entries.emplace_back(examineLevel(file, custom, alsoCheck)).level.reset();
        }
    }
    return entries;
}

}  // namespace hairpin::content
