#include "game/gfx/raster/triangle.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace hairpin::gfx::raster {
namespace {

constexpr std::size_t kUsualTrianglesInBin = 1024;

/// The first sample whose centre is beyond an edge, within a range. NaN gives the low end.
int sampleBeyond(float edge, float low, float high) {
    return static_cast<int>(std::min(high, std::max(low, edge + 0.5F)));
}

/// Whether no channel differs by more than the eye could see.
bool nearlyAlike(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 1;
}

Triangle::Paint paintOf(Color a, Color b, Color c) {
    using enum Triangle::Paint;
    const auto bits = [](Color color) { return std::bit_cast<std::uint32_t>(color); };
    if (((bits(a) ^ bits(b)) | (bits(a) ^ bits(c))) == 0 || (nearlyAlike(a, b) && nearlyAlike(a, c)))
        return a.a == 255 ? Solid : Veil;
    return (a.a & b.a & c.a) == 255 ? Shaded : ShadedVeil;
}

/// From the top down. It has no branches, because their order can't be foreseen.
std::array<Point, 3> byHeight(Point a, Point b, Point c) {
    const int ab = b.y < a.y ? 1 : 0;
    const int ac = c.y < a.y ? 1 : 0;
    const int bc = c.y < b.y ? 1 : 0;
    std::array<Point, 3> sorted{};
    sorted[ab + ac] = a;
    sorted[1 - ab + bc] = b;
    sorted[2 - ac - bc] = c;
    return sorted;
}

float slopeOf(Point upper, Point lower) {
    return (lower.x - upper.x) / (lower.y - upper.y);
}

}  // namespace

void Bins::fill(const DrawList& list, std::size_t first, std::size_t end, int rowsInStrip) {
    const int stripShift = std::countr_zero(static_cast<unsigned>(kSamples * rowsInStrip));
    const Point size{std::floor(list.bounds().width), std::floor(list.bounds().height)};
    triangles_.clear();
    triangles_.reserve(std::bit_ceil((end - first) / 3 + 4 * kUsualTrianglesInBin));
    bins_.resize((static_cast<int>(size.y) + rowsInStrip - 1) / rowsInStrip);
    for (std::vector<std::uint32_t>& bin : bins_) {
        bin.clear();
        bin.reserve(kUsualTrianglesInBin);
    }
    for (std::uint32_t number = 0; number < list.batches().size(); ++number) {
        const Batch& batch = list.batches()[number];
        const Point low = Point{std::max(batch.clip.left, 0.0F), std::max(batch.clip.top, 0.0F)} * kSamples;
        const Point high =
            Point{std::min(batch.clip.right(), size.x), std::min(batch.clip.bottom(), size.y)} * kSamples;
        if (!(low.x < high.x && low.y < high.y) || (batch.texture && batch.texture->pixels.empty())) continue;
        const std::size_t stop = std::min(end, batch.first + batch.count);
        for (std::size_t index = std::max(first, batch.first); index + 3 <= stop; index += 3) {
            const Vertex& a = list.corner(index);
            const Vertex& b = list.corner(index + 1);
            const Vertex& c = list.corner(index + 2);
            const auto [top, middle, bottom] =
                byHeight(a.position * kSamples, b.position * kSamples, c.position * kSamples);
            const int firstRow = sampleBeyond(top.y, low.y, high.y);
            const int endRow = sampleBeyond(bottom.y, low.y, high.y);
            const float left = std::max(low.x, std::min(top.x, std::min(middle.x, bottom.x)) - 1);
            const float right = std::min(high.x, std::max(top.x, std::max(middle.x, bottom.x)) + 1);
            if (firstRow >= endRow || !(left < right)) continue;
            for (int strip = firstRow >> stripShift; strip <= (endRow - 1) >> stripShift; ++strip)
                bins_[strip].push_back(static_cast<std::uint32_t>(triangles_.size()));
            triangles_.push_back({top, middle, slopeOf(top, bottom), slopeOf(top, middle), slopeOf(middle, bottom),
                                  left, right, firstRow, endRow, static_cast<std::uint32_t>(index), number, a.color,
                                  batch.texture ? Triangle::Paint::Textured : paintOf(a.color, b.color, c.color)});
        }
    }
}

}  // namespace hairpin::gfx::raster
