#pragma once

#include <memory>

#include "game/gfx/raster/strip.hpp"

namespace hairpin::gfx {

/// Paints draw lists without a GPU. A software OpenGL runs a general shader on every block of pixels that a triangle
/// touches; these triangles are small and nearly all one flat colour, so filling rows directly is several times faster.
class Rasteriser {
public:
    Rasteriser();
    ~Rasteriser();

    /// The picture over black, at the list's size and with four samples to a pixel. It is valid until the next call.
    const Texture& paint(const DrawList& list);
    /// The same, into pixels of the caller's. `doubled` makes each pixel two by two of those.
    void paint(const DrawList& list, std::span<Color> picture, raster::ChannelOrder order, bool doubled = false);

    /// Off, it keeps to the vectors that every processor has. The picture is the same.
    bool wideVectors = true;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::gfx
