#include "road/check/gaps.hpp"

#include <cmath>
#include <optional>

#include "road/track/track_keys.hpp"

namespace hairpin::road {
namespace {

/// Calls `visit` with each solid prop that a car on the segment could be alongside.
template <typename Visit>
void forEachSolidBeside(const Road& road, int segment, double clearance, Visit visit) {
    const double beyondRadius = kCarHalfLength + clearance + road.segmentLength / 2;
    const double search = kSolidRange.max + beyondRadius;
    for (const int lap : {-1, 0, 1}) {
        const double middle = (segment + 0.5) * road.segmentLength + lap * road.length();
        if ((lap != 0 && !road.closed) || middle < -search || middle > road.length() + search) continue;
        auto prop = std::partition_point(road.props.begin(), road.props.end(),
                                         [=](const Prop& each) { return each.distance < middle - search; });
        for (; prop != road.props.end() && prop->distance < middle + search; ++prop) {
            if (prop->radius > 0 && std::abs(prop->distance - middle) < prop->radius + beyondRadius) visit(*prop);
        }
    }
}

Band roadAndKerbs(const Road& road, int segment) {
    const double reach = road.segment(segment).width / 2 + kKerbWidth - kCarHalfWidth;
    return {-reach, reach};
}

}  // namespace

Bands intersection(const Bands& a, const Bands& b) {
    Bands both;
    for (const Band& one : a) {
        for (const Band& other : b) {
            const Band shared{std::max(one.from, other.from), std::min(one.to, other.to)};
            if (shared.from <= shared.to) both.push_back(shared);
        }
    }
    return both;
}

Bands united(Bands bands) {
    std::sort(bands.begin(), bands.end(), [](const Band& a, const Band& b) { return a.from < b.from; });
    Bands joined;
    for (const Band& band : bands) {
        if (joined.empty() || band.from > joined.back().to) joined.push_back(band);
        joined.back().to = std::max(joined.back().to, band.to);
    }
    return joined;
}

Bands gapsAt(const Road& road, int segment, Band limits, double clearance) {
    Bands blocked;
    forEachSolidBeside(road, segment, clearance, [&](const Prop& prop) {
        const double reach = prop.radius + kCarHalfWidth + clearance;
        if (limits.miss(prop.offset) < reach) blocked.push_back({prop.offset - reach, prop.offset + reach});
    });
    Bands gaps;
    for (const Band& band : united(std::move(blocked))) {
        if (band.from > limits.from) gaps.push_back({limits.from, band.from});
        limits.from = band.to;
    }
    if (limits.from < limits.to) gaps.push_back(limits);
    return gaps;
}

std::vector<Prop> findBlockages(const Road& road, std::size_t most) {
    std::vector<Prop> blockages;
    const auto narrowsRoad = [&](const Prop& prop) {
        return prop.radius > 0 && std::abs(prop.offset) - prop.radius < road.widthAt(prop.distance) / 2 + kKerbWidth;
    };
    if (std::none_of(road.props.begin(), road.props.end(), narrowsRoad)) return blockages;
    Bands reached{roadAndKerbs(road, 0)};
    for (int segment = 0; segment < road.count() && blockages.size() < most; ++segment) {
        const Band limits = roadAndKerbs(road, segment);
        const bool wasOpen = !reached.empty();
        Bands gaps = gapsAt(road, segment, limits, 0);
        // A gap is no use if it can only be entered through something solid.
        if (wasOpen) std::erase_if(gaps, [&](const Band& gap) { return intersection({gap}, reached).empty(); });
        reached = std::move(gaps);
        if (!wasOpen || !reached.empty()) continue;
        std::optional<Prop> last;
        forEachSolidBeside(road, segment, 0, [&](const Prop& prop) {
            if (narrowsRoad(prop)) last = prop;
        });
        if (last) blockages.push_back(*last);
    }
    return blockages;
}

}  // namespace hairpin::road
