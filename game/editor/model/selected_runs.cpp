#include "game/editor/model/selected_runs.hpp"

#include <algorithm>
#include "game/editor/model/outline.hpp"

namespace hairpin::editor::model {

int strideOf(const road::Track& track) {
    return hasHandles(track) ? kBezierStride : 1;
}

std::vector<AnchorRun> selectedRuns(const road::Track& track, const Selection& selection) {
    const auto count = static_cast<int>(track.bends.empty() ? anchorsOf(track).size() : track.bends.size());
    std::vector<bool> chosen(count);
    for (const int index : selection) {
        if (!isHandle(track, index)) chosen[index / strideOf(track) % count] = true;
    }
    std::vector<AnchorRun> runs;
    for (int index = 0; index < count; ++index) {
        if (!chosen[index]) continue;
        if (index == 0 || !chosen[index - 1]) runs.emplace_back();
        runs.back().push_back(index);
    }
    if (track.closed && runs.size() > 1 && chosen.front() && chosen.back()) {
        runs.back().insert(runs.back().end(), runs.front().begin(), runs.front().end());
        runs.erase(runs.begin());
    }
    std::ranges::stable_sort(runs, std::greater(), &AnchorRun::size);
    return runs;
}

std::optional<road::WaypointRange> selectedRange(const road::Track& track, const Selection& selection) {
    const std::vector<AnchorRun> runs = selectedRuns(track, selection);
    if (runs.empty() || runs.front().size() < 2) return std::nullopt;
    const double stride = strideOf(track);
    return road::WaypointRange{runs.front().front() * stride, runs.front().back() * stride};
}

Selection pointsAlong(const road::Track& track, road::WaypointRange range) {
    Selection along;
    for (int index = 0; index < std::ssize(track.points) + std::ssize(track.bends); index += strideOf(track)) {
        const bool afterStart = index >= range.from;
        const bool beforeEnd = index <= range.to;
        if (range.to < range.from ? afterStart || beforeEnd : afterStart && beforeEnd) along.push_back(index);
    }
    return along;
}

}  // namespace hairpin::editor::model
