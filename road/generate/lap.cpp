#include "road/generate/lap.hpp"

#include <algorithm>

#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

/// The tangent from one pulley to the next.
std::optional<LapPiece> beltBetween(const Pulley& from, const Pulley& to, double shortest) {
    const Vec2 apart = to.centre - from.centre;
    const double aside = to.radius - from.radius;
    const double squared = dot(apart, apart) - aside * aside;
    if (squared < shortest * shortest) return std::nullopt;
    const double along = std::sqrt(squared);
    const Vec2 heading = (apart * along - leftOf(apart) * aside) / dot(apart, apart);
    return LapPiece{{0, along}, from.centre - leftOf(heading) * from.radius, heading};
}

LapPiece arcBetween(const LapPiece& in, const LapPiece& out, double radius) {
    double turn = sign(radius) * arcTangent2(cross(in.heading, out.heading), dot(in.heading, out.heading));
    if (turn < 0) turn += 2 * std::numbers::pi;
    return {{0, turn * std::abs(radius)}, in.start + in.heading * in.length(), in.heading, radius};
}

}  // namespace

std::optional<Lap> Lap::round(const std::vector<Pulley>& pulleys, double shortestStraight) {
    const std::size_t count = pulleys.size();
    std::vector<LapPiece> straights;
    for (std::size_t i = 0; i < count; ++i) {
        const std::optional<LapPiece> straight = beltBetween(pulleys[i], pulleys[(i + 1) % count], shortestStraight);
        if (!straight) return std::nullopt;
        straights.push_back(*straight);
    }
    const auto main = std::find_if(straights.begin(), straights.end(),
                                   [](const LapPiece& straight) { return straight.length() > 2 * kStartStraight; });
    if (main == straights.end()) return std::nullopt;

    Lap lap;
    const auto add = [&lap](LapPiece piece) {
        piece.from = lap.pieces.empty() ? 0 : lap.length();
        piece.to += piece.from;
        lap.pieces.push_back(piece);
    };
    add({{0, main->length() - kStartStraight}, main->start + main->heading * kStartStraight, main->heading});
    for (std::size_t step = 1; step <= count; ++step) {
        const std::size_t i = (main - straights.begin() + step) % count;
        add(arcBetween(straights[(i + count - 1) % count], straights[i], pulleys[i].radius));
        add(step < count ? straights[i] : LapPiece{{0, kStartStraight}, main->start, main->heading});
    }
    return lap;
}

Vec2 Lap::positionAt(double distance) const {
    const LapPiece& piece = *std::partition_point(pieces.begin(), pieces.end() - 1,
                                                  [=](const LapPiece& each) { return each.to <= distance; });
    const double along = distance - piece.from;
    if (piece.straight()) return piece.start + piece.heading * along;
    const double angle = along / piece.radius;
    return piece.start + (piece.heading * sine(angle) + leftOf(piece.heading) * (1 - cosine(angle))) * piece.radius;
}

std::vector<LapCrossing> Lap::crossings() const {
    constexpr double kLeastSine = 0.5;
    std::vector<LapCrossing> found;
    for (auto a = pieces.begin(); a != pieces.end(); ++a) {
        for (auto b = a + 1; b != pieces.end(); ++b) {
            const double across = cross(a->heading, b->heading);
            if (!a->straight() || !b->straight() || std::abs(across) < kLeastSine) continue;
            const double alongA = cross(b->start - a->start, b->heading) / across;
            const double alongB = cross(b->start - a->start, a->heading) / across;
            if (alongA > 0 && alongA < a->length() && alongB > 0 && alongB < b->length())
                found.push_back({a->from + alongA, b->from + alongB});
        }
    }
    return found;
}

bool Lap::outsideIsRight(double distance) const {
    Vec2 centre;
    for (const LapPiece& piece : pieces) centre = centre + positionAt(piece.middle()) * (piece.length() / length());
    const Vec2 here = positionAt(distance);
    return cross(positionAt(distance + 1) - here, centre - here) > 0;
}

}  // namespace hairpin::road
