#pragma once

#include <vector>
#include "game/gfx/draw_list.hpp"

namespace hairpin::gfx::raster {

/// A pixel has two rows of two samples.
inline constexpr int kSamples = 2;

/// One of a draw list's triangles, ready to be scanned. Its places are in samples. Triangles that share an edge work
/// it out from the same end, get the same bits, and so leave no crack.
struct Triangle {
    enum class Paint : std::uint8_t { Solid, Veil, Shaded, ShadedVeil, Textured };

    Point top;
    Point middle;
    float longSlope = 0;
    float upperSlope = 0;
    float lowerSlope = 0;
    float left = 0;  ///< within the clip, as are the rows
    float right = 0;
    int firstRow = 0;
    int endRow = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t batch = 0;
    Color color;
    Paint paint = Paint::Solid;
};

/// The triangles of one part of a draw list, sorted by the strips that they cross. It has its cache line to itself.
class alignas(64) Bins {
public:
    /// Takes those whose indices run from `first` to `end`.
    void fill(const DrawList& list, std::size_t first, std::size_t end, int rowsInStrip);

    /// In painting order.
    std::span<const std::uint32_t> crossing(int strip) const { return bins_[strip]; }
    const Triangle& operator[](std::uint32_t number) const { return triangles_[number]; }

private:
    std::vector<Triangle> triangles_;
    std::vector<std::vector<std::uint32_t>> bins_;
};

}  // namespace hairpin::gfx::raster
