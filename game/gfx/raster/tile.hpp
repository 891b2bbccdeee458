#pragma once

#include "game/gfx/raster/lanes.hpp"

namespace hairpin::gfx::raster {

/// Red, green, blue and opacity, each from 0 to 255.
struct RowColors {
    Row red;
    Row green;
    Row blue;
    Row opacity;
};

/// Sixteen pixels by four, painted from the front to the back. Its samples are the bits of eight words, one for each
/// row of them. A pixel keeps only a sum: each triangle adds its colour by the share of the light that it stops.
class alignas(32) Tile {
public:
    static constexpr int kWidth = 16;
    static constexpr int kHeight = 4;

    /// The samples must not have been covered yet. `colors(row)` gives a RowColors.
    template <bool wide, typename Colors>
    HAIRPIN_INLINE void addSolid(Words samples, Colors& colors) {
        if (veiled_) return addThroughVeils<wide, true>(samples, colors);
        const Words counts = countsInPairs(samples);
#pragma GCC unroll 4
        for (int row = 0; row < kHeight; ++row) add(row, countIn<wide>(counts, row) << 6U, colors(row));
    }

    /// `open` has all the samples that nothing solid has covered yet.
    template <bool wide, typename Colors>
    HAIRPIN_INLINE void addVeil(Words samples, Words open, Colors& colors) {
        if (!veiled_) {
            veiled_ = true;
            const Words counts = countsInPairs(open);
            for (int row = 0; row < kHeight; ++row) {
                unspent_[row] = countIn<wide>(counts, row) * kFullLight;
                for (Row& light : light_[row]) light = filledRow<wide>(kFullLight);
            }
        }
        addThroughVeils<wide, false>(samples, colors);
    }

    /// Gives a row's pixels, over black, and clears it.
    HAIRPIN_INLINE void take(int row, bool blueFirst, Words& firstEight, Words& lastEight) {
        Row* sums = sums_[row];
        const auto low = Words(((sums[blueFirst ? 2 : 0] + 128) >> 8U) | ((sums[1] + 128) & 0xff00U));
        const auto high = Words(((sums[blueFirst ? 0 : 2] + 128) >> 8U) | 0xff00U);
        firstEight = (low & 0xffffU) | high << 16U;
        lastEight = low >> 16U | (high & 0xffff0000U);
        sums[0] = sums[1] = sums[2] = Row{};
        veiled_ = false;
    }

private:
    /// Of one sample. A pixel's four make 256 shares of 64.
    static constexpr std::uint16_t kFullLight = 4096;
    /// Brings each pixel's two bits of a word to the top of its lane.
    static constexpr Row kToTop{16384, 16384, 4096, 4096, 1024, 1024, 256, 256, 64, 64, 16, 16, 4, 4, 1, 1};

    HAIRPIN_INLINE static Words countsInPairs(Words samples) {
        return samples - (samples >> 1U & 0x55555555U);
    }

    /// From 0 to 4 for each pixel.
    template <bool wide>
    HAIRPIN_INLINE static Row countIn(const Words& pairs, int row) {
        return (Row(spread<wide>(pairs[2 * row])) * kToTop >> 14U) +
               (Row(spread<wide>(pairs[2 * row + 1])) * kToTop >> 14U);
    }

    HAIRPIN_INLINE void add(int row, Row shares, const RowColors& colors) {
        sums_[row][0] += shares * colors.red;
        sums_[row][1] += shares * colors.green;
        sums_[row][2] += shares * colors.blue;
    }

    template <bool wide, bool solid, typename Colors>
    HAIRPIN_INLINE void addThroughVeils(Words samples, Colors& colors) {
#pragma GCC unroll 4
        for (int row = 0; row < kHeight; ++row) {
            const RowColors painted = colors(row);
            const Row opacity = painted.opacity + (painted.opacity >> 7U);
            Row unspent = unspent_[row];
#pragma GCC unroll 4
            for (int sample = 0; sample < 4; ++sample) {
                const Row atTop = Row(spread<wide>(samples[2 * row + sample / 2])) * kToTop << (sample % 2);
                Row& light = light_[row][sample];
                Row stopped = light & Row(SignedRow(atTop) >> 15U);
                if constexpr (!solid) {
                    stopped = (stopped >> 5U) * opacity >> 3U;
                    light -= stopped;
                }
                unspent -= stopped;
            }
            // Taken as a difference, so that a pixel's shares add up exactly.
            add(row, (unspent_[row] >> 6U) - (unspent >> 6U), painted);
            unspent_[row] = unspent;
        }
    }

    // Plain arrays, because a template's argument loses its alignment.
    bool veiled_ = false;  ///< until it is, the last two mean nothing
    Row sums_[kHeight][3]{};
    Row unspent_[kHeight]{};
    Row light_[kHeight][4]{};  ///< that still reaches each sample
};

}  // namespace hairpin::gfx::raster
