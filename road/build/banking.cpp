#include "road/build/banking.hpp"

#include <numbers>

#include "road/math/trigonometry.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// The automatic bank tends to this many degrees as a bend tightens, and has half of them at this radius.
constexpr double kFullBank = 18;
constexpr double kHalfBankRadius = 80;
/// Metres each way. The average is taken twice, which doubles its reach and rounds its corners.
constexpr double kBankAverageReach = 10;
/// Metres that a stated bank gets to blend in, however close its neighbours are.
constexpr double kLeastBankBlend = 30;
constexpr double kLevellingLength = 40;

/// A stretch with a stated bank, and how far before and after it the neighbouring points or holds lie.
struct HeldBank {
    double from = 0;
    double to = 0;
    double degrees = 0;
    double before = 0;
    double after = 0;
};

std::vector<double> averagedAlong(const std::vector<double>& values, const Road& road) {
    const auto half = static_cast<int>(std::lround(kBankAverageReach / road.segmentLength));
    std::vector<double> sums(values.size() + 2 * static_cast<std::size_t>(half) + 1);
    for (int i = 0; i < road.count() + 2 * half; ++i) sums[i + 1] = sums[i] + values[road.wrapIndex(i - half)];
    std::vector<double> averages(values.size());
    for (int i = 0; i < road.count(); ++i) averages[i] = (sums[i + 2 * half + 1] - sums[i]) / (2 * half + 1);
    return averages;
}

std::vector<double> automaticDegrees(double banking, const Road& road) {
    std::vector<double> degrees;
    degrees.reserve(road.segments.size());
    for (const Segment& segment : road.segments) {
        const double share = segment.curvature / (std::abs(segment.curvature) + 1 / kHalfBankRadius);
        degrees.push_back(std::clamp(banking * kFullBank * share, -kMaxBank, kMaxBank));
    }
    return averagedAlong(averagedAlong(degrees, road), road);
}

std::vector<HeldBank> banksOfPoints(const Track& track, const Road& road) {
    const auto count = static_cast<int>(track.points.size());
    const int stride = track.spline == SplineKind::Bezier ? 3 : 1;
    const auto distanceOf = [&](int index) {
        if (!road.closed) return road.waypointDistances[std::clamp(index, 0, count - 1)];
        const int laps = index < 0 ? -1 : index / count;
        return road.waypointDistances[index - laps * count] + laps * road.length();
    };
    std::vector<HeldBank> held;
    for (int i = 0; i < count; ++i) {
        const double at = distanceOf(i);
        if (const std::optional<double>& bank = track.points[i].bank)
            held.push_back({at, at, *bank, at - distanceOf(i - stride), distanceOf(i + stride) - at});
    }
    return held;
}

std::vector<HeldBank> banksOfBends(const Track& track, const Road& road) {
    const std::size_t count = track.bends.size();
    std::vector<HeldBank> held;
    for (std::size_t i = 0; i < count; ++i) {
        const Bend& bend = track.bends[i];
        if (!bend.bank) continue;
        const double from = road.waypointDistances[i] + bend.enter;
        const double lastLeave = i > 0 || road.closed ? track.bends[(i + count - 1) % count].leave : 0;
        const double nextEnter = i + 1 < count || road.closed ? track.bends[(i + 1) % count].enter : 0;
        held.push_back({from, from + bend.held(), *bend.bank, lastLeave + bend.enter, bend.leave + nextEnter});
    }
    return held;
}

/// Of banks stated for one place the first counts, as for heights.
void dropRepeatedBanks(std::vector<HeldBank>& held, const Road& road) {
    std::vector<HeldBank> kept;
    for (const HeldBank& each : held) {
        if (!kept.empty() && each.to - kept.back().from < road.segmentLength) {
            kept.back().after = each.after;
        } else if (!kept.empty() && road.closed && kept.front().to + road.length() - each.from < road.segmentLength) {
            kept.front().before = std::max(kept.front().before, each.before);
        } else {
            kept.push_back(each);
        }
    }
    held = std::move(kept);
}

/// Holds that touch give up some of their length to the blend between them. `lap` is added to the second's places.
void makeRoomToBlend(HeldBank& first, HeldBank& second, double lap) {
    const double each = std::max(0.0, kLeastBankBlend - (second.from + lap - first.to)) / 2;
    first.to -= std::min(each, (first.to - first.from) / 2);
    second.from += std::min(each, (second.to - second.from) / 2);
}

/// Calls `change(distance, degrees)` for the segments that start in a stretch, which may run through a start line.
template <typename Change>
void changeBanks(double from, double to, const Road& road, std::vector<double>& degrees, Change change) {
    const auto firstFrom = [&](double distance) { return static_cast<int>(std::ceil(distance / road.segmentLength)); };
    for (int i = firstFrom(from); i < firstFrom(to); ++i) {
        if (!road.closed && road.wrapIndex(i) != i) continue;
        double& here = degrees[road.wrapIndex(i)];
        here = change(i * road.segmentLength, here);
    }
}

/// Blends from a stated bank at `held` to what is there already at `free`, which may lie before or after it.
void fadeBank(double bank, double held, double free, const Road& road, std::vector<double>& degrees) {
    changeBanks(std::min(held, free), std::max(held, free), road, degrees,
                [&](double at, double automatic) { return mix(bank, automatic, smoothstep(ramp(at, held, free))); });
}

void blendBetween(const HeldBank& first, const HeldBank& second, double lap, const Road& road,
                  std::vector<double>& degrees) {
    const double end = second.from + lap;
    const bool automaticBetween = first.after + second.before < end - first.to + road.segmentLength;
    if (automaticBetween) {
        fadeBank(first.degrees, first.to, first.to + first.after, road, degrees);
        fadeBank(second.degrees, end, end - second.before, road, degrees);
        return;
    }
    changeBanks(first.to, end, road, degrees, [&](double at, double) {
        return mix(first.degrees, second.degrees, smoothstep(ramp(at, first.to, end)));
    });
}

void applyStatedBanks(std::vector<HeldBank> held, const Road& road, std::vector<double>& degrees) {
    if (held.empty()) return;
    dropRepeatedBanks(held, road);
    for (HeldBank& each : held) {
        each.before = std::max(each.before, kLeastBankBlend);
        each.after = std::max(each.after, kLeastBankBlend);
    }
    const auto forEachGap = [&](auto visit) {
        for (std::size_t i = 1; i < held.size(); ++i) visit(held[i - 1], held[i], 0.0);
        if (road.closed) visit(held.back(), held.front(), road.length());
    };
    forEachGap(makeRoomToBlend);
    forEachGap([&](const HeldBank& first, const HeldBank& second, double lap) {
        blendBetween(first, second, lap, road, degrees);
    });
    for (const HeldBank& each : held)
        changeBanks(each.from, each.to, road, degrees, [&](double, double) { return each.degrees; });
    if (road.closed) return;
    fadeBank(held.front().degrees, held.front().from, held.front().from - held.front().before, road, degrees);
    fadeBank(held.back().degrees, held.back().to, held.back().to + held.back().after, road, degrees);
}

}  // namespace

void applyBanking(const Track& track, Road& road) {
    std::vector<double> degrees = automaticDegrees(track.banking, road);
    std::vector<HeldBank> stated = track.bends.empty() ? banksOfPoints(track, road) : banksOfBends(track, road);
    road.ownBanking = track.banking != Track().banking || !stated.empty();
    applyStatedBanks(std::move(stated), road, degrees);
    for (int i = 0; i < road.count(); ++i) {
        // A route may cut a stage's last segment off, so the one before it is level too.
        const double fromEnd = std::min(i, road.count() - 2 - i) * road.segmentLength;
        const double share = road.closed ? 1 : smoothstep(ramp(fromEnd, 0.0, kLevellingLength));
        const double radians = share * degrees[i] * std::numbers::pi / 180;
        road.segments[i].bank = static_cast<float>(sine(radians) / cosine(radians));
    }
}

}  // namespace hairpin::road
