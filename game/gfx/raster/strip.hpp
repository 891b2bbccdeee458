#pragma once

#include <memory>
#include <span>
#include "game/gfx/raster/triangle.hpp"

namespace hairpin::gfx::raster {

enum class ChannelOrder : std::uint8_t { Rgba, Bgra };

struct Job {
    const DrawList* list = nullptr;
    std::span<const Bins> parts;  ///< in painting order
    std::span<Color> picture;

    ChannelOrder order = ChannelOrder::Rgba;
    bool doubled = false;
    bool wide = true;  ///< may use wider vectors, if the processor has them
};

/// Some rows of a picture, few enough to stay in the processor's cache while their triangles are painted. That is done
/// from the front to the back, so what is hidden costs only a test of its samples.
class Strip {
public:
    static constexpr int kRows = 16;

    Strip();
    ~Strip();

    /// Writes that strip of the job's picture.
    void paint(const Job& job, int number);

private:
    struct Tiles;
    std::unique_ptr<Tiles> tiles_;
};

}  // namespace hairpin::gfx::raster
