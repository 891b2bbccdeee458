#include "road/math/hasher.hpp"

#include <fmt/format.h>

namespace hairpin::road {

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace hairpin::road
