#pragma once

#include <optional>
#include <vector>

#include "game/modes/contest.hpp"
#include "game/modes/par_times.hpp"
#include "game/ui/corner_guide.hpp"
#include "game/ui/feat_hud.hpp"
#include "game/ui/label.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/place_hud.hpp"
#include "game/ui/tally_hud.hpp"

namespace hairpin::ui {

/// Everything drawn over one driver's view of a race.
class Hud {
public:
    /// The contest must outlive it, and keep its road but for the forks of a tour.
    Hud(const modes::Contest& contest, int car);

    /// The lap that splits are compared with until a better one is driven: the time into it at each checkpoint, and
    /// then at its end.
    void setBestLap(std::vector<double> splits);
    /// Shows the author's time, from splits of the same kind; none for no lap. While it is `raced` and unbeaten, splits
    /// are compared with it instead.
    void setAuthorLap(std::vector<double> splits, bool raced);
    /// Call after each tick.
    void noteEvents(const sim::Race& race);
    /// A line of large text across the middle, for a moment.
    void announce(std::string_view words, gfx::Color color = kAccent);
    void update(double seconds);
    void draw(Canvas& canvas, const sim::Race& race);

    bool miles = false;
    std::optional<modes::ParTimes> par;  ///< if set, the next medal's time is shown

private:
    const modes::ModeTraits& traits() const { return contest_->config().traits(); }
    /// Like announce(), but larger and gone before the next second.
    void countDown(std::string_view word, gfx::Color color);
    void noteSplit(const sim::Event& event, const sim::Race& race);
    bool authorBeaten() const;
    void drawStanding(Canvas& canvas, const sim::Race& race) const;
    void drawTimes(Canvas& canvas, const sim::Race& race) const;
    void drawMap(Canvas& canvas, const sim::Race& race);
    void drawTour(Canvas& canvas, const sim::Car& car) const;
    void followRoute();
    void drawAnnouncement(Canvas& canvas) const;

    const road::Road* road_;
    const modes::Contest* contest_;
    int car_;
    Minimap minimap_;
    CornerGuide corners_;
    PlaceHud places_;
    TallyHud tally_;
    FeatHud feats_;
    std::vector<double> bestSplits_;
    std::vector<double> authorSplits_;
    bool racesAuthor_ = false;
    std::vector<double> splits_;  ///< of the lap being driven

    Label splitTime_;
    std::optional<double> splitGap_;
    double splitSeconds_ = 0;  ///< left on screen
    Label announcement_;
    gfx::Color announcementColor_;
    double announcementAge_ = 1e9;
    double announcementLife_ = 0;
    std::optional<double> revs_;  ///< lags the engine's, as a needle does
    double frameSeconds_ = 0;
};

}  // namespace hairpin::ui
