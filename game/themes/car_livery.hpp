#pragma once

#include "game/content/livery.hpp"
#include "game/themes/car_model.hpp"

namespace hairpin::themes {

/// Cuts the pattern into the painted panels of any body, in the colour of its stripes.
CarModel withLivery(CarModel model, content::Livery livery);

}  // namespace hairpin::themes
