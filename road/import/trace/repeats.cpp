#include "road/import/trace/repeats.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

namespace hairpin::road {
namespace {

constexpr std::size_t kHeadingReach = 3;
/// The cosine of the widest angle between two passes.
constexpr double kSameDirection = 0.7;
/// Only the latest pass matters, so a cell that many laps cross costs no more than any other.
constexpr std::size_t kLatestInCell = 40;

std::vector<Vec2> unitHeadings(std::span<const TracePoint> points) {
    std::vector<Vec2> headings;
    headings.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 chord = points[std::min(i + kHeadingReach, points.size() - 1)].position -
                           points[i - std::min(i, kHeadingReach)].position;
        headings.push_back(chord == Vec2{} ? chord : chord / length(chord));
    }
    return headings;
}

/// The points that have been passed, by squares of the ground.
class PassedPoints {
public:
    explicit PassedPoints(double side) : side_(side) {}

    void add(Vec2 place, std::size_t index) { cells_[cellOf(place)].push_back(index); }

    /// Of those within a square's side of the place, and perhaps a little further.
    template <typename Test>
    std::optional<std::size_t> latestNear(Vec2 place, Test suits) const {
        std::optional<std::size_t> latest;
        const auto [column, row] = cellOf(place);
        for (std::int64_t x = column - 1; x <= column + 1; ++x) {
            const auto end = cells_.upper_bound({x, row + 1});
            for (auto cell = cells_.lower_bound({x, row - 1}); cell != end; ++cell) {
                const auto recent = std::span(cell->second).last(std::min(cell->second.size(), kLatestInCell));
                const auto found = std::find_if(recent.rbegin(), recent.rend(), suits);
                if (found != recent.rend()) latest = std::max(latest.value_or(0), *found);
            }
        }
        return latest;
    }

private:
    using Cell = std::pair<std::int64_t, std::int64_t>;

    Cell cellOf(Vec2 place) const {
        return {static_cast<std::int64_t>(std::floor(place.x / side_)),
                static_cast<std::int64_t>(std::floor(place.y / side_))};
    }

    double side_;
    std::map<Cell, std::vector<std::size_t>> cells_;
};

}  // namespace

std::vector<Repeat> repeatsOf(std::span<const TracePoint> points, double reach, std::size_t shortestPeriod) {
    const std::vector<Vec2> headings = unitHeadings(points);
    PassedPoints passed(reach);
    std::vector<Repeat> repeats;
    for (std::size_t i = shortestPeriod; i < points.size(); ++i) {
        passed.add(points[i - shortestPeriod].position, i - shortestPeriod);
        const auto from = [&](std::size_t k) { return points[i].position - points[k].position; };
        const std::optional<std::size_t> latest = passed.latestNear(points[i].position, [&](std::size_t k) {
            return length(from(k)) < reach && dot(headings[i], headings[k]) > kSameDirection;
        });
        if (!latest) continue;
        std::size_t k = *latest;
        while (k > 0 && length(from(k - 1)) < length(from(k))) --k;
        const Repeat repeat{k, i, dot(headings[k], from(k)), cross(headings[k], from(k))};
        // A line that is only coming up to its start repeats nothing yet.
        if (k > 0 || repeat.ahead > -length(points[1].position - points[0].position) / 2) repeats.push_back(repeat);
    }
    return repeats;
}

}  // namespace hairpin::road
