#include "road/import/geo/join_parts.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "road/import/projection.hpp"

namespace hairpin::road {
namespace {

constexpr double kWidestJoin = 50;

/// A line across the date line is cut there, with one end at 180 degrees and the other at -180.
std::pair<double, double> placeOf(const Waypoint& point) {
    return {point.position.x == -kMaxLongitude ? kMaxLongitude : point.position.x, point.position.y};
}

bool isRing(const LinePart& part) {
    return placeOf(part.front()) == placeOf(part.back());
}

class PartJoiner {
public:
    explicit PartJoiner(std::vector<LinePart> parts) : parts_(std::move(parts)) {
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (!isRing(parts_[i]))
                looseEnds_.insert({{placeOf(parts_[i].front()), i}, {placeOf(parts_[i].back()), i}});
        }
    }

    std::vector<LinePart> lines() {
        std::vector<LinePart> lines;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (parts_[i].empty()) continue;
            LinePart& line = lines.emplace_back(take(i));
            extend(line, i + 1);
            std::reverse(line.begin(), line.end());
            extend(line, parts_.size());
            std::reverse(line.begin(), line.end());
        }
        return lines;
    }

private:
    LinePart take(std::size_t index) {
        looseEnds_.erase({placeOf(parts_[index].front()), index});
        looseEnds_.erase({placeOf(parts_[index].back()), index});
        return std::exchange(parts_[index], {});
    }

    bool startsNear(std::size_t index, const Waypoint& end) const {
        return index < parts_.size() && !parts_[index].empty() && !isRing(parts_[index]) &&
               groundDistance(end.position, parts_[index].front().position) < kWidestJoin;
    }

    void extend(LinePart& line, std::size_t following) {
        while (!isRing(line)) {
            const auto end = placeOf(line.back());
            const auto match = looseEnds_.lower_bound({end, 0});
            const bool shared = match != looseEnds_.end() && match->first == end;
            if (!shared && !startsNear(following, line.back())) return;
            const std::size_t index = shared ? match->second : following;
            LinePart part = take(index);
            if (shared && placeOf(part.front()) != end) std::reverse(part.begin(), part.end());
            line.insert(line.end(), part.begin() + (shared ? 1 : 0), part.end());
            following = index + 1;
        }
    }

    std::vector<LinePart> parts_;  ///< emptied as they are used
    std::set<std::pair<std::pair<double, double>, std::size_t>> looseEnds_;
};

}  // namespace

std::vector<LinePart> joinParts(std::vector<LinePart> parts) {
    return PartJoiner(std::move(parts)).lines();
}

}  // namespace hairpin::road
