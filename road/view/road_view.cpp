#include "road/view/road_view.hpp"

#include <cassert>
#include <limits>
#include <tuple>

namespace hairpin::road {
namespace {

constexpr int kLongestSlice = 8;
/// A slice is at most this share of its depth long, which keeps far ones a pixel or two thick and bends smooth.
constexpr double kSliceShareOfDepth = 1.0 / 18;

/// Cuts fall on multiples of a power of two, so they stay put on the road as the camera moves and stripes don't crawl.
int segmentsInSlice(int indexInLap, double depth) {
    int count = 1;
    while (count < kLongestSlice && indexInLap % (2 * count) == 0 && 2 * count <= depth * kSliceShareOfDepth)
        count *= 2;
    return count;
}

/// Whether what is drawn changes at the start of a segment. A slice that ran on past it would move it to and fro.
bool dividesSlices(const Road& road, int index) {
    const Segment& before = road.segment(index - 1);
    const Segment& after = road.segment(index);
    const auto look = [](const Segment& each) {
        return std::tie(each.structure, each.surface, each.left, each.right, each.lanes);
    };
    const Fork* fork = road.forkAt(index * road.segmentLength);
    return look(before) != look(after) || (road.closed && index == road.count()) ||
           (fork != nullptr && index == road.indexAt(fork->nose));
}

}  // namespace

void RoadView::look(const Road& road, const Camera& camera) {
    road_ = &road;
    camera_ = camera;
    const double toCamera = std::max(camera.back, 0.0);
    const double beyond = camera.reach + 2 * kLongestSlice - std::min(camera.back, 0.0);
    curves_.accumulate(road, camera.origin, camera.facing > 0 ? toCamera : beyond,
                       camera.facing > 0 ? beyond : toCamera, -camera.swing);
    cutSlices();
    findCrests();
}

Projected RoadView::project(double distance) const {
    assert(road_ != nullptr && "look comes first");
    const double depth = camera_.depthOf(distance);
    const double scale = camera_.focalLength / depth;
    const Vec2 fromCamera{camera_.facing * (curves_.shiftAt(distance) - camera_.offset),
                          camera_.height - road_->heightAt(distance)};
    return {distance,
            depth,
            scale,
            camera_.centre + fromCamera * scale,
            camera_.facing * scale,
            road_->widthAt(distance) / 2,
            road_->bankAt(distance)};
}

void RoadView::cutSlices() {
    slices_.clear();
    const int facing = camera_.facing;
    Projected near = project(camera_.distance() + facing * kNearPlane);
    int cut = road_->indexAt(near.distance) + (facing < 0 ? 1 : 0);
    while (near.depth < camera_.reach) {
        const int nearest = facing > 0 ? cut : cut - 1;
        const int inLap = road_->closed ? road_->wrapIndex(nearest) : nearest;
        const int most = segmentsInSlice(facing > 0 ? inLap : inLap + 1, near.depth);
        int count = 1;
        while (count < most && !dividesSlices(*road_, inLap + (facing > 0 ? count : 1 - count))) ++count;
        cut += facing * count;
        const Projected far = project(cut * road_->segmentLength);
        slices_.push_back({near, far, facing > 0 ? inLap : inLap + 1 - count, count});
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
                                 [&](const Slice& slice) { return slice.far.depth <= camera_.depthOf(distance); });
}

bool RoadView::hidden(const Projected& base, double height) const {
    return base.screen.y - height * base.scale >= sliceAt(base.distance).crestY;
}

}  // namespace hairpin::road
