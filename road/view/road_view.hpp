#pragma once

#include <span>
#include <vector>

#include "road/view/fake_curves.hpp"

namespace hairpin::road {

/// Looks straight down the depth axis; looking up or down moves `centre` instead of rotating anything.
struct Camera {
    double origin = 0;  ///< the followed car's distance along the road
    double back = 7;    ///< metres behind it
    double offset = 0;  ///< metres right of the centreline at the car
    double height = 3;  ///< on the road's own scale of heights
    double reach = 600;
    double focalLength = 600;  ///< pixels
    Vec2 centre;               ///< the horizon straight ahead, in pixels with y down
    double swing = 0;          ///< turns the view to the right about the car, by so many metres for each metre along
    int facing = 1;            ///< -1 looks back the way that the car has come, from `back` metres ahead of it

    double distance() const { return origin - facing * back; }
    double depthOf(double distanceAlong) const { return facing * (distanceAlong - distance()); }
};

/// The centreline at one distance, as seen on screen.
struct Projected {
    double distance = 0;
    double depth = 0;
    double scale = 0;  ///< pixels to the metre
    Vec2 screen;
    double across = 0;  ///< pixels to the right for each metre to the road's right
    double halfWidth = 0;
    double bank = 0;  ///< as Segment's
};

/// A band of road between two cuts: one segment near the camera, many far away.
struct Slice {
    Projected near;
    Projected far;
    int firstSegment = 0;  ///< within the lap, and the lowest whichever way the camera faces
    int segmentCount = 1;
    double crestY = 0;  ///< nearer ground hides everything below this row
    /// Counts the crests between the camera and here. What is behind a crest is painted before the ground in front.
    int ridge = 0;

    bool groundVisible() const { return far.screen.y < crestY && far.screen.y < near.screen.y; }
};

/// The road as one camera sees it.
class RoadView {
public:
    static constexpr double kNearPlane = 1;

    /// The road must outlive the view's use.
    void look(const Road& road, const Camera& camera);

    const Camera& camera() const { return camera_; }
    const FakeCurves& curves() const { return curves_; }
    /// Nearest first, with no gaps.
    std::span<const Slice> slices() const { return slices_; }
    const Slice& sliceAt(double distance) const;
    Projected project(double distance) const;
    /// Whether a crest hides all of something `height` metres tall standing there.
    bool hidden(const Projected& base, double height) const;

private:
    void cutSlices();
    void findCrests();

    const Road* road_ = nullptr;
    Camera camera_;
    FakeCurves curves_;
    std::vector<Slice> slices_;
};

}  // namespace hairpin::road
