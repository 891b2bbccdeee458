#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <type_traits>

#include <string_view>
#include "road/math/random.hpp"

namespace hairpin::road {

/// A 64-bit fingerprint of a sequence of numbers, the same on every platform. It detects change, not forgery.
class Hasher {
public:
    template <typename... Numbers>
    constexpr void add(Numbers... numbers) {
        (absorb(bitsOf(numbers)), ...);
    }
    constexpr std::uint64_t value() const { return value_; }

private:
    template <typename Number>
    static constexpr std::uint64_t bitsOf(Number number) {
        if constexpr (std::is_floating_point_v<Number>) {
            return std::bit_cast<std::uint64_t>(static_cast<double>(number) + 0.0);  // adding 0 makes -0 into 0
        } else {
            return static_cast<std::uint64_t>(number);
        }
    }
    constexpr void absorb(std::uint64_t bits) { value_ = Random(value_ ^ bits).next(); }

    std::uint64_t value_ = 0;
};

constexpr std::uint64_t hashOfText(std::string_view text) {
    Hasher hasher;
    for (const char byte : text) hasher.add(static_cast<unsigned char>(byte));
    return hasher.value();
}

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

}  // namespace hairpin::road
