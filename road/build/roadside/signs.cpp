#include "road/build/roadside/signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "road/build/corners.hpp"

namespace hairpin::road {
namespace {

constexpr double kGantryFootRadius = 0.5;
constexpr double kGantryClearance = 8;

constexpr double kSignGap = 2.5;
constexpr double kClearViewOfSign = 14;
constexpr double kClearBehindSign = 3;

constexpr double kChevronRadius = 160;
/// A kink that turns by fewer radians than this is over before it could be signed.
constexpr double kLeastSignedTurn = 0.1;
constexpr double kChevronLead = 20;
constexpr double kChevronSpacingPerRadius = 0.16;
constexpr double kClosestChevrons = 5;

constexpr double kBrakingRadius = 75;
constexpr std::array kBoardDistances{150, 100, 50};
/// The straight road that a board needs before it, to be read in time.
constexpr double kBoardApproach = 15;

void placeGantry(Verge& verge, Prop gantry) {
    verge.spanFairly(gantry, kGantryFootRadius);
    const Stretch around{gantry.distance - kGantryClearance, gantry.distance + kGantryClearance};
    for (const double side : kBothSides) verge.reserve(around, side);
}

void placeSign(Verge& verge, Prop sign, double side) {
    verge.stand(sign, side, verge.road().segmentAt(sign.distance).walled(side) ? kWallGap : kSignGap);
    verge.reserve({sign.distance - kClearViewOfSign, sign.distance + kClearBehindSign}, side);
}

/// The tighter of here and just ahead sets the spacing, so the row already crowds on the way in.
double chevronSpacing(const Road& road, const Corner& corner, double distance) {
    const double here = std::max(distance, corner.from);
    const double ahead = std::min(distance + kChevronLead, std::max(here, corner.apex));
    const double curvature =
        std::max({std::abs(road.curvatureAt(here)), std::abs(road.curvatureAt(ahead)), 1 / kChevronRadius});
    return std::max(kChevronSpacingPerRadius / curvature, kClosestChevrons);
}

void placeChevrons(Verge& verge, const Corner& corner, double approach) {
    double distance = corner.from - std::min(kChevronLead, approach);
    while (distance < corner.to - 1) {
        placeSign(verge, {.distance = distance, .role = PropRole::Chevron}, corner.outside());
        distance += chevronSpacing(verge.road(), corner, distance);
    }
}

void placeBoards(Verge& verge, const Corner& corner, double approach) {
    for (const int metres : kBoardDistances) {
        if (metres + kBoardApproach > approach) continue;
        placeSign(verge, {.distance = corner.from - metres, .role = PropRole::Board, .index = metres},
                  corner.outside());
    }
}

}  // namespace

void placeGantries(Verge& verge) {
    const Road& road = verge.road();
    placeGantry(verge, {.distance = 0, .role = PropRole::Start});
    int number = 0;
    for (const double distance : road.checkpoints) {
        placeGantry(verge, {.distance = distance, .role = PropRole::Checkpoint, .index = number++});
    }
    if (!road.closed) placeGantry(verge, {.distance = road.length(), .role = PropRole::Finish});
}

void placeSigns(Verge& verge) {
    const Road& road = verge.road();
    std::vector<Corner> corners = findCorners(road, kChevronRadius);
    std::erase_if(corners, [](const Corner& corner) { return std::abs(corner.turn) < kLeastSignedTurn; });
    if (corners.empty()) return;

    double straightFrom = road.closed ? corners.back().to - road.length() : 0;
    for (const Corner& corner : corners) {
        const double approach = corner.from - straightFrom;
        if (corner.radius < kBrakingRadius) placeBoards(verge, corner, approach);
        placeChevrons(verge, corner, approach);
        straightFrom = corner.to;
    }
}

}  // namespace hairpin::road
