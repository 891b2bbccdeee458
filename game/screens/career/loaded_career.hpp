#pragma once

#include "game/career/laurels.hpp"
#include "game/career/progress.hpp"
#include "game/themes/theme.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// A career with all that its pages show, or else the first error in it.
struct LoadedCareer {
    /// Slow, and any thread may do it.
    explicit LoadedCareer(content::SeriesFile source);

    /// Fills a square, on the colour of the rival's car.
    void drawPortrait(ui::Canvas& canvas, std::size_t chapter, gfx::Rect square) const;

    content::SeriesFile file;
    std::shared_ptr<const career::Career> career;
    std::string error;
    std::vector<std::shared_ptr<const themes::Theme>> themes;  ///< of each chapter's first event
    std::vector<themes::SceneryKind> portraits;
    std::optional<career::Laurels> laurels;
};

}  // namespace hairpin::screens
