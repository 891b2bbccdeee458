#pragma once

#include <span>
#include "game/gfx/color.hpp"

namespace hairpin::platform {

/// Pixels of one size that the rasteriser paints, in the order blue, green, red, and a way to put them in a window.
class FrameBuffer {
public:
    virtual ~FrameBuffer() = default;
    virtual std::span<gfx::Color> pixels() = 0;
    /// The pixels may be painted again as soon as it returns.
    virtual void show() = 0;
};

}  // namespace hairpin::platform
