#pragma once

#include <numbers>
#include <optional>
#include <vector>

#include "road/math/vec2.hpp"

namespace hairpin::road {

inline constexpr double kDegree = std::numbers::pi / 180;

constexpr Vec2 leftOf(Vec2 heading) {
    return {-heading.y, heading.x};
}

/// A circle that the road runs round, as a belt would. A belt closes wherever its pulleys are put.
struct Pulley {
    Vec2 centre;
    double radius = 0;  ///< positive turns left
};

/// Metres from the start line.
struct LapStretch {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    double middle() const { return (from + to) / 2; }
    bool overlaps(LapStretch other) const { return from < other.to && other.from < to; }
};

/// A straight or an arc.
struct LapPiece : LapStretch {
    Vec2 start;
    Vec2 heading;
    double radius = 0;  ///< as a pulley's; 0 for a straight

    bool straight() const { return radius == 0; }
    /// In radians, whichever way it goes.
    double turn() const { return straight() ? 0 : length() / std::abs(radius); }
    bool hairpin() const { return turn() > 125 * kDegree && std::abs(radius) < 42; }
};

/// Where a lap meets itself.
struct LapCrossing {
    double first = 0;
    double second = 0;
};

/// The plan of a circuit. Its first and last pieces are the straight on which the start line lies.
struct Lap {
    /// Of straight road on each side of the start line.
    static constexpr double kStartStraight = 150;

    /// It starts on the first straight with room for that. Nothing if none has, or if two pulleys leave less than
    /// `shortestStraight` between them.
    static std::optional<Lap> round(const std::vector<Pulley>& pulleys, double shortestStraight);

    double length() const { return pieces.back().to; }
    Vec2 positionAt(double distance) const;
    /// Of one straight over another.
    std::vector<LapCrossing> crossings() const;
    /// Whether the right of the road there faces away from the rest of the lap.
    bool outsideIsRight(double distance) const;

    std::vector<LapPiece> pieces;
};

}  // namespace hairpin::road
