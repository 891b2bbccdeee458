#pragma once

#include "game/gfx/draw_list.hpp"

namespace hairpin::platform {

/// Puts a finished picture in the window of the current OpenGL context, which must outlive it. It copies between
/// framebuffers of the same format, which a software driver does in a tenth of the time of drawing a textured quad.
class FrameCopier {
public:
    static bool available();

    FrameCopier();
    ~FrameCopier();
    FrameCopier(const FrameCopier&) = delete;
    FrameCopier& operator=(const FrameCopier&) = delete;

    /// The picture's channels are in the order blue, green, red, alpha.
    void copyToWindow(const gfx::Texture& picture);

private:
    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
    int width_ = 0;
    int height_ = 0;
};

}  // namespace hairpin::platform
