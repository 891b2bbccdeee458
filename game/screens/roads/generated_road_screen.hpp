#pragma once

#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/race_setup.hpp"
#include "game/screens/race_request.hpp"

namespace hairpin::screens {

/// The track file of a seed's road, as `hairpin new --seed` writes it.
std::string generatedToml(int seed);

/// A page about one generated road, which is built off the main thread and then runs behind it.
class GeneratedRoadScreen : public PreviewScreen {
public:
    GeneratedRoadScreen(App& app, Background background, int seed);

protected:
    /// Asks for a car, and starts the race. `prepare` may add to the request first.
    void raceOn(const Preview& road, modes::Mode mode, int laps, const std::function<void(RaceRequest&)>& prepare = {});
    /// The heading, the rows, and a card with the map, the medals and the player's best lap.
    void drawRoad(ui::Canvas& canvas, std::string_view title, std::string_view detail, std::optional<double> bestLap);
    /// What kind of road it is, in a sentence.
    std::string summary() const;

    int seed_;

private:
    /// Previews are known by file, and the seed stands in for one.
    std::filesystem::path selectedFile() const final { return std::to_string(seed_); }
};

}  // namespace hairpin::screens
