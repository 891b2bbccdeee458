#pragma once

#include "game/content/car_catalog.hpp"
#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Opens the showroom, which closes before it calls `onChosen`. The settings remember the choice unless it is a
/// guest's.
void chooseCar(App& app, Background background, std::string playerName,
               std::function<void(const content::CarSpec&)> onChosen, bool guest = false);

}  // namespace hairpin::screens
