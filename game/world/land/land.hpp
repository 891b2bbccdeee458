#pragma once

#include <array>
#include <vector>

#include "game/world/land/ground_plan.hpp"

namespace hairpin::world {

/// The land along a road, as a cross-section at each station. It is only seen: nothing here changes a race.
class Land {
public:
    /// Each cell between two columns is part of a facet, which a diagonal parts into two shades.
    using Shades = std::array<std::array<gfx::Color, 2>, Flank::kColumns>;

    struct Station {
        std::array<Flank, 2> flanks;
        std::array<Shades, 2> shades;  ///< from here to the next; the last is for beyond the last column
        StationPlan plan;
        gfx::Color ground;
        float heading = 0;
    };

    /// A place between two stations.
    struct Cut {
        int station = 0;
        float share = 0;
    };

    Land(const road::Track& track, const road::Road& road, const ThemeSchedule& themes);

    Cut cutAt(double distance) const;
    const Station& station(int index) const { return stations_[places_.wrap(index)]; }
    const Station& stationAt(double distance) const { return station(cutAt(distance).station); }
    /// `side` is negative for the left.
    Flank flankAt(double distance, double side) const;

    /// The land's height over the road's edge on that side; 0 on the road itself.
    double riseAt(double distance, double offset) const;
    /// The same for what a car stands on, which on a bridge is the deck.
    double surfaceAt(double distance, double offset) const;
    /// Whether the road stands clear of the land: on a bridge, or where it passes over itself.
    bool onDeck(double distance) const;
    /// Metres down to the valley floor, eased to nothing at a fork.
    double altitudeAt(double distance) const;
    /// Radians to the right since the start line, counting on through the laps.
    double headingAt(double distance) const;

    const OtherRoads& others() const { return others_; }

private:
    Stations places_;
    OtherRoads others_;
    std::vector<Station> stations_;
    double lapTurn_ = 0;
};

/// The recipe that a theme uses for a run.
inline const themes::RunRecipe& recipeFor(const road::Run& run, const themes::Theme& theme) {
    return theme.runs[static_cast<std::size_t>(run.style)];
}

}  // namespace hairpin::world
