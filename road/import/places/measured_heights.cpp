#include "road/import/places/measured_heights.hpp"

#include <fmt/format.h>
#include <set>
#include "road/build/stretch.hpp"
#include "road/import/places/site.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

constexpr double kSampleStep = 10;
/// A tile's cells are up to 90 m wide, so what is over a tunnel or under a bridge is measured this far beyond it.
constexpr double kSmear = 40;
/// Samples each way. A tile measures roofs and treetops, and the hillside as much as the road that is cut into it.
constexpr int kProfileReach = 7;
constexpr double kSteepestProfile = 0.14;
constexpr double kLeastOverSea = 2;
constexpr double kQuayWidth = 10;
constexpr double kQuayHeight = 3;
constexpr double kLowestCliff = 30;
constexpr double kSurveyStep = 40;

/// Heights at even steps along a road. On a loop the last is followed by the first.
class Profile {
public:
    Profile(const Track& track, const Site& site, const HeightTiles& tiles)
        : road_(site.road()),
          steps_(static_cast<int>(std::ceil(road_.length() / kSampleStep))),
          heights_(steps_ + (road_.closed ? 0 : 1)) {
        std::vector<int> known = measure(site, tiles, true);
        if (known.empty()) known = measure(site, tiles, false);
        measured_ = !known.empty();
        if (!measured_) return;
        lowerQuays(track);
        fillBetween(known);
        blur(kProfileReach);
        limitSlope();
        blur(kProfileReach / 2);
    }

    bool measured() const { return measured_; }
    double at(double distance) const {
        const double along = distance / step();
        const auto index = static_cast<int>(along);
        return mix(heights_[wrap(index)], heights_[wrap(index + 1)], along - index);
    }

private:
    int count() const { return static_cast<int>(heights_.size()); }
    double step() const { return road_.length() / steps_; }
    int wrap(int index) const {
        return road_.closed ? (index % count() + count()) % count() : std::clamp(index, 0, count() - 1);
    }

    std::vector<int> measure(const Site& site, const HeightTiles& tiles, bool onlyOnTheGround) {
        std::vector<int> known;
        for (int index = 0; index < count(); ++index) {
            const double distance = index * step();
            bool onGround = true;
            for (double by = -kSmear; by <= kSmear && onlyOnTheGround; by += kSampleStep)
                onGround = onGround && road_.segmentAt(distance + by).structure == Structure::None;
            const std::optional<double> height =
                tiles.heightAt(site.projection().toDegrees(road_.positionAt(distance)));
            if (!onGround || !height) continue;
            heights_[index] = *height;
            known.push_back(index);
        }
        return known;
    }

    /// Beside a harbour, a tile measures the town behind the quay. On a sea cliff it is right.
    void lowerQuays(const Track& track) {
        for (const Area& area : track.areas) {
            if (area.level != 0 || area.offset > kQuayWidth) continue;
            const Stretch stretch = stretchOf(area.range, road_);
            for (auto index = static_cast<int>(stretch.from / step()); index * step() <= stretch.to; ++index) {
                const Segment& segment = road_.segmentAt(index * step());
                double& height = heights_[wrap(index)];
                if ((segment.left == Edge::Quay || segment.right == Edge::Quay) && height < kLowestCliff)
                    height = std::min(height, kQuayHeight);
            }
        }
    }

    void fillBetween(std::vector<int> known) {
        if (road_.closed) {
            known.push_back(known.front() + count());
        } else {
            std::fill(heights_.begin(), heights_.begin() + known.front(), heights_[known.front()]);
            std::fill(heights_.begin() + known.back(), heights_.end(), heights_[known.back()]);
        }
        for (std::size_t i = 1; i < known.size(); ++i) {
            for (int index = known[i - 1] + 1; index < known[i]; ++index)
                heights_[wrap(index)] = mix(heights_[wrap(known[i - 1])], heights_[wrap(known[i])],
                                            ramp<double>(index, known[i - 1], known[i]));
        }
    }

    /// Beyond its ends an open road goes on as its own image, upside down, which keeps the ends at their heights.
    double extended(const std::vector<double>& heights, int index) const {
        const int end = wrap(index);
        return road_.closed || end == index ? heights[end] : 2 * heights[end] - heights[wrap(2 * end - index)];
    }

    void blur(int reach) {
        for (int pass = 0; pass < 3; ++pass) {
            const std::vector<double> before = heights_;
            for (int index = 0; index < count(); ++index) {
                double sum = 0;
                for (int by = -reach; by <= reach; ++by) sum += extended(before, index + by);
                heights_[index] = sum / (2 * reach + 1);
            }
        }
    }

    /// The mean of cutting each peak and filling each dip to the steepest slope.
    void limitSlope() {
        std::vector<double> cut = heights_;
        std::vector<double> filled = heights_;
        const int laps = road_.closed ? 2 : 1;
        for (const int way : {1, -1}) {
            for (int done = 0; done < laps * count(); ++done) {
                const int index = way > 0 ? done : count() - 1 - done;
                cut[wrap(index)] = std::min(cut[wrap(index)], cut[wrap(index - way)] + kSteepestProfile * step());
                filled[wrap(index)] =
                    std::max(filled[wrap(index)], filled[wrap(index - way)] - kSteepestProfile * step());
            }
        }
        for (int index = 0; index < count(); ++index) heights_[index] = (cut[index] + filled[index]) / 2;
    }

    const Road& road_;
    int steps_;
    std::vector<double> heights_;
    bool measured_ = false;
};

bool checkTilesCover(const Site& site, const HeightTiles& tiles, Diagnostics& diagnostics) {
    std::set<std::string> missing;
    for (int index = 0; index < site.road().count(); index += static_cast<int>(kSampleStep)) {
        const Vec2 place = site.projection().toDegrees(site.road().position(index));
        if (!tiles.covers(place)) missing.insert(HeightTiles::nameOfTileAt(place) + ".hgt");
    }
    if (missing.empty()) return true;
    const std::vector<std::string_view> names(missing.begin(), missing.end());
    diagnostics.error({}, fmt::format("the road needs the heights in {}; add --heights for each", joined(names, ", ")));
    return false;
}

LandSurvey surveyAt(double distance, const Site& site, const HeightTiles& tiles, double roadHeight) {
    const auto ground = [&](double offset) {
        return tiles.heightAt(site.projection().toDegrees(site.beside(distance, offset)));
    };
    // Close by, a tile is wrong about the land by as much as about the road, so only its slope is believed.
    const bool onGround = site.road().segmentAt(distance).structure == Structure::None;
    const double nearBase = onGround ? ground(0).value_or(roadHeight) : roadHeight;
    const auto flank = [&](double side) {
        std::array<double, LandSurvey::kReaches.size()> rises{};
        for (std::size_t i = 0; i < rises.size(); ++i) {
            const std::optional<double> height = ground(side * LandSurvey::kReaches[i]);
            rises[i] = height ? std::round(std::clamp(*height - (i == 0 ? nearBase : roadHeight), -kHighestSurvey,
                                                      kHighestSurvey)) +
                                    0.0
                       : i > 0 ? rises[i - 1]
                               : 0;
        }
        return rises;
    };
    const auto [left, leftMid, leftFar] = flank(-1);
    const auto [right, rightMid, rightFar] = flank(1);
    return {site.placeOf(distance), left, leftMid, leftFar, right, rightMid, rightFar};
}

}  // namespace

bool applyHeights(Track& track, const HeightTiles& tiles, Diagnostics& diagnostics) {
    const std::optional<Site> site = Site::of(track, diagnostics);
    if (!site || !checkTilesCover(*site, tiles, diagnostics)) return false;
    const Road& road = site->road();
    const Profile profile(track, *site, tiles);
    if (!profile.measured()) {
        diagnostics.error({}, "the tiles have only a void where the road is; use tiles whose voids are filled");
        return false;
    }
    const bool bySea = std::ranges::any_of(track.areas, [](const Area& area) { return area.level == 0; });
    const auto heightAt = [&](double distance) {
        return bySea ? std::max(profile.at(distance), kLeastOverSea) : profile.at(distance);
    };
    for (std::size_t i = 0; i < track.points.size(); ++i)
        track.points[i].height = std::round(100 * heightAt(road.waypointDistances[i])) / 100 + 0.0;
    const double step = std::max(kSurveyStep, road.length() / (kMaxPlacements - 1));
    for (int i = 0; i * step < road.length(); ++i)
        track.land.push_back(surveyAt(i * step, *site, tiles, heightAt(i * step)));
    return true;
}

}  // namespace hairpin::road::places
