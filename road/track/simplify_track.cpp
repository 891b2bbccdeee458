#include "road/track/simplify_track.hpp"

#include <algorithm>
#include <numeric>

#include "road/build/track_path.hpp"
#include "road/spline/monotone_curve.hpp"
#include "road/track/track_keys.hpp"

namespace hairpin::road {
namespace {

/// Taking a point away changes the spline as far as two points off, and that depends on the one beyond.
constexpr int kChanged = 2;
constexpr int kConsulted = kChanged + 1;
/// For what measuring on chords misses.
constexpr double kChordError = 0.025;
/// Over a longer span, editing one end would move too much road.
constexpr double kLongestSpan = 1000;

double distanceToChord(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 chord = to - from;
    const double share = chord == Vec2{} ? 0 : std::clamp(dot(point - from, chord) / dot(chord, chord), 0.0, 1.0);
    return length(point - from - chord * share);
}

class Thinner {
public:
    Thinner(const Track& track, const Road& road)
        : track_(track),
          road_(road),
          count_(static_cast<int>(track.points.size())),
          left_(count_),
          next_(count_),
          before_(count_) {
        std::iota(next_.begin(), next_.end(), 1);
        std::iota(before_.begin(), before_.end(), -1);
        if (!track.closed) {
            next_.back() = -1;
            return;
        }
        next_.back() = 0;
        before_.front() = count_ - 1;
    }

    std::vector<int> thin(double metres, std::vector<bool> spare) {
        for (int i = 0; i < count_; ++i) spare[i] = spare[i] && !pinned(i);
        // The points that matter least go first, which leaves the rest evenly spread.
        for (const double share : {0.03, 0.1, 0.25, 0.5, 0.75, 1.0}) {
            while (removeAlternate(share * (metres - kChordError), spare)) {
            }
        }
        std::vector<int> kept;
        for (int i = 0; std::ssize(kept) < left_; i = next_[i]) kept.push_back(i);
        return kept;
    }

private:
    bool pinned(int index) const {
        const Waypoint& point = track_.points[index];
        return index == 0 || next_[index] < 0 || track_.spline == SplineKind::Bezier || point.bank || point.straight ||
               track_.points[index - 1].straight ||
               (point.height && !(track_.points[index - 1].height && track_.points[next_[index]].height));
    }

    bool removeAlternate(double metres, const std::vector<bool>& spare) {
        const int before = left_;
        for (int i = next_[0]; i > 0; i = next_[i]) {
            if (!spare[i] || (track_.closed && left_ <= 2 * kConsulted) || !canGo(i, metres)) continue;
            next_[before_[i]] = next_[i];
            before_[next_[i]] = before_[i];
            --left_;
            i = next_[i];
            if (i == 0) break;
        }
        return left_ < before;
    }

    bool canGo(int index, double metres) const {
        std::vector<int> window;
        for (int i = before_[index]; i >= 0 && std::ssize(window) < kConsulted; i = before_[i])
            window.insert(window.begin(), i);
        const auto gap = static_cast<int>(window.size()) - 1;
        for (int i = next_[index]; i >= 0 && std::ssize(window) <= gap + kConsulted; i = next_[i]) window.push_back(i);

        Track part{.closed = false, .spline = track_.spline};
        std::vector<Knot> heights;
        std::vector<Knot> widths;
        for (const int i : window) {
            const double at = road_.waypointDistances[i];
            const double distance =
                heights.empty() ? at : heights.back().distance + road_.wrap(at - heights.back().distance);
            part.points.push_back(track_.points[i]);
            heights.push_back({distance, road_.heightAt(at)});
            widths.push_back({distance, road_.widthAt(at)});
        }
        Diagnostics ignored;
        const std::optional<TrackPath> spline = trackPath(part, ignored);
        if (!spline || heights[gap + 1].distance - heights[gap].distance > kLongestSpan) return false;
        const Profiles profiles{MonotoneCurve(heights, std::nullopt), MonotoneCurve(widths, std::nullopt),
                                track_.points[index].height.has_value()};
        for (int span = std::max(gap - kChanged + 1, 0); span < gap + kChanged && span + 1 < std::ssize(window);
             ++span) {
            if (strays(*spline, span, {heights[span].distance, heights[span + 1].distance}, profiles, metres))
                return false;
        }
        return true;
    }

    struct Profiles {
        MonotoneCurve height;
        MonotoneCurve width;
        bool heightCounts = false;  ///< a point without one shapes no hill
    };

    /// Walks the new span and the old road side by side, so that a nearby leg of a hairpin cannot stand in for it.
    bool strays(const TrackPath& spline, int span, Range old, const Profiles& profiles, double metres) const {
        const int steps = 2 + static_cast<int>(old.max - old.min);
        const auto oldAt = [&](int step) { return mix(old.min, old.max, static_cast<double>(step) / steps); };
        const auto newAt = [&](int step) {
            return spline.origin + spline.path.point(mix(spline.parameters[span], spline.parameters[span + 1],
                                                         static_cast<double>(step) / steps));
        };
        int along = 0;
        for (int step = 0; step <= steps; ++step) {
            const Vec2 place = newAt(step);
            const auto away = [&](int chord) {
                return distanceToChord(place, road_.positionAt(oldAt(chord)), road_.positionAt(oldAt(chord + 1)));
            };
            while (along + 1 < steps && away(along + 1) <= away(along)) ++along;
            const double distance = oldAt(step);
            const double rise = profiles.heightCounts ? profiles.height.at(distance) - road_.heightAt(distance) : 0;
            const double widening = profiles.width.at(distance) - road_.widthAt(distance);
            if (length(Vec2{away(along), rise}) > metres || std::abs(widening) / 2 > metres) return true;
        }
        return false;
    }

    const Track& track_;
    const Road& road_;
    int count_;
    int left_;
    std::vector<int> next_;  ///< of the points that are left; -1 past a stage's end
    std::vector<int> before_;
};

}  // namespace

std::vector<int> pointsToKeep(const Track& track, const Road& road, double metres, std::vector<bool> spare) {
    return track.points.empty() ? std::vector<int>() : Thinner(track, road).thin(metres, std::move(spare));
}

void simplifyTrack(Track& track, const Road& road, double metres) {
    const std::vector<int> kept = pointsToKeep(track, road, metres, std::vector<bool>(track.points.size(), true));
    if (kept.size() == track.points.size()) return;
    std::vector<Waypoint> points;
    std::vector<double> distances;
    for (const int index : kept) {
        points.push_back(track.points[index]);
        distances.push_back(road.waypointDistances[index]);
    }
    if (track.closed) distances.push_back(road.length());
    const auto move = [&](double& place) {
        constexpr double kStepsPerPlace = 1e4;
        const double distance = road.distanceOfWaypoint(place);
        const auto to = std::upper_bound(distances.begin() + 1, distances.end() - 1, distance);
        const double share = *to > *(to - 1) ? ramp(distance, *(to - 1), *to) : 0;
        place = std::round((static_cast<double>(to - 1 - distances.begin()) + share) * kStepsPerPlace) / kStepsPerPlace;
    };
    forEachPlacedList([&](auto member, const TrackList&) {
        for (auto& entry : track.*member) {
            if constexpr (requires { entry.range; }) {
                move(entry.range.from);
                move(entry.range.to);
            } else {
                move(entry.at);
            }
        }
    });
    track.points = std::move(points);
}

}  // namespace hairpin::road
