#include "road/svg/path_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "road/math/trigonometry.hpp"
#include "road/svg/values.hpp"

namespace hairpin::road::svg {
namespace {

constexpr double kSamePoint = 1e-7;

/// The chords that a curve needs, if one chord would miss it by `sag`: n chords miss it by sag / n².
int stepsFor(double sag, const Fineness& fineness) {
    const double needed = std::ceil(std::sqrt(sag / fineness.tolerance));
    return needed < fineness.mostChords ? std::max(static_cast<int>(needed), 2) : fineness.mostChords;
}

class PathFlattener {
public:
    PathFlattener(std::string_view data, const Fineness& fineness) : in_(data), fineness_(fineness) {}

    std::vector<Subpath> run() {
        char command = 0;
        while (!in_.atEnd()) {
            if (command == 0 && in_.take("m")) {
                command = 'm';
            } else if (command == 0) {
                if (!in_.take("M")) in_.expected("M");
                command = 'M';
            } else if (!in_.atNumber() || command == 'Z' || command == 'z') {
                command = in_.letter();
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            }
            follow(command);
        }
        finishSubpath(false);
        return std::move(subpaths_);
    }

private:
    void follow(char command) {
        const bool relative = command >= 'a';
        const char kind = relative ? static_cast<char>(command - 'a' + 'A') : command;
        const Vec2 base = relative ? pen_ : Vec2{};
        const auto point = [&] { return base + in_.point(); };
        const auto mirrored = [&](char plain, char smooth) {
            return previous_ == plain || previous_ == smooth ? pen_ * 2 - handle_ : pen_;
        };
        switch (kind) {
            case 'M':
                finishSubpath(false);
                pen_ = start_ = point();
                break;
            case 'Z':
                finishSubpath(true);
                pen_ = start_;
                break;
            case 'L': lineTo(point()); break;
            case 'H': lineTo({base.x + in_.number(), pen_.y}); break;
            case 'V': lineTo({pen_.x, base.y + in_.number()}); break;
            case 'C':
            case 'S': {
                const Vec2 first = kind == 'C' ? point() : mirrored('C', 'S');
                handle_ = point();
                cubicTo(first, handle_, point());
                break;
            }
            case 'Q':
            case 'T': {
                handle_ = kind == 'Q' ? point() : mirrored('Q', 'T');
                const Vec2 end = point();
                cubicTo(lerp(pen_, handle_, 2.0 / 3), lerp(end, handle_, 2.0 / 3), end);
                break;
            }
            case 'A': readArc(base); break;
            default: throw Malformed("expected one of the path commands M, L, H, V, C, S, Q, T, A and Z");
        }
        previous_ = kind;
    }

    void lineTo(Vec2 point) {
        if (++pointCount_ > fineness_.mostPoints) {
            throw Malformed(
                fmt::format("the shape has more than {} points; simplify or split it", fineness_.mostPoints));
        }
        if (points_.empty()) points_.push_back(pen_);
        if (length(point - points_.back()) > kSamePoint) points_.push_back(point);
        pen_ = point;
    }

    void cubicTo(Vec2 b, Vec2 c, Vec2 d) {
        const Vec2 a = pen_;
        const int steps = stepsFor(0.75 * std::max(length(a - b * 2 + c), length(b - c * 2 + d)), fineness_);
        for (int i = 1; i <= steps; ++i) {
            const double t = static_cast<double>(i) / steps;
            const double s = 1 - t;
            lineTo(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
        }
    }

    /// Solved on the unit circle, of which the ellipse is an image.
    void readArc(Vec2 base) {
        const Vec2 radii = in_.point();
        const double tilt = in_.number();
        const bool large = in_.flag();
        const bool clockwise = in_.flag();
        const Vec2 end = base + in_.point();
        Affine ellipse = Affine::rotation(tilt) * Affine::scaling(std::abs(radii.x), std::abs(radii.y));
        Vec2 half = ellipse.inverse()((end - pen_) / 2);
        const double reach = length(half);
        if (reach > kSamePoint) {
            if (reach > 1) {
                ellipse = ellipse * Affine::scaling(reach, reach);
                half = half / reach;
            }
            const double aside = std::sqrt(std::max(0.0, 1 / dot(half, half) - 1));
            const Vec2 centre = Vec2{-half.y, half.x} * (large == clockwise ? -aside : aside);
            const double shorter = 2 * arcTangent2(1, aside);
            const double sweep = (large ? 2 * std::numbers::pi - shorter : shorter) * (clockwise ? 1 : -1);
            const double first = arcTangent2(-half.y - centre.y, -half.x - centre.x);
            ellipse.shift = lerp(pen_, end, 0.5);
            const int steps = stepsFor(std::max(length(ellipse.x), length(ellipse.y)) * sweep * sweep / 8, fineness_);
            for (int i = 1; i < steps; ++i) {
                const double angle = first + sweep * i / steps;
                lineTo(ellipse(centre + Vec2{cosine(angle), sine(angle)}));
            }
        }
        lineTo(end);
    }

    void finishSubpath(bool closed) {
        if (closed && points_.size() > 1 && length(points_.back() - points_.front()) <= kSamePoint) points_.pop_back();
        if (points_.size() > 1) subpaths_.push_back({points_, closed});
        points_.clear();
    }

    Scanner in_;
    Fineness fineness_;
    std::vector<Subpath> subpaths_;
    std::vector<Vec2> points_;
    std::size_t pointCount_ = 0;
    Vec2 pen_;
    Vec2 start_;
    Vec2 handle_;
    char previous_ = 0;
};

}  // namespace

std::vector<Subpath> flattenPath(std::string_view data, const Fineness& fineness) {
    return PathFlattener(data, fineness).run();
}

}  // namespace hairpin::road::svg
