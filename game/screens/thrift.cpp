#include "game/screens/thrift.hpp"

#include <algorithm>
#include <limits>

namespace hairpin::screens {
namespace {

constexpr std::array kReaches{std::numeric_limits<int>::max(), 450, 300, 450};
/// A step back must leave room: the coarse picture costs about half as much, and each other step a tenth less.
constexpr std::array kEasyLoads{0.0, 0.75, 0.75, 0.4};
constexpr int kMostPatience = 1024;

}  // namespace

void Thrift::noteFrame(double load, bool mayCoarsen) {
    if (coarse() && !mayCoarsen) --step_;
    loads_[count_++] = load;
    if (count_ < loads_.size()) return;
    count_ = 0;
    const auto median = loads_.begin() + std::ssize(loads_) / 2;
    std::ranges::nth_element(loads_, median);
    easySpells_ = *median < kEasyLoads[step_] ? easySpells_ + 1 : 0;
    if (*median > 1) step_ = std::min(step_ + 1, mayCoarsen ? kCoarseStep : kCoarseStep - 1);
    if (easySpells_ < patience_) return;
    --step_;
    easySpells_ = 0;
    patience_ = std::min(2 * patience_, kMostPatience);
}

int Thrift::drawDistance(int chosen) const {
    return std::min(chosen, kReaches[step_]);
}

std::string Thrift::describe(int chosenDistance) const {
    const std::string distance =
        drawDistance(chosenDistance) < chosenDistance ? std::to_string(drawDistance(chosenDistance)) + " m" : "";
    return coarse() ? "half size" + (distance.empty() ? "" : ", " + distance) : distance;
}

}  // namespace hairpin::screens
