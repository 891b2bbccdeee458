#pragma once

#include <span>
#include <vector>

#include "game/gfx/draw_list.hpp"

namespace hairpin::gfx::raster {

enum class ChannelOrder : std::uint8_t { Rgba, Bgra };

/// Some rows of a picture, few enough to stay in the processor's cache while every triangle is painted over them.
class Strip {
public:
    static constexpr int kRows = 16;

    /// Starts on black. With `samples` at 2, each pixel is the average of two by two samples.
    void begin(int width, int top, int rows, int samples);
    void paint(const Vertex* corners, const Batch& batch);
    /// Writes the strip's rows of the whole picture.
    void resolve(std::span<Color> picture, ChannelOrder order) const;

private:
    template <typename PaintSpan>
    void scan(const Vertex* corners, Rect clip, PaintSpan paintSpan);
    void paintShaded(const Vertex* corners, Rect clip);
    void paintTextured(const Vertex* corners, const Batch& batch);

    std::vector<Color> samples_;
    std::vector<Color> texelRow_;  ///< working memory
    int width_ = 0;                ///< in pixels, as are the next two
    int top_ = 0;
    int rows_ = 0;
    int scale_ = 1;   ///< samples to a pixel, each way
    int stride_ = 0;  ///< in samples
};

}  // namespace hairpin::gfx::raster
