#include "game/gfx/raster/strip.hpp"

#include <cmath>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "game/gfx/raster/spans.hpp"

namespace hairpin::gfx::raster {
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

/// Four colours, with their channels held to 0..255.
inline Four packed(Floats a, Floats b, Floats c, Floats d) {
#ifdef __SSE2__
    return std::bit_cast<Four>(_mm_packus_epi16(_mm_packs_epi32(_mm_cvttps_epi32(a), _mm_cvttps_epi32(b)),
                                                _mm_packs_epi32(_mm_cvttps_epi32(c), _mm_cvttps_epi32(d))));
#else
    const auto one = [](Floats channels) {
        const auto at = [&](int i) { return static_cast<std::uint8_t>(sampleBeyond(channels[i] - 0.5F, 0, 255)); };
        return std::bit_cast<std::uint32_t>(Color{at(0), at(1), at(2), at(3)});
    };
    return Four{one(a), one(b), one(c), one(d)};
#endif
}

/// The colours of four samples in a row.
inline Four fourShades(Floats first, Floats step) {
    const Floats third = first + (step + step);
    return packed(first, first + step, third, third + step);
}

template <bool opaque>
inline void shadeSpan(Color* to, int count, Floats first, Floats step) {
    const auto painted = [&] {
        const Four colors = fourShades(first, step);
        return opaque ? colors : mixFour(load(to), colors, opacityOf(colors));
    };
    for (; count > 4; count -= 4, to += 4, first += 4 * step) store(to, painted());
    storeFirst(to, painted(), count);
}

/// Whether no channel differs by more than the eye could see.
inline bool nearlyAlike(Color a, Color b) {
    return a == b ||
           std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 1;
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

/// Each channel of one as a share of the other's.
inline Four tinted(Four texels, Four tints) {
    const auto a = std::bit_cast<Channels>(texels);
    const auto b = std::bit_cast<Channels>(tints);
    const Channels even = ((a & 0xffU) * ((b & 0xffU) + 1)) >> 8U;
    const Channels odd = ((a >> 8U) * ((b >> 8U) + 1)) & 0xff00U;
    return std::bit_cast<Four>(even | odd);
}

Four average(Four a, Four b) {
    return (a | b) - ((a ^ b) >> 1U & 0x7f7f7f7fU);
}

}  // namespace

void Strip::begin(int width, int top, int rows, int samples) {
    width_ = width;
    top_ = top;
    rows_ = rows;
    scale_ = samples;
    stride_ = width * samples + 2 * kSpanSlack;
    samples_.resize(static_cast<std::size_t>(stride_) * kRows * samples);
    texelRow_.resize(width + kSpanSlack);
    std::memset(static_cast<void*>(samples_.data()), 0, samples_.size() * sizeof(Color));
}

/// Calls paintSpan(samples, count, x, y) for each row of the triangle within the strip and the clip.
template <typename PaintSpan>
void Strip::scan(const Vertex* corners, Rect clip, PaintSpan paintSpan) {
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

void Strip::paint(const Vertex* corners, const Batch& batch) {
    const Color color = corners[0].color;
    if (batch.texture) return paintTextured(corners, batch);
    if (!nearlyAlike(color, corners[1].color) || !nearlyAlike(color, corners[2].color)) {
        paintShaded(corners, batch.clip);
    } else if (color.a == 255) {
        scan(corners, batch.clip,
             [four = repeat(color)](Color* to, int count, int, float) { fillSpan(to, count, four); });
    } else {
        scan(corners, batch.clip,
             [four = repeat(color)](Color* to, int count, int, float) { blendSpan(to, count, four); });
    }
}

void Strip::paintShaded(const Vertex* corners, Rect clip) {
    constexpr int kLongSpan = 24;
    const Plane shades(corners, static_cast<float>(scale_), channelsOf);
    const auto paintAs = [&]<bool opaque>() {
        scan(corners, clip, [&](Color* to, int count, int x, float y) {
            const Floats first = shades.at(x, y);
            if (count >= kLongSpan) {
                // Skies and panels shade only from row to row.
                const Four ends = fourShades(first, shades.perX * static_cast<float>(count - 1));
                const Four color = Four{} + ends[0];
                if (ends[0] == ends[1]) return opaque ? fillSpan(to, count, color) : blendSpan(to, count, color);
            }
            shadeSpan<opaque>(to, count, first, shades.perX);
        });
    };
    if ((corners[0].color.a & corners[1].color.a & corners[2].color.a) == 255) return paintAs.operator()<true>();
    paintAs.operator()<false>();
}

void Strip::paintTextured(const Vertex* corners, const Batch& batch) {
    const Texture& texture = *batch.texture;
    if (texture.pixels.empty()) return;
    const Plane shades(corners, static_cast<float>(scale_), channelsOf);
    const Plane texels(corners, static_cast<float>(scale_), texelOf);
    const Floats step = texels.perX * static_cast<float>(scale_);
    const bool unscaled = std::abs(step[0] - 1) < 1e-3F && std::abs(step[1]) < 1e-3F;
    const int shift = scale_ - 1;
    scan(corners, batch.clip, [&](Color* to, int count, int x, float y) {
        if (count == 0) return;
        // One look at the texture serves all of a pixel's samples in this row.
        const int skew = x & shift;
        const Floats at = texels.at(x - skew, y) + texels.perX * (static_cast<float>(shift) / 2);
        const int pixels = (count + skew + shift) >> shift;
        // Text is drawn a texel to a pixel, and needs no filtering.
        if (unscaled && at[0] >= 0 && at[1] >= 0 &&
            at[0] + static_cast<float>(pixels) < static_cast<float>(texture.width) &&
            at[1] < static_cast<float>(texture.height)) {
            std::copy_n(&texture.pixels[static_cast<int>(at[1]) * texture.width + static_cast<int>(at[0])], pixels,
                        texelRow_.begin());
        } else {
            for (int i = 0; i < pixels; ++i) texelRow_[i] = smoothTexel(texture, at + step * static_cast<float>(i));
        }
        Floats tint = shades.at(x, y);
        for (int done = 0; done < count; done += 4, tint += 4 * shades.perX) {
            const auto texel = [&](int i) {
                return std::bit_cast<std::uint32_t>(texelRow_[(done + skew + i) >> shift]);
            };
            const Four colors = tinted(Four{texel(0), texel(1), texel(2), texel(3)}, fourShades(tint, shades.perX));
            storeFirst(to + done, mixFour(load(to + done), colors, opacityOf(colors)), std::min(4, count - done));
        }
    });
}

void Strip::resolve(std::span<Color> picture, ChannelOrder order) const {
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

}  // namespace hairpin::gfx::raster
