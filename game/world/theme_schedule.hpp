#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/content/level.hpp"
#include "game/world/atmosphere.hpp"

namespace hairpin::world {

/// The theme at each distance along a road: that of a track or of each stage of a route, and those of their sections.
class ThemeSchedule {
public:
    /// A track or one of a route's stages, and what loadTheme gave for it.
    struct Stage {
        const content::Level* level = nullptr;
        std::shared_ptr<const themes::Theme> theme;
    };

    /// One theme giving way to the next; both are the same where none does.
    struct Change {
        std::size_t from = 0;
        std::size_t to = 0;
        float share = 0;
    };

    /// The road must outlive it.
    ThemeSchedule(const road::Road& road, std::span<const Stage> stages);

    /// By an index of a Change. The stages' own themes come first, in order, and then their sections'.
    const themes::Theme& ofStage(std::size_t index) const { return *themes_[index]; }
    const std::vector<std::shared_ptr<const themes::Theme>>& all() const { return themes_; }
    /// It switches at a section's ends, and at the end of a fork's branch.
    const themes::Theme& at(double distance) const;

    /// A section's is spread about its ends. A fork's begins well after the nose, where the route is still undecided,
    /// and is over when the next stage starts.
    Change changeAt(double distance) const;
    Atmosphere airAt(double distance) const;

private:
    /// Where a theme takes over, and the metres before and after that over which it is blended in.
    struct Border {
        double at = 0;
        std::size_t theme = 0;
        double before = 0;
        double after = 0;
        bool endsFork = false;
    };

    void addStage(const Stage& stage, std::size_t index);
    void closeBorders();
    void spreadBlends();
    /// The last border at or before a distance within the lap. There is always another after it.
    std::size_t borderBehind(double distance) const;

    const road::Road* road_;
    std::vector<std::shared_ptr<const themes::Theme>> themes_;
    std::vector<Atmosphere> atmospheres_;
    std::vector<Border> borders_;  ///< in order, from minus infinity to infinity
};

}  // namespace hairpin::world
