#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace hairpin::gfx::raster {

using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
using Words = std::uint32_t __attribute__((vector_size(32)));
/// One number for each of sixteen pixels in a row: the first eight in the even lanes, and the rest in the odd ones. So
/// as Words, the low halves are eight pixels in order, and so are the high halves.
using Row = std::uint16_t __attribute__((vector_size(32)));
using SignedRow = std::int16_t __attribute__((vector_size(32)));

static_assert(std::endian::native == std::endian::little);

// Everything that touches these is inlined into its caller, and so is compiled for whichever processor that is.
#define HAIRPIN_INLINE [[gnu::always_inline]] inline

/// The lesser of each pair of lanes, or the greater. NaN in `a` gives `b`. On a processor whose vectors are not `wide`,
/// GCC would compare them one lane at a time: so this takes them in halves, and other code avoids comparing.
template <bool wide, bool greater, typename Lanes>
HAIRPIN_INLINE Lanes extreme(Lanes a, Lanes b) {
    if constexpr (wide) {
        return (greater ? a > b : a < b) ? a : b;
    } else {
        using Half [[gnu::vector_size(16)]] = std::remove_cvref_t<decltype(a[0])>;
        Half these[2];
        Half those[2];
        std::memcpy(these, &a, sizeof a);
        std::memcpy(those, &b, sizeof b);
        these[0] = extreme<true, greater>(these[0], those[0]);
        these[1] = extreme<true, greater>(these[1], those[1]);
        std::memcpy(&a, these, sizeof a);
        return a;
    }
}

template <bool wide, typename Lanes>
HAIRPIN_INLINE Lanes least(Lanes a, Lanes b) {
    return extreme<wide, false>(a, b);
}

template <bool wide, typename Lanes>
HAIRPIN_INLINE Lanes most(Lanes a, Lanes b) {
    return extreme<wide, true>(a, b);
}

/// All ones in the lanes that are below zero.
HAIRPIN_INLINE Ints negative(Ints values) {
    return values >> 31;
}

HAIRPIN_INLINE Ints truncated(Floats values) {
    return __builtin_convertvector(values, Ints);
}

HAIRPIN_INLINE bool any(Words bits) {
    using Pair = std::uint64_t __attribute__((vector_size(16)));
    const auto folded =
        Pair(__builtin_shufflevector(bits, bits, 0, 1, 2, 3) | __builtin_shufflevector(bits, bits, 4, 5, 6, 7));
    return (folded[0] | folded[1]) != 0;
}

/// The least of the low halves, and the least of the high ones. Neither may be negative.
HAIRPIN_INLINE std::array<int, 2> leastHalves(Ints pairs) {
    using Halves = std::int16_t __attribute__((vector_size(16)));
    Halves folded = least<true>(Halves(__builtin_shufflevector(pairs, pairs, 0, 1, 2, 3)),
                                Halves(__builtin_shufflevector(pairs, pairs, 4, 5, 6, 7)));
    folded = least<true>(folded, __builtin_shufflevector(folded, folded, 4, 5, 6, 7, 0, 1, 2, 3));
    folded = least<true>(folded, __builtin_shufflevector(folded, folded, 2, 3, 0, 1, 6, 7, 4, 5));
    return {folded[0], folded[1]};
}

/// The bits from number `first` up, which may be none or all. They are minus a power of two, which is made as a float
/// because not every processor can shift each lane by its own amount.
HAIRPIN_INLINE Words bitsFrom(Ints first) {
    constexpr int kMinusOne = 256 + 127;
    const auto exponent = Words((first & ~negative(first) & 31) + kMinusOne);
    return Words(truncated(Floats(exponent << 23U)) & negative(first - 32));
}

HAIRPIN_INLINE Row rowOf(Words firstEight, Words lastEight) {
    return Row((firstEight & 0xffffU) | lastEight << 16U);
}

/// One value in eight lanes. Written as a sum with a vector, GCC would fill them one at a time.
template <bool wide, typename Number>
HAIRPIN_INLINE auto spread(Number value) {
    using Lanes [[gnu::vector_size(32)]] = Number;
    using Half [[gnu::vector_size(16)]] = Number;
    Lanes lanes;
    if constexpr (wide) {
        const Half first{value};
        lanes = __builtin_shufflevector(first, first, 0, 0, 0, 0, 0, 0, 0, 0);
    } else {
        const Half halves[2]{{value, value, value, value}, {value, value, value, value}};
        std::memcpy(&lanes, halves, sizeof lanes);
    }
    return lanes;
}

/// Of the value's low sixteen bits.
template <bool wide>
HAIRPIN_INLINE Row filledRow(int value) {
    return Row(spread<wide>((value & 0xffffU) * 0x10001U));
}

}  // namespace hairpin::gfx::raster
