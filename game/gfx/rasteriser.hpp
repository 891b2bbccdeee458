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

    /// The picture over black, at the list's size, valid until the next call. `smooth` takes four samples of each
    /// pixel.
    const Texture& paint(const DrawList& list, bool smooth, raster::ChannelOrder order = raster::ChannelOrder::Rgba);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::gfx
