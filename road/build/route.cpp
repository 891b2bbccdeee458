#include "road/build/route.hpp"

#include "road/build/road_hash.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr int kWidening = 110;
constexpr double kDividerAfterNose = 26;
constexpr double kDividerRadius = 1.3;
constexpr int kNarrowing = 60;

bool marksStageTiming(const Prop& prop, const Road& road) {
    const auto isGantry = [](const Prop& each) {
        return each.role == PropRole::Start || each.role == PropRole::Checkpoint || each.role == PropRole::Finish;
    };
    if (prop.role != PropRole::Foot) return isGantry(prop);
    return std::any_of(road.props.begin(), road.props.end(),
                       [&](const Prop& each) { return isGantry(each) && each.distance == prop.distance; });
}

/// Lays segments exactly a metre long, so that a distance on the route is also an index.
class RouteBuilder {
public:
    Route build(std::span<const Leg> legs) {
        route_.track.closed = road().closed = false;
        route_.track.laps = 1;
        route_.track.theme = legs.front().track->theme;
        road().props.push_back({.role = PropRole::Start});
        for (std::size_t i = 0; i < legs.size(); ++i) {
            addStage(*legs[i].track, *legs[i].road);
            if (i + 1 < legs.size()) addFork(legs[i].side, legs[i + 1].road->segments.front().width);
        }
        road().props.push_back({.distance = road().length(), .role = PropRole::Finish});
        road().endPosition = position_;
        road().endHeight = height_;
        road().hash = drivingHash(road());
        road().segments.shrink_to_fit();
        return std::move(route_);
    }

private:
    Road& road() { return route_.road; }

    void add(Segment segment) {
        segment.position = position_;
        position_ = position_ + Vec2{sine(heading_), cosine(heading_)};
        heading_ += segment.curvature;
        road().segments.push_back(segment);
    }

    void addStage(const Track& track, const Road& stage) {
        const double start = road().length();
        const int metres = static_cast<int>(stage.length());
        const double lift = height_ - stage.height(0);
        for (int metre = 0; metre < metres; ++metre) {
            Segment segment = stage.segmentAt(metre + 0.5);
            segment.height = stage.heightAt(metre) + lift;
            add(segment);
        }
        height_ = stage.heightAt(metres) + lift;
        const auto onRoute = [&](double distance) { return start + std::min<double>(distance, metres); };

        for (Prop prop : stage.props) {
            if (marksStageTiming(prop, stage)) continue;
            prop.distance = onRoute(prop.distance);
            if (prop.role == PropRole::RunProp || prop.role == PropRole::Arch)
                prop.index += static_cast<int>(road().runs.size());
            if (prop.role == PropRole::Authored) prop.index += static_cast<int>(route_.track.scenery.size());
            road().props.push_back(prop);
        }
        for (Item item : stage.items) {
            item.distance = onRoute(item.distance);
            road().items.push_back(item);
        }
        road().ownBanking = road().ownBanking || stage.ownBanking;
        for (const Run& run : stage.runs)
            road().runs.push_back({onRoute(run.from), onRoute(run.to), run.style, run.pick});
        const auto firstWaypoint = static_cast<double>(road().waypointDistances.size());
        const auto carry = [&](auto list, auto adjust) {
            for (auto entry : track.*list) {
                if constexpr (requires { entry.range; }) {
                    entry.range = {entry.range.from + firstWaypoint, entry.range.to + firstWaypoint};
                } else {
                    entry.at += firstWaypoint;
                }
                adjust(entry);
                (route_.track.*list).push_back(entry);
            }
        };
        const auto asItIs = [](const auto&) {};
        carry(&Track::scenery, asItIs);
        carry(&Track::names, asItIs);
        carry(&Track::land, asItIs);
        carry(&Track::buildings, asItIs);
        carry(&Track::areas,
              [=](Area& area) { area.level = area.level ? std::optional(*area.level + lift) : std::nullopt; });
        std::string& credit = route_.track.credit;
        if (credit.find(track.credit) == std::string::npos) credit += (credit.empty() ? "" : "; ") + track.credit;
        for (const double distance : stage.waypointDistances) road().waypointDistances.push_back(onRoute(distance));
    }

    void addFork(int side, double nextWidth) {
        const double start = road().length();
        const double stageWidth = road().segments.back().width;
        constexpr std::uint8_t kLanes = 3;
        for (int metre = 0; metre < Fork::kApproach; ++metre) {
            const double opened = smoothstep(ramp<double>(metre, 0, kWidening));
            add({.height = height_,
                 .width = mix(stageWidth, 2 * Fork::kBranchWidth, opened),
                 .lanes = static_cast<std::uint8_t>(opened > 0.5 ? 2 * kLanes : kLanes)});
        }
        const Fork fork{road().length(), side};
        for (int metre = 0; metre < Fork::kBranch; ++metre) {
            const double curvature = metre < Fork::kBend ? side / Fork::kRadius : 0;
            add({.height = height_,
                 .width =
                     mix(Fork::kBranchWidth, nextWidth, ramp<double>(metre, Fork::kBranch - kNarrowing, Fork::kBranch)),
                 .curvature = curvature,
                 .rawCurvature = curvature,
                 .lanes = kLanes});
        }
        road().forks.push_back(fork);
        road().checkpoints.push_back(fork.end());
        const auto pick = static_cast<std::uint32_t>(road().forks.size());
        road().runs.push_back({start, fork.nose, RunStyle::Avenue, pick});
        road().runs.push_back({fork.nose, fork.end(), RunStyle::Grove, pick});
        const double divider = fork.nose + kDividerAfterNose;
        road().props.push_back({divider, fork.otherBranchAt(divider) / 2, kDividerRadius, PropRole::Divider});
        road().props.push_back({.distance = fork.end(), .role = PropRole::Checkpoint});
    }

    Route route_;
    Vec2 position_;
    double heading_ = 0;
    double height_ = 0;
};

}  // namespace

Route joinLegs(std::span<const Leg> legs) {
    return RouteBuilder().build(legs);
}

}  // namespace hairpin::road
