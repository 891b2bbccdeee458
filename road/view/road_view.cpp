#include "road/view/road_view.hpp"

#include <cassert>
#include <limits>

namespace hairpin::road {
namespace {

constexpr int kLongestSlice = 16;
/// A slice is at most this share of its depth long, which keeps far ones a pixel or two thick and bends smooth.
constexpr double kSliceShareOfDepth = 1.0 / 18;

/// Cuts fall on multiples of a power of two, so they stay put on the road as the camera moves and stripes don't crawl.
int segmentsInSlice(int indexInLap, double depth) {
    int count = 1;
    while (count < kLongestSlice && indexInLap % (2 * count) == 0 && 2 * count <= depth * kSliceShareOfDepth)
        count *= 2;
    return count;
}

}  // namespace

void RoadView::look(const Road& road, const Camera& camera) {
    road_ = &road;
    camera_ = camera;
    curves_.accumulate(road, camera.origin, camera.back, camera.reach + 2 * kLongestSlice);
    cutSlices();
    findCrests();
}

Projected RoadView::project(double distance) const {
    assert(road_ != nullptr && "look comes first");
    const double depth = distance - camera_.distance();
    const double scale = camera_.focalLength / depth;
    const Vec2 fromCamera{curves_.shiftAt(distance) - camera_.offset, camera_.height - road_->heightAt(distance)};
    return {distance, depth, scale, camera_.centre + fromCamera * scale};
}

void RoadView::cutSlices() {
    slices_.clear();
    Projected near = project(camera_.distance() + kNearPlane);
    int index = road_->indexAt(near.distance);
    while (near.depth < camera_.reach) {
        const int indexInLap = road_->closed ? road_->wrapIndex(index) : index;
        int count = segmentsInSlice(indexInLap, near.depth);
        if (road_->closed) count = std::min(count, road_->count() - indexInLap);
        if (const Fork* fork = road_->forkAt(near.distance); fork != nullptr && near.distance < fork->nose) {
            count = std::min(count, road_->indexAt(fork->nose) - index);
        }
        index += count;
        const Projected far = project(index * road_->segmentLength);
        slices_.push_back({near, far, indexInLap, count});
        near = far;
    }
}

void RoadView::findCrests() {
    double crestY = std::numeric_limits<double>::infinity();
    int ridge = 0;
    bool nearerVisible = true;
    for (Slice& slice : slices_) {
        slice.crestY = crestY;
        if (nearerVisible && !slice.groundVisible()) ++ridge;
        slice.ridge = ridge;
        nearerVisible = slice.groundVisible();
        crestY = std::min(crestY, slice.far.screen.y);
    }
}

const Slice& RoadView::sliceAt(double distance) const {
    assert(!slices_.empty() && "look comes first, with a reach beyond the near plane");
    return *std::partition_point(slices_.begin(), slices_.end() - 1,
                                 [=](const Slice& slice) { return slice.far.distance <= distance; });
}

bool RoadView::hidden(const Projected& base, double height) const {
    return base.screen.y - height * base.scale >= sliceAt(base.distance).crestY;
}

}  // namespace hairpin::road
