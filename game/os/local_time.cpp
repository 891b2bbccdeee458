#include "game/os/local_time.hpp"

namespace hairpin::os {

std::tm localTime(std::chrono::system_clock::time_point moment) {
    const std::time_t time = std::chrono::system_clock::to_time_t(moment);
    std::tm local{};
    ::localtime_r(&time, &local);
    return local;
}

}  // namespace hairpin::os
