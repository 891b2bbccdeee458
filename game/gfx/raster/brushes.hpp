#pragma once

#include <algorithm>
#include <cstring>
#include "game/gfx/draw_list.hpp"
#include "game/gfx/raster/tile.hpp"

namespace hairpin::gfx::raster {

// A brush gives a triangle's colours at the pixels' centres: `moveTo` a tile's corner, and then call it for each row.

template <bool wide>
class FlatBrush {
public:
    HAIRPIN_INLINE explicit FlatBrush(Color color)
        : colors_{filledRow<wide>(color.r), filledRow<wide>(color.g), filledRow<wide>(color.b),
                  filledRow<wide>(color.a)} {}
    HAIRPIN_INLINE void moveTo(int /*x*/, int /*y*/) {}
    HAIRPIN_INLINE const RowColors& operator()(int /*row*/) const { return colors_; }

private:
    RowColors colors_;
};

/// Red, green, blue, opacity and a texel's two coordinates, as they vary evenly over a triangle.
struct Plane {
    HAIRPIN_INLINE Plane(const Vertex& a, const Vertex& b, const Vertex& c) : origin(a.position), base(valuesOf(a)) {
        const Point u = b.position - origin;
        const Point v = c.position - origin;
        const float perArea = 1 / (u.x * v.y - u.y * v.x);
        const Floats alongU = (valuesOf(b) - base) * perArea;
        const Floats alongV = (valuesOf(c) - base) * perArea;
        perX = alongU * v.y - alongV * u.y;
        perY = alongV * u.x - alongU * v.x;
    }
    HAIRPIN_INLINE Floats at(int x, int y) const {
        return base + perX * (static_cast<float>(x) + 0.5F - origin.x) +
               perY * (static_cast<float>(y) + 0.5F - origin.y);
    }
    HAIRPIN_INLINE static Floats valuesOf(const Vertex& vertex) {
        const Ints channels{vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a};
        return __builtin_convertvector(channels, Floats) +
               Floats{0.5F, 0.5F, 0.5F, 0.5F, vertex.texel.x, vertex.texel.y};
    }

    Point origin;
    Floats base;
    Floats perX{};
    Floats perY{};
};

/// It counts in 64ths of a level. Those wrap round far from the triangle, but come right where it is.
template <bool wide>
class ShadingBrush {
public:
    HAIRPIN_INLINE ShadingBrush(const Vertex& a, const Vertex& b, const Vertex& c) : plane_(a, b, c) {
        constexpr Floats kColumns{0, 1, 2, 3, 4, 5, 6, 7};
        const Floats ofB = Plane::valuesOf(b);
        const Floats ofC = Plane::valuesOf(c);
        const Ints low = truncated(least<wide>(plane_.base, least<wide>(ofB, ofC)));
        const Ints high = truncated(most<wide>(plane_.base, most<wide>(ofB, ofC)));
        const Ints perRow = fine(plane_.perY);
#pragma GCC unroll 4
        for (int channel = 0; channel < 4; ++channel) {
            const Floats perX = spread<wide>(plane_.perX[channel]);
            channels_[channel] = {rowOf(Words(fine(kColumns * perX)), Words(fine((kColumns + 8) * perX))),
                                  filledRow<wide>(perRow[channel]), filledRow<wide>(low[channel]),
                                  filledRow<wide>(high[channel]), Row{}};
        }
    }

    HAIRPIN_INLINE void moveTo(int x, int y) {
        const Ints corner = fine(plane_.at(x, y));
#pragma GCC unroll 4
        for (int channel = 0; channel < 4; ++channel)
            channels_[channel].top = channels_[channel].across + filledRow<wide>(corner[channel]);
    }

    HAIRPIN_INLINE RowColors operator()(int row) const {
        return {channels_[0].in(row), channels_[1].in(row), channels_[2].in(row), channels_[3].in(row)};
    }
    HAIRPIN_INLINE const Plane& plane() const {
        return plane_;
    }

private:
    struct Channel {
        Row across;
        Row perRow;
        Row low;  ///< a pixel's centre can lie outside the triangle, and must not get a colour beyond its corners'
        Row high;
        Row top;

        HAIRPIN_INLINE Row in(int row) const {
            const SignedRow level = SignedRow(top + perRow * static_cast<std::uint16_t>(row)) >> 6U;
            return Row(least<wide>(most<wide>(level, SignedRow(low)), SignedRow(high)));
        }
    };

    HAIRPIN_INLINE static Ints fine(Floats levels) {
        return truncated(levels * 64);
    }

    Plane plane_;
    Channel channels_[4];
};

/// A tile's width of them.
void readTexels(const Texture& texture, Point first, Point step, void* to);

template <bool wide>
class TextureBrush {
public:
    HAIRPIN_INLINE TextureBrush(const Vertex& a, const Vertex& b, const Vertex& c, const Texture& texture)
        : tints_(a, b, c), texture_(texture) {}

    HAIRPIN_INLINE void moveTo(int x, int y) {
        tints_.moveTo(x, y);
        corner_ = tints_.plane().at(x, y);
    }

    HAIRPIN_INLINE RowColors operator()(int row) const {
        const Plane& plane = tints_.plane();
        const Floats first = corner_ + plane.perY * static_cast<float>(row);
        Words texels[2];
        readTexels(texture_, {first[4], first[5]}, {plane.perX[4], plane.perX[5]}, texels);
        const Row redAndGreen = rowOf(texels[0], texels[1]);
        const Row blueAndOpacity = rowOf(texels[0] >> 16U, texels[1] >> 16U);
        const RowColors tint = tints_(row);
        return {(redAndGreen & 0xffU) * (tint.red + 1) >> 8U, (redAndGreen >> 8U) * (tint.green + 1) >> 8U,
                (blueAndOpacity & 0xffU) * (tint.blue + 1) >> 8U, (blueAndOpacity >> 8U) * (tint.opacity + 1) >> 8U};
    }

private:
    ShadingBrush<wide> tints_;
    const Texture& texture_;
    Floats corner_{};
};

}  // namespace hairpin::gfx::raster
