#include "game/screens/menus/track_list.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/folders.hpp"
#include "game/screens/menus/attract.hpp"

namespace hairpin::screens {
namespace {

std::vector<content::LevelEntry> nameLevels() {
    std::vector<content::LevelEntry> entries;
    std::string openingTheme;
    for (const content::LevelFile& file : content::levelFilesUnder(content::builtInLevelsFolder())) {
        entries.push_back({file, false});
        if (file.id == kOpeningLevel) openingTheme = file.theme;
    }
    const auto rank = [&](const content::LevelEntry& entry) {
        return std::tuple(entry.id != kOpeningLevel, entry.theme != openingTheme, entry.theme, entry.name);
    };
    std::sort(entries.begin(), entries.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    for (const content::LevelFile& file : content::userLevelFiles()) {
        entries.push_back({file, true});
    }
    return entries;
}

}  // namespace

TrackList::TrackList(Jobs& jobs) : jobs_(jobs), names_(jobs.start(nameLevels)) {}

void TrackList::readAgain() {
    names_ = jobs_.start(nameLevels);
    entries_.clear();
    examination_ = {};
    examined_ = 0;
}

bool TrackList::poll(bool mayWork) {
    const bool named = isReady(names_);
    const bool examined = isReady(examination_);
    if (named) entries_ = names_.get();
    if (examined) entries_[examined_++] = examination_.get();
    if (mayWork && !examination_.valid() && examined_ < entries_.size()) {
        examination_ = jobs_.start([entry = entries_[examined_]] { return examineLevel(entry, entry.custom); });
    }
    return named || examined;
}

std::size_t TrackList::find(const std::string& setting) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) { return settingFor(entry) == setting; });
    return found == entries_.end() ? 0 : found - entries_.begin();
}

std::string TrackList::settingFor(const content::LevelEntry& entry) {
    return entry.custom ? content::pathAmongUserLevels(entry.file) : entry.id;
}

}  // namespace hairpin::screens
