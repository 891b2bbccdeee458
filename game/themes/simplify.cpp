#include "game/themes/simplify.hpp"

#include <algorithm>
#include <queue>

namespace hairpin::themes {
namespace {

constexpr double kVitalShare = 0.34;    // of the contour's area
constexpr std::size_t kFewCorners = 8;  // below this, cutting corners visibly shrinks a shape
constexpr double kMostRegrowth = 1.25;

struct Corner {
    std::size_t before = 0;
    std::size_t after = 0;
    double cost = 0;  ///< of removing it, where 1 is all the slack
    bool removed = false;
};

void restoreArea(Contour& contour, double area) {
    const double left = std::abs(signedArea(contour));
    if (left <= 0 || left >= area) return;
    const double growth = std::min(std::sqrt(area / left), kMostRegrowth);
    const Vec2 middle = meanOf(contour);
    for (Vec2& point : contour) point = lerp(middle, point, growth);
}

}  // namespace

Contour simplified(const Contour& contour, Slack slack) {
    const std::size_t count = contour.size();
    if (count <= 3) return contour;
    const double wholeArea = std::abs(signedArea(contour));
    std::vector<Corner> corners(count);
    using Candidate = std::pair<double, std::size_t>;
    std::vector<Candidate> room;
    room.reserve(2 * count);
    std::priority_queue cheapest(std::greater<>(), std::move(room));

    const auto price = [&](std::size_t i) {
        Corner& corner = corners[i];
        const Vec2 chord = contour[corner.after] - contour[corner.before];
        const Vec2 arm = contour[i] - contour[corner.before];
        const double area = std::abs(cross(chord, arm)) / 2;
        const double along = std::clamp(dot(arm, chord) / std::max(dot(chord, chord), 1e-12), 0.0, 1.0);
        const double cost = std::min(length(arm - chord * along) / slack.distance, area / slack.area);
        corner.cost = area > kVitalShare * wholeArea ? 1 : cost;
        if (corner.cost < 1) cheapest.emplace(corner.cost, i);
    };
    for (std::size_t i = 0; i < count; ++i) {
        corners[i] = {(i + count - 1) % count, (i + 1) % count};
        price(i);
    }
    for (std::size_t left = count; left > 3 && !cheapest.empty();) {
        const auto [cost, i] = cheapest.top();
        cheapest.pop();
        Corner& corner = corners[i];
        if (corner.removed || corner.cost != cost) continue;
        corner.removed = true;
        --left;
        corners[corner.before].after = corner.after;
        corners[corner.after].before = corner.before;
        price(corner.before);
        price(corner.after);
    }

    Contour result;
    result.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        if (!corners[i].removed) result.push_back(contour[i]);
    }
    if (result.size() <= kFewCorners && count > 2 * result.size()) restoreArea(result, wholeArea);
    return result;
}

}  // namespace hairpin::themes
