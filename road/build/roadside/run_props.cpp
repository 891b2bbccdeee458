#include "road/build/roadside/run_props.hpp"

#include <array>

#include "road/math/random.hpp"

namespace hairpin::road {
namespace {

/// A row along each side of the road. Where the limits are equal it is regular, and the two sides stand in pairs.
struct RowPattern {
    double leastStep = 0;
    double mostStep = 0;
    double leastGap = 0;
    double mostGap = 0;
    double radius = 0;
    PropRole role = PropRole::RunProp;
};

/// In the order of RunStyle.
constexpr std::array<RowPattern, 5> kRowPatterns{{
    {16, 16, 4, 4, 0.5},
    {9, 20, 4, 7.5, 0.5},
    {24, 24, 2.8, 2.8, 0.25},
    {18, 40, 5, 7.5, 1.1},
    {70, 150, 7.5, 7.5, 1.5, PropRole::Billboard},
}};
static_assert(kRowPatterns.size() == static_cast<std::size_t>(RunStyle::Arches));

constexpr double kRarestBillboards = 4000;
constexpr double kArchStep = 30;
constexpr double kArchFootRadius = 0.5;
/// Enough that no two of these touch, even where runs meet.
constexpr double kElbowRoom = 3;

void claim(Verge& verge, double distance, double side) {
    verge.reserve({distance - kElbowRoom, distance + kElbowRoom}, side);
}

void placeRow(Verge& verge, int index, double side, bool surveyed) {
    const Run& run = verge.road().runs[index];
    RowPattern pattern = kRowPatterns[static_cast<std::size_t>(run.style)];
    if (surveyed && pattern.role == PropRole::Billboard) pattern.mostStep = kRarestBillboards;
    Random random(std::uint64_t{run.pick} * 2 + (side > 0 ? 1 : 0));
    double distance = run.from + random.between(pattern.leastStep, pattern.mostStep) / 2;
    while (distance < run.to) {
        // Drawn even when there is no room, so that one missing prop doesn't move the rest.
        const double gap = random.between(pattern.leastGap, pattern.mostGap);
        if (verge.hasRoom(distance, side)) {
            verge.stand({.distance = distance, .radius = pattern.radius, .role = pattern.role, .index = index}, side,
                        gap);
            claim(verge, distance, side);
        }
        distance += random.between(pattern.leastStep, pattern.mostStep);
    }
}

void placeArches(Verge& verge, int index) {
    const Run& run = verge.road().runs[index];
    for (int i = 0; run.from + (i + 0.5) * kArchStep < run.to; ++i) {
        const double distance = run.from + (i + 0.5) * kArchStep;
        if (!verge.hasRoom(distance, -1) || !verge.hasRoom(distance, 1) || !verge.hasRoom(distance, kOverhead))
            continue;
        verge.span({.distance = distance, .role = PropRole::Arch, .index = index}, kArchFootRadius);
        for (const double side : kBothSides) claim(verge, distance, side);
    }
}

}  // namespace

void placeRunProps(Verge& verge, bool surveyed) {
    const std::vector<Run>& runs = verge.road().runs;
    for (int index = 0; index < static_cast<int>(runs.size()); ++index) {
        if (runs[index].style == RunStyle::Arches) {
            placeArches(verge, index);
        } else {
            for (const double side : kBothSides) placeRow(verge, index, side, surveyed);
        }
    }
}

}  // namespace hairpin::road
