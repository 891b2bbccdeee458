#include "road/view/fake_curves.hpp"

#include <cassert>

namespace hairpin::road {

void FakeCurves::accumulate(const Road& road, double origin, double behind, double ahead, double lean) {
    assert(behind >= 0 && ahead >= 0);
    road_ = &road;
    origin_ = origin;
    segmentLength_ = road.segmentLength;
    firstIndex_ = road.indexAt(origin - behind);
    const int count = road.indexAt(behind + ahead) + 3;
    // With room to spare, since a camera that draws back needs a few more.
    if (boundaries_.empty()) boundaries_.reserve(count + count / 4);
    boundaries_.resize(count);
    for (int i = 0; i < count; ++i) boundaries_[i].curve = road.curve(firstIndex_ + i);

    // The half terms make each step the exact integral of a constant curve. Without them the whole road hops
    // sideways whenever the origin enters a new segment.
    const int originSlot = road.indexAt(origin) - firstIndex_;
    const double fraction = origin / segmentLength_ - road.indexAt(origin);
    Boundary& start = boundaries_[originSlot];
    start.dx = lean * segmentLength_ - start.curve * fraction;
    start.x = start.curve * fraction * fraction / 2 - lean * segmentLength_ * fraction;

    for (int i = originSlot; i + 1 < count; ++i) {
        const Boundary& here = boundaries_[i];
        boundaries_[i + 1].x = here.x + here.dx + here.curve / 2;
        boundaries_[i + 1].dx = here.dx + here.curve;
    }
    for (int i = originSlot - 1; i >= 0; --i) {
        Boundary& here = boundaries_[i];
        here.dx = boundaries_[i + 1].dx - here.curve;
        here.x = boundaries_[i + 1].x - here.dx - here.curve / 2;
    }
}

FakeCurves::Place FakeCurves::locate(double distance) const {
    assert(road_ != nullptr && "accumulate comes first");
    const double slot = distance / segmentLength_ - firstIndex_;
    const int whole = std::clamp(static_cast<int>(slot), 0, static_cast<int>(boundaries_.size()) - 1);
    return {boundaries_[whole], slot - whole};
}

double FakeCurves::shiftAt(double distance) const {
    const auto [start, fraction] = locate(distance);
    return start.x + (start.dx + start.curve * fraction / 2) * fraction + road_->sidestepBetween(origin_, distance);
}

double FakeCurves::rateAt(double distance) const {
    const auto [start, fraction] = locate(distance);
    return (start.dx + start.curve * fraction) / segmentLength_;
}

}  // namespace hairpin::road
