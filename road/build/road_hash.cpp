#include "road/build/road_hash.hpp"

#include "road/math/hasher.hpp"

namespace hairpin::road {
namespace {

/// One-byte values in one word, which is hashed in a single step.
template <typename... Bytes>
std::uint64_t packBytes(Bytes... bytes) {
    std::uint64_t word = 0;
    ((word = word << 8U | static_cast<std::uint8_t>(bytes)), ...);
    return word;
}

}  // namespace

std::uint64_t drivingHash(const Road& road) {
    Hasher hasher;
    hasher.add(road.closed, road.count(), road.segmentLength, road.endHeight, road.checkpoints.size());
    for (const Segment& segment : road.segments) {
        hasher.add(segment.curvature, segment.height, segment.width,
                   packBytes(segment.oncoming, segment.surface, segment.structure, segment.left, segment.right,
                             segment.lanes));
    }
    for (const double checkpoint : road.checkpoints) hasher.add(checkpoint);
    for (const Prop& prop : road.props) {
        if (prop.radius > 0) hasher.add(prop.distance, prop.offset, prop.radius);
    }
    // What a track leaves out adds nothing, so that its hash is the same in every release.
    for (const Item& item : road.items) hasher.add(item.distance, item.offset, item.halfWidth, packBytes(item.kind));
    if (road.ownBanking) {
        for (const Segment& segment : road.segments) hasher.add(static_cast<double>(segment.bank));
    }
    return hasher.value();
}

}  // namespace hairpin::road
