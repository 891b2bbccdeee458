#pragma once

#include <functional>
#include "game/content/level.hpp"
#include "game/input/bindings.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// Shows a track's prompts as the car comes to each, with the player's own keys in them.
class PromptBanner {
public:
    using Describe = std::function<std::string(input::Action)>;

    PromptBanner(const content::Level& level, const Describe& describe);

    /// `time` is the race's.
    void update(double distance, double time);
    /// Empty for nothing.
    std::string_view showing() const;
    void draw(ui::Canvas& canvas) const;

private:
    std::vector<std::pair<double, std::string>> prompts_;  ///< by distance
    std::size_t reached_ = 0;
    double reachedAt_ = 0;
    double time_ = 0;
};

}  // namespace hairpin::screens
