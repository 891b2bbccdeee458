#pragma once

#include "game/input/event.hpp"
#include "game/screens/menus/track_list.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// Which tracks of the list are on show: one group, or all that match what has been typed.
class TrackFinder {
public:
    /// Whether the event was typing, or turned to another group, and so is not for the menu.
    bool handle(const input::Event& event, const std::vector<ListedTrack>& all);
    void update(double seconds) { sinceLetter_ += seconds; }

    /// Indices into `all`.
    std::vector<std::size_t> shown(const std::vector<ListedTrack>& all) const;
    bool searching() const { return searching_; }
    /// Ends the search.
    void showGroup(TrackGroup group);
    /// To the next group that has any tracks.
    void turn(int direction, const std::vector<ListedTrack>& all);

    /// The tabs, or the words being looked for.
    void draw(ui::Canvas& canvas, gfx::Rect bar, const std::vector<ListedTrack>& all);

private:
    bool type(const input::Event& event);

    TrackGroup group_ = TrackGroup::Circuits;
    bool searching_ = false;
    bool menuKeyDown_ = false;  ///< the text that comes next is that key's
    std::string words_;         ///< before a search, the last letter, which may turn out to be its first
    double sinceLetter_ = 1;
    gfx::Rect tabs_;  ///< in pixels
};

}  // namespace hairpin::screens
