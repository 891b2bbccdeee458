#include "game/draw/raster/band.hpp"

#include <cmath>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "game/draw/raster/spans.hpp"

namespace hairpin::draw::raster {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// The first sample whose centre is beyond an edge, within a range. NaN gives the low end.
int sampleBeyond(float edge, float low, float high) {
    return static_cast<int>(std::min(high, std::max(low, edge + 0.5F)));
}

/// Triangles that share an edge work it out from the same end, get the same bits, and so leave no crack.
struct Edge {
    Edge(Point upper, Point lower) : from(upper), slope((lower.x - upper.x) / (lower.y - upper.y)) {}
    float at(float y) const { return from.x + (y - from.y) * slope; }

    Point from;
    float slope;
};

/// Four values that vary evenly over a triangle.
struct Plane {
    Plane(const Vertex* corners, float scale, Floats (*valuesOf)(const Vertex&))
        : origin(corners[0].position * scale), base(valuesOf(corners[0])) {
        const Point u = corners[1].position * scale - origin;
        const Point v = corners[2].position * scale - origin;
        const float perArea = 1 / (u.x * v.y - u.y * v.x);
        const Floats alongU = (valuesOf(corners[1]) - base) * perArea;
        const Floats alongV = (valuesOf(corners[2]) - base) * perArea;
        perX = alongU * v.y - alongV * u.y;
        perY = alongV * u.x - alongU * v.x;
    }
    Floats at(int x, float y) const {
        return base + perX * (static_cast<float>(x) + 0.5F - origin.x) + perY * (y - origin.y);
    }

    Point origin;
    Floats base;
    Floats perX{};
    Floats perY{};
};

Floats channelsOf(const Vertex& vertex) {
    return __builtin_convertvector(Ints{vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a}, Floats) + 0.5F;
}

Floats texelOf(const Vertex& vertex) {
    return Floats{vertex.texel.x, vertex.texel.y};
}

/// Held to 0..255. This runs twice for every row of a shaded triangle.
inline Color toColor(Floats channels) {
#ifdef __SSE2__
    const __m128i narrowed = _mm_packs_epi32(_mm_cvttps_epi32(channels), __m128i{});
    return std::bit_cast<Color>(_mm_cvtsi128_si32(_mm_packus_epi16(narrowed, narrowed)));
#else
    const auto channel = [&](int i) { return static_cast<std::uint8_t>(sampleBeyond(channels[i] - 0.5F, 0, 255)); };
    return {channel(0), channel(1), channel(2), channel(3)};
#endif
}

Color smoothTexel(const Texture& texture, Floats at) {
    const int x = sampleBeyond(256 * at[0] - 128, 0, static_cast<float>(256 * (texture.width - 1)));
    const int y = sampleBeyond(256 * at[1] - 128, 0, static_cast<float>(256 * (texture.height - 1)));
    const Color* corner = &texture.pixels[y / 256 * texture.width + x / 256];
    const int right = x % 256 > 0 ? 1 : 0;
    const int down = y % 256 > 0 ? texture.width : 0;
    return mixByWeight(mixByWeight(corner[0], corner[right], x % 256),
                       mixByWeight(corner[down], corner[down + right], x % 256), y % 256);
}

Color tinted(Color texel, Color tint) {
    Color color = lit(texel, tint);
    color.a = static_cast<std::uint8_t>(texel.a * tint.a / 255);
    return color;
}

Four average(Four a, Four b) {
    return (a | b) - ((a ^ b) >> 1U & 0x7f7f7f7fU);
}

}  // namespace

void Band::begin(int width, int top, int rows, int samples) {
    width_ = width;
    top_ = top;
    rows_ = rows;
    scale_ = samples;
    stride_ = width * samples + 2 * kSpanSlack;
    samples_.resize(static_cast<std::size_t>(stride_) * kRows * samples);
    std::memset(static_cast<void*>(samples_.data()), 0, samples_.size() * sizeof(Color));
}

/// Calls paintSpan(samples, count, x, y) for each row of the triangle within the band and the clip.
template <typename PaintSpan>
void Band::scan(const Vertex* corners, Rect clip, PaintSpan paintSpan) {
    const auto scale = static_cast<float>(scale_);
    Point top = corners[0].position * scale;
    Point middle = corners[1].position * scale;
    Point bottom = corners[2].position * scale;
    if (middle.y < top.y) std::swap(top, middle);
    if (bottom.y < middle.y) std::swap(middle, bottom);
    if (middle.y < top.y) std::swap(top, middle);

    const float firstRow = scale * std::max(clip.top, static_cast<float>(top_));
    const float endRow = scale * std::min(clip.bottom(), static_cast<float>(top_ + rows_));
    const float left = scale * std::max(clip.left, 0.0F);
    const float right = scale * std::min(clip.right(), static_cast<float>(width_));
    if (!(left < right && firstRow < endRow)) return;
    const Edge longEdge(top, bottom);
    const auto half = [&](Point upper, Point lower) {
        const Edge shortEdge(upper, lower);
        const int end = sampleBeyond(lower.y, firstRow, endRow);
        int row = sampleBeyond(upper.y, firstRow, endRow);
        // Alternate rows are sampled a little to each side, which gives steep edges four shades instead of two.
        float stagger = 0.25F * (scale - 1) * (row % 2 == 0 ? 1.0F : -1.0F);
        float y = static_cast<float>(row) + 0.5F;
        for (Color* line = samples_.data() + (row - top_ * scale_) * stride_; row < end; ++row, line += stride_) {
            const float a = longEdge.at(y) + stagger;
            const float b = shortEdge.at(y) + stagger;
            const int from = sampleBeyond(std::min(a, b), left, right);
            paintSpan(line + from, std::max(0, sampleBeyond(std::max(a, b), left, right) - from), from, y);
            stagger = -stagger;
            y += 1;
        }
    };
    half(top, middle);
    half(middle, bottom);
}

void Band::paint(const Vertex* corners, const Batch& batch) {
    const Color color = corners[0].color;
    if (batch.texture) return paintTextured(corners, batch);
    if (color != corners[1].color || color != corners[2].color) {
        const Plane shades(corners, static_cast<float>(scale_), channelsOf);
        scan(corners, batch.clip, [&](Color* to, int count, int x, float y) {
            if (count == 0) return;
            const Floats first = shades.at(x, y);
            const Floats across = shades.perX * static_cast<float>(count - 1);
            // Within one pixel, only the average will be seen.
            if (count <= scale_) return blendSpan(to, count, repeat(toColor(first + across / 2)));
            shadeSpan(to, count, toColor(first), toColor(first + across));
        });
    } else if (color.a == 255) {
        scan(corners, batch.clip,
             [four = repeat(color)](Color* to, int count, int, float) { fillSpan(to, count, four); });
    } else {
        scan(corners, batch.clip,
             [four = repeat(color)](Color* to, int count, int, float) { blendSpan(to, count, four); });
    }
}

void Band::paintTextured(const Vertex* corners, const Batch& batch) {
    const Texture& texture = *batch.texture;
    if (texture.pixels.empty()) return;
    const Plane shades(corners, static_cast<float>(scale_), channelsOf);
    const Plane texels(corners, static_cast<float>(scale_), texelOf);
    const bool oneTint = corners[0].color == corners[1].color && corners[0].color == corners[2].color;
    const Floats step = texels.perX * static_cast<float>(scale_);
    const bool unscaled = oneTint && std::abs(step[0] - 1) < 1e-3F && std::abs(step[1]) < 1e-3F;
    const int shift = scale_ - 1;
    scan(corners, batch.clip, [&](Color* to, int count, int x, float y) {
        // One look at the texture serves all of a pixel's samples in this row.
        const int skew = x & shift;
        Floats at = texels.at(x - skew, y) + texels.perX * (static_cast<float>(shift) / 2);
        const auto paintPixel = [&](int pixel, Color texel) {
            if (texel.a == 0) return;
            const int first = std::max((pixel << shift) - skew, 0);
            const Color tint = oneTint ? corners[0].color : toColor(shades.at(x + first, y));
            blendSpan(to + first, std::min(((pixel + 1) << shift) - skew, count) - first, repeat(tinted(texel, tint)));
        };
        const int pixels = count > 0 ? (count + skew + shift) >> shift : 0;
        // Text is drawn a texel to a pixel, and needs no filtering.
        if (unscaled && at[0] >= 0 && at[1] >= 0 &&
            at[0] + static_cast<float>(pixels) < static_cast<float>(texture.width) &&
            at[1] < static_cast<float>(texture.height)) {
            const Color* row = &texture.pixels[static_cast<int>(at[1]) * texture.width + static_cast<int>(at[0])];
            for (int pixel = 0; pixel < pixels; ++pixel) paintPixel(pixel, row[pixel]);
        } else {
            for (int pixel = 0; pixel < pixels; ++pixel, at += step) paintPixel(pixel, smoothTexel(texture, at));
        }
    });
}

void Band::resolve(std::span<Color> picture, ChannelOrder order) const {
    const auto fourAt = [&](const Color* row, int x) {
        if (scale_ == 1) return load(row + x);
        const Four first = average(load(row + 2 * x), load(row + stride_ + 2 * x));
        const Four second = average(load(row + 2 * x + 4), load(row + stride_ + 2 * x + 4));
        return average(Four{first[0], first[2], second[0], second[2]}, Four{first[1], first[3], second[1], second[3]});
    };
    const auto ordered = [=](Four pixels) {
        const Four redAndBlue = pixels & 0x00ff00ffU;
        if (order == ChannelOrder::Bgra) pixels = (pixels ^ redAndBlue) | redAndBlue << 16U | redAndBlue >> 16U;
        return pixels | 0xff000000U;
    };
    for (int y = 0; y < rows_; ++y) {
        const Color* row = samples_.data() + y * scale_ * stride_;
        Color* out = picture.data() + static_cast<std::size_t>(top_ + y) * width_;
        int x = 0;
        for (; x + 4 <= width_; x += 4) store(out + x, ordered(fourAt(row, x)));
        const Four last = ordered(fourAt(row, x));
        std::memcpy(static_cast<void*>(out + x), &last, (width_ - x) * sizeof(Color));
    }
}

}  // namespace hairpin::draw::raster
