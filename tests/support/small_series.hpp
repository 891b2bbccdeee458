#pragma once

#include "game/content/cup.hpp"
#include "game/modes/championship.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

/// A cup of two short races and a tour with one fork, in a folder laid out like the user's data.
struct SmallSeries {
    SmallSeries() {
        write("a.toml", "closed = false\nbends = [{ hold = 300 }]");
        write("b.toml", "closed = false\nbends = [{ hold = 350 }]");
        write("c.toml", "closed = false\nbends = [{ hold = 400 }]");
    }
    std::filesystem::path write(const std::string& name, std::string_view text) const {
        return folder.write("hairpin/levels/" + name, text);
    }
    std::shared_ptr<const content::Cup> cup(std::string_view text = "races = ['a', 'b']") const {
        road::Diagnostics ignored;
        return content::loadCup(write("cup.toml", text), ignored);
    }
    std::filesystem::path tourFile() const {
        return write("tour.toml",
                     "stages = [{ track = 'a.toml', left = 'b', right = 'c' }, { track = 'b.toml' }, "
                     "{ track = 'c.toml' }]");
    }

    ScratchFolder folder;
};

/// Races in which the player took these places, and the rivals the rest in their usual order.
inline modes::CupProgress progressWithPlaces(std::initializer_list<int> playersPlaces) {
    modes::CupProgress progress{.car = "rally", .seed = 7};
    for (const int place : playersPlaces) {
        auto& places = progress.places.emplace_back();
        for (int i = 1; i <= modes::kUsualRivals; ++i) places[i - 1] = i < place ? i : i + 1;
        places.back() = place;
    }
    return progress;
}

}  // namespace hairpin::testing
