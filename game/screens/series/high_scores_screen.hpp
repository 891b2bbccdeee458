#pragma once

#include "game/save/tour_scores.hpp"
#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

struct HighScoresPage {
    std::shared_ptr<const content::Course> tour;
    modes::Difficulty difficulty = modes::Difficulty::Normal;
    std::optional<save::TourScore> latest;  ///< picked out, if it is in the table
    /// If set, the page offers another go; this is called once it has closed.
    std::function<void()> onDriveAgain;
    int rules = sim::kRulesVersion;
};

void openHighScores(App& app, Background background, HighScoresPage page);

/// The first `rows` places of a table, empty ones included, each with its route.
void drawTourScores(ui::Canvas& canvas, gfx::Rect area, const content::Course& tour,
                    std::span<const save::TourScore> scores, std::size_t rows,
                    const save::TourScore* pickedOut = nullptr);

/// The leftmost of the tour's routes that a score's is the start of.
const content::CourseRoute& routeTaken(const content::Course& tour, const save::TourScore& score);
/// The name of the stage on which it ended.
const std::string& lastStageName(const content::Course& tour, const save::TourScore& score);

}  // namespace hairpin::screens
