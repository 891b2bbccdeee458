#include "game/gfx/rasteriser.hpp"

#include <array>
#include <atomic>

#include "game/gfx/raster/work_team.hpp"

namespace hairpin::gfx {
namespace {

using raster::Strip;

constexpr int kMostThreads = 8;
constexpr std::size_t kUsualTrianglesInStrip = 8192;

int threadCount() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
}

}  // namespace

class Rasteriser::State {
public:
    const Texture& paint(const DrawList& list, bool smooth, raster::ChannelOrder order) {
        list_ = &list;
        samples_ = smooth ? 2 : 1;
        order_ = order;
        picture_.width = static_cast<int>(list.bounds().width);
        picture_.height = static_cast<int>(list.bounds().height);
        picture_.pixels.resize(static_cast<std::size_t>(picture_.width) * picture_.height);
        ++picture_.revision;
        sortIntoBins();
        nextBin_ = 0;
        team_.run();
        return picture_;
    }

private:
    struct Triangle {
        std::uint32_t firstIndex;
        std::uint32_t batch;
    };

    void sortIntoBins() {
        bins_.resize((picture_.height + Strip::kRows - 1) / Strip::kRows);
        for (std::vector<Triangle>& bin : bins_) {
            bin.clear();
            bin.reserve(kUsualTrianglesInStrip);
        }
        for (std::uint32_t index = 0; index < list_->batches().size(); ++index) {
            const Batch& batch = list_->batches()[index];
            const float top = std::max(batch.clip.top, 0.0F);
            const float bottom = std::min(batch.clip.bottom(), static_cast<float>(picture_.height)) - 0.01F;
            for (std::size_t first = batch.first; first + 3 <= batch.first + batch.count; first += 3) {
                const Point a = list_->corner(first).position;
                const Point b = list_->corner(first + 1).position;
                const Point c = list_->corner(first + 2).position;
                const float from = std::max(top, std::min(a.y, std::min(b.y, c.y)));
                const float to = std::min(bottom, std::max(a.y, std::max(b.y, c.y)));
                const bool beside = std::max(a.x, std::max(b.x, c.x)) < batch.clip.left ||
                                    std::min(a.x, std::min(b.x, c.x)) > batch.clip.right();
                if (beside || from >= to) continue;
                for (int bin = static_cast<int>(from) / Strip::kRows; bin <= static_cast<int>(to) / Strip::kRows;
                     ++bin) {
                    bins_[bin].push_back({static_cast<std::uint32_t>(first), index});
                }
            }
        }
    }

    void paintBins(Strip& strip) {
        for (int bin = nextBin_++; bin < static_cast<int>(bins_.size()); bin = nextBin_++) {
            const int top = bin * Strip::kRows;
            strip.begin(picture_.width, top, std::min(Strip::kRows, picture_.height - top), samples_);
            for (const Triangle triangle : bins_[bin]) {
                const std::size_t first = triangle.firstIndex;
                const std::array corners{list_->corner(first), list_->corner(first + 1), list_->corner(first + 2)};
                strip.paint(corners.data(), list_->batches()[triangle.batch]);
            }
            strip.resolve(picture_.pixels, order_);
        }
    }

    const DrawList* list_ = nullptr;
    int samples_ = 1;
    raster::ChannelOrder order_ = raster::ChannelOrder::Rgba;
    Texture picture_;
    std::vector<std::vector<Triangle>> bins_;
    std::atomic<int> nextBin_ = 0;
    std::vector<Strip> strips_ = std::vector<Strip>(threadCount());
    raster::WorkTeam team_{threadCount(), [this](int member) { paintBins(strips_[member]); }};
};

Rasteriser::Rasteriser() : state_(std::make_unique<State>()) {}

Rasteriser::~Rasteriser() = default;

const Texture& Rasteriser::paint(const DrawList& list, bool smooth, raster::ChannelOrder order) {
    return state_->paint(list, smooth, order);
}

}  // namespace hairpin::gfx
