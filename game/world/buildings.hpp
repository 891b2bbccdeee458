#pragma once

#include <map>
#include <memory>
#include "game/world/building_art.hpp"
#include "game/world/dressing.hpp"

namespace hairpin::world {

/// A track's own buildings, and the drawings that they share.
class Buildings {
public:
    Buildings(const road::Track& track, const road::Road& road, const Land& land, const ThemeSchedule& themes);

    /// They point into this, or any copy of it.
    const std::vector<Placement>& placements() const { return placements_; }

private:
    using Drawings = std::map<std::pair<const themes::Theme*, BlockDesign>, themes::Artwork>;

    const themes::Artwork& drawingOf(BlockDesign design, const themes::Theme& theme);

    std::shared_ptr<Drawings> drawings_ = std::make_shared<Drawings>();
    std::vector<Placement> placements_;
};

}  // namespace hairpin::world
