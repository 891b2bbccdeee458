#pragma once

#include <string>
#include <string_view>

#include "road/math/random.hpp"

namespace hairpin::road {

/// "Otter Bridge", given "Bridge".
std::string placeName(std::string_view noun, Random& random);

}  // namespace hairpin::road
