#pragma once

#include <string_view>
#include <vector>
#include "game/world/dressing.hpp"
#include "game/world/footing.hpp"

namespace hairpin::world {

/// Without the name of the theme that lends it.
inline std::string_view bareKind(std::string_view kind) {
    return kind.substr(kind.find('/') + 1);
}

/// A patch beside the road that rows of scenery keep out of.
struct Reserve {
    double from;
    double to;
    int side;
    double outTo;  ///< metres from the road's edge
};

/// The scenery placed along a road so far, with the means to place more.
struct Placer {
    /// Seeded by the place, so that one object's variant doesn't depend on how many came before.
    const themes::Artwork& variant(std::string_view kind, double distance, double offset) const;
    static const themes::Artwork& variant(std::string_view kind, const themes::Theme& theme, std::uint64_t pick = 0);
    void place(const themes::Artwork& artwork, double distance, double offset, double width, double height);
    /// Whether the land under the last placement is level enough for it. If not, it is taken away.
    bool keepIfLevel();
    void stand(std::string_view kind, double distance, double offset, double scale = 1);
    void span(const themes::Artwork& artwork, double distance, double scale = 1);
    void span(std::string_view kind, double distance);
    /// Leaves room around a showpiece and in front of it.
    void reserveViewOf(const Placement& piece);
    bool reserved(std::span<const Reserve> among, double distance, int side, double beyondEdge) const;
    bool leavesOutBuildings(double distance) const;

    const road::Track& track;
    const road::Road& road;
    const Land& land;
    const ThemeSchedule& themes;
    std::vector<Placement> placements;
    Footing footing{road, land};
    std::vector<Reserve> clearings;  ///< what the author replaces or clears
    std::vector<Reserve> reserves;   ///< those, and the room around showpieces
};

/// Gives the road's own props their pictures.
void dressProps(Placer& placer);
/// Grandstands, landmarks and the pylons of bridges.
void addShowpieces(Placer& placer);
/// The theme's rows, woods and stones, clear of all that came before.
void dressRuns(Placer& placer);

}  // namespace hairpin::world
