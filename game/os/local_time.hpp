#pragma once

#include <chrono>
#include <ctime>

namespace hairpin::os {

/// In the user's time zone.
std::tm localTime(std::chrono::system_clock::time_point moment);

}  // namespace hairpin::os
