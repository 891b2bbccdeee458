#include "road/build/corners.hpp"

#include <cmath>

namespace hairpin::road {

std::vector<Corner> findCorners(const Road& road, double radius) {
    const auto direction = [&](int index) {
        const double curvature = road.curvature(index);
        return std::abs(curvature) * radius > 1 ? sign(curvature) : 0;
    };
    // Start after a corner that runs through the start line, so that it is found whole.
    int first = 0;
    while (first < road.count() && direction(first) != 0 && direction(first) == direction(first - 1)) ++first;
    if (first == road.count()) first = 0;

    std::vector<Corner> corners;
    for (int i = first; i < first + road.count(); ++i) {
        if (direction(i) == 0) continue;
        const double start = i * road.segmentLength;
        if (i == first || direction(i) != direction(i - 1)) corners.push_back({.from = start, .radius = radius});
        Corner& corner = corners.back();
        corner.to = start + road.segmentLength;
        corner.turn += road.curvature(i) * road.segmentLength;
        if (const double here = 1 / std::abs(road.curvature(i)); here <= corner.radius) {
            corner.radius = here;
            corner.apex = start;
        }
    }
    return corners;
}

}  // namespace hairpin::road
