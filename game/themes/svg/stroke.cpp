#include "game/themes/svg/stroke.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hairpin::themes::svg {
namespace {

constexpr double kSharpestMitre = -0.7;  // the cosine of the turn
constexpr double kFinestArcStep = 0.15;  // radians

Vec2 normalOf(Vec2 from, Vec2 to) {
    return Vec2{from.y - to.y, to.x - from.x} / length(to - from);
}

/// Traces one side of a line. The other side is the same side of the line run backwards.
class SideTracer {
public:
    SideTracer(const Pen& pen, double tolerance)
        : pen_(pen),
          radius_(pen.width / 2),
          arcStep_(std::clamp(std::sqrt(8 * tolerance / radius_), kFinestArcStep, 1.0)) {}

    void trace(const Contour& points, bool closed, Contour& line) const {
        const std::size_t last = points.size() - 1;
        for (std::size_t i = 0; i <= last; ++i) {
            const Vec2 before = points[i > 0 ? i - 1 : last];
            const Vec2 after = points[i < last ? i + 1 : 0];
            if (closed || (i > 0 && i < last)) {
                addCorner(before, points[i], after, line);
            } else {
                line.push_back(points[i] +
                               (i > 0 ? normalOf(before, points[i]) : normalOf(points[i], after)) * radius_);
            }
        }
        if (!closed) addCap(points[last], normalOf(points[last - 1], points[last]), line);
    }

private:
    void addCorner(Vec2 before, Vec2 at, Vec2 after, Contour& line) const {
        const Vec2 in = normalOf(before, at);
        const Vec2 out = normalOf(at, after);
        const double cosine = dot(in, out);
        const double turn = std::atan2(std::abs(cross(in, out)), cosine);
        const bool inner = cross(in, out) > 0;
        const bool quick = !pen_.mitreLimit && pen_.join == LineJoin::Mitre;
        bool mitred = cosine > kSharpestMitre;
        if (!quick && inner) {
            mitred = radius_ * std::tan(turn / 2) <= std::min(length(at - before), length(after - at)) / 2;
        } else if (!quick) {
            mitred = turn < kFinestArcStep ||
                     (pen_.join == LineJoin::Mitre && std::cos(turn / 2) * pen_.mitreLimit.value_or(1) >= 1);
        }
        if (mitred) return line.push_back(at + (in + out) * (radius_ / (1 + cosine)));
        line.push_back(at + in * radius_);
        // Going by the corner itself keeps the winding right where the line is wider than its bend.
        if (inner && !quick) line.push_back(at);
        if (!inner && pen_.join == LineJoin::Round) addArc(at, in, turn, line);
        line.push_back(at + out * radius_);
    }

    void addCap(Vec2 end, Vec2 normal, Contour& line) const {
        const Vec2 ahead{normal.y, -normal.x};
        if (pen_.cap == LineCap::Round) addArc(end, normal, std::numbers::pi, line);
        if (pen_.cap == LineCap::Square)
            line.insert(line.end(), {end + (ahead + normal) * radius_, end + (ahead - normal) * radius_});
    }

    /// Without its ends.
    void addArc(Vec2 centre, Vec2 normal, double turn, Contour& line) const {
        const int steps = static_cast<int>(std::ceil(turn / arcStep_));
        for (int i = 1; i < steps; ++i) {
            const double angle = turn * i / steps;
            line.push_back(centre + (normal * std::cos(angle) + Vec2{normal.y, -normal.x} * std::sin(angle)) * radius_);
        }
    }

    Pen pen_;
    double radius_;
    double arcStep_;
};

}  // namespace

std::vector<Contour> strokeOutline(const std::vector<Subpath>& subpaths, const Pen& pen, double tolerance) {
    const SideTracer tracer(pen, tolerance);
    std::vector<Contour> contours;
    for (const Subpath& path : subpaths) {
        tracer.trace(path.points, path.closed, contours.emplace_back());
        if (path.closed) contours.emplace_back();
        tracer.trace({path.points.rbegin(), path.points.rend()}, path.closed, contours.back());
    }
    return contours;
}

}  // namespace hairpin::themes::svg
