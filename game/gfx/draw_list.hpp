#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/gfx/color.hpp"

namespace hairpin::gfx {

/// In pixels from the window's top left corner.
struct Point {
    float x = 0;
    float y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float scale) { return {a.x * scale, a.y * scale}; }
};

struct Rect {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return left + width; }
    constexpr float bottom() const { return top + height; }
    constexpr Point centre() const { return {left + width / 2, top + height / 2}; }
    constexpr bool contains(Point at) const { return at.x >= left && at.x < right() && at.y >= top && at.y < bottom(); }
    friend constexpr bool operator==(Rect, Rect) = default;
};

struct Vertex {
    Point position;
    Color color;
    Point texel;  ///< in the texture's pixels
};

/// Pixels that the platform uploads when first drawn, and again whenever `revision` changes.
struct Texture {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;
    std::uint64_t revision = 0;
};

using TextureHandle = std::shared_ptr<const Texture>;

/// Triangles that take one draw call.
struct Batch {
    std::size_t first = 0;  ///< of the indices, as is the count
    std::size_t count = 0;
    TextureHandle texture;  ///< null for flat colour, which costs a tenth as much without a GPU
    Rect clip;
};

/// One frame, as triangles painted in order. It keeps its memory from frame to frame.
class DrawList {
public:
    void reset(float width, float height);
    /// Confines what follows to a part of the window.
    void setClip(Rect clip) { clip_ = clip; }
    /// Room for vertices, three to a triangle, valid until the next call. The caller fills them all.
    std::span<Vertex> append(std::size_t count, const TextureHandle& texture = nullptr);
    /// The same for a convex polygon, whose corners go in order around its edge.
    std::span<Vertex> appendPolygon(std::size_t corners, const TextureHandle& texture = nullptr);
    /// The same for vertices that the indices join into triangles.
    std::span<Vertex> appendMesh(std::size_t count, std::span<const std::uint16_t> indices);

    void triangle(Point a, Point b, Point c, Color color);
    /// Corners in order around the edge.
    void quad(Point a, Point b, Point c, Point d, Color color) { quad(a, b, c, d, color, color); }
    /// Shaded from the edge a-b to the edge c-d.
    void quad(Point a, Point b, Point c, Point d, Color ab, Color cd);
    void rect(Rect area, Color color) { rect(area, color, color); }
    void rect(Rect area, Color top, Color bottom);
    /// Shaded from the middle to the rim.
    void ellipse(Point centre, Point radii, Color middle, Color rim);
    void line(Point from, Point to, float thickness, Color color);
    void picture(const TextureHandle& texture, Rect area, Rect texels, Color tint);

    /// Moves each vertex from `first` on down by `slope` for each pixel that it is right of `pivot`.
    void shear(std::size_t first, float pivot, float slope);

    Rect bounds() const { return bounds_; }
    Rect clip() const { return clip_; }
    std::span<const Vertex> vertices() const { return vertices_.used(); }
    /// Three to a triangle.
    std::span<const std::uint32_t> indices() const { return indices_.used(); }
    const Vertex& corner(std::size_t index) const { return vertices()[indices()[index]]; }
    std::span<const Batch> batches() const { return batches_; }

private:
    /// Unlike a vector, it doesn't write to what it hands out.
    template <typename Item>
    struct Store {
        std::span<Item> take(std::size_t more) {
            if (count + more > items.size()) items.resize(4 * (count + more) / 3);
            count += more;
            return {items.data() + count - more, more};
        }
        std::span<const Item> used() const { return {items.data(), count}; }

        std::vector<Item> items;
        std::size_t count = 0;
    };

    std::span<std::uint32_t> appendIndices(std::size_t count, const TextureHandle& texture);
    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(vertices_.count); }

    Store<Vertex> vertices_;
    Store<std::uint32_t> indices_;
    std::vector<Batch> batches_;
    Rect bounds_;
    Rect clip_;
};

}  // namespace hairpin::gfx
