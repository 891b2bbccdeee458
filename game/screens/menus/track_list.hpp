#pragma once

#include <span>
#include "game/content/level_catalog.hpp"
#include "game/gfx/draw_list.hpp"
#include "game/modes/par_times.hpp"
#include "game/screens/app.hpp"

namespace hairpin::screens {

enum class TrackGroup : std::uint8_t { Circuits, Stages, Mine, Imported };
inline constexpr std::array<std::string_view, 4> kTrackGroupNames{"Circuits", "Stages", "Mine", "Imported"};

/// A length of 0, an empty outline and no medal may only be not known yet.
struct ListedTrack : content::LevelEntry {
    TrackGroup group = TrackGroup::Circuits;
    std::vector<gfx::Point> outline;  ///< within a square of side 1
    modes::Medal medal = modes::Medal::None;
};

/// The levels that there are now, found off the main thread: first their names, and later all else.
class TrackList {
public:
    explicit TrackList(App& app);

    /// Starts afresh, with no entries.
    void readAgain();
    /// Looks at one of them again, as after a race on it.
    void examineAgain(std::size_t index) { waiting_.push_back(index); }
    /// Returns whether the entries have changed. Once there are some, they keep their places.
    /// Without `mayWork` it starts on no other level, to leave the processor to something more urgent.
    bool poll(bool mayWork);
    /// Has these entries examined before the others.
    void hasten(std::span<const std::size_t> wanted);
    /// Group by group; the built-in levels theme by theme.
    const std::vector<ListedTrack>& entries() const { return entries_; }
    /// Where the level is that settingFor() gave this for; failing that, the opening level.
    std::size_t find(const std::string& setting) const;
    /// How the settings remember a level.
    static std::string settingFor(const content::LevelEntry& entry);

private:
    void take(content::LevelEntry examined);

    App& app_;
    std::vector<ListedTrack> entries_;
    std::future<std::vector<ListedTrack>> names_;
    std::future<content::LevelEntry> examination_;
    std::size_t examining_ = 0;
    std::vector<std::size_t> waiting_;  ///< the next is last
};

}  // namespace hairpin::screens
