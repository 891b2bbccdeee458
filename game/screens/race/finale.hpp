#pragma once

#include "game/modes/par_times.hpp"
#include "game/screens/race/race_session.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/label.hpp"

namespace hairpin::screens {

/// The moments between the end of one player's race and its results: a photograph if it was close, slow motion from
/// beside the road, and banners for what was won.
class Finale {
public:
    /// `medal` is what the player held before this go, if the mode has medals.
    Finale(const RaceSession& session, std::optional<modes::Medal> medal);

    void update(double seconds) { age_ += seconds; }
    void skip();
    /// How fast the race should run.
    double pace() const;
    /// Where the camera is to stand, if not behind the car.
    std::optional<double> post() const;
    bool over() const;
    void draw(ui::Canvas& canvas, bool flashes) const;

private:
    struct Honour {
        std::string words;
        modes::Medal medal = modes::Medal::None;
    };

    const sim::Car& car() const;
    double sincePhoto() const;
    ui::Label headline() const;
    ui::Label caption() const;
    void drawPhoto(ui::Canvas& canvas, bool flashes) const;

    const modes::Contest& contest_;
    std::optional<int> closest_;  ///< the car that it was a photo finish with
    std::vector<Honour> honours_;
    bool crossedLine_;
    double age_ = 0;
};

}  // namespace hairpin::screens
