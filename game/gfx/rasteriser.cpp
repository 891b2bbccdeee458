#include "game/gfx/rasteriser.hpp"

#include <atomic>
#include <cassert>

#include "game/gfx/raster/work_team.hpp"

namespace hairpin::gfx {
namespace {

using raster::Strip;

constexpr int kMostThreads = 8;
/// Into which the list is cut, to be sorted into bins by whichever threads are awake.
constexpr std::size_t kParts = 8;

int threadCount() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
}

}  // namespace

class Rasteriser::State {
public:
    void paint(const raster::Job& job) {
        job_ = job;
        job_.parts = parts_;
        nextPart_ = partsDone_ = nextStrip_ = 0;
        team_.run();
    }

    Texture picture;

private:
    void work(Strip& strip) {
        const std::size_t triangles = job_.list->indices().size() / 3;
        for (std::size_t part = nextPart_++; part < parts_.size(); part = nextPart_++) {
            parts_[part].fill(*job_.list, triangles * part / parts_.size() * 3,
                              triangles * (part + 1) / parts_.size() * 3, Strip::kRows);
            ++partsDone_;
        }
        while (partsDone_ < parts_.size()) std::this_thread::yield();
        const int strips = (static_cast<int>(job_.list->bounds().height) + Strip::kRows - 1) / Strip::kRows;
        for (int number = nextStrip_++; number < strips; number = nextStrip_++) strip.paint(job_, number);
    }

    raster::Job job_;
    std::vector<raster::Bins> parts_ = std::vector<raster::Bins>(kParts);
    std::atomic<std::size_t> nextPart_ = 0;
    std::atomic<std::size_t> partsDone_ = 0;
    std::atomic<int> nextStrip_ = 0;
    std::vector<Strip> strips_ = std::vector<Strip>(threadCount());
    raster::WorkTeam team_{threadCount(), [this](int member) { work(strips_[member]); }};
};

Rasteriser::Rasteriser() : state_(std::make_unique<State>()) {}

Rasteriser::~Rasteriser() = default;

const Texture& Rasteriser::paint(const DrawList& list) {
    Texture& picture = state_->picture;
    picture.width = static_cast<int>(list.bounds().width);
    picture.height = static_cast<int>(list.bounds().height);
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    ++picture.revision;
    paint(list, picture.pixels, raster::ChannelOrder::Rgba);
    return picture;
}

void Rasteriser::paint(const DrawList& list, std::span<Color> picture, raster::ChannelOrder order, bool doubled) {
    assert(picture.size() == (doubled ? 4 : 1) * static_cast<std::size_t>(list.bounds().width) *
                                 static_cast<std::size_t>(list.bounds().height));
    state_->paint({.list = &list, .picture = picture, .order = order, .doubled = doubled, .wide = wideVectors});
}

}  // namespace hairpin::gfx
