#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

/// Separates vehicles that have touched since the cars were at `before`, and gives slipstream to those that follow.
void resolveContacts(Race& race, std::span<const Body> before, const road::Road& road);

/// Whether others can touch it.
inline bool solid(const Car& car, const road::Road& road) {
    return car.shieldTicks == 0 && (road.closed || !car.finished);
}

/// Each vehicle's place within the lap, worked out once for the many comparisons of a tick. Cars come first.
class Neighbours {
public:
    Neighbours(const Race& race, const road::Road& road);

    int count() const { return count_; }
    const Body& body(int index) const { return *bodies_[index]; }
    /// From one's middle to the other's by the shortest way: positive if `to` is ahead.
    double gap(int from, int to) const {
        const double gap = places_[to] - places_[from];
        if (gap > halfLap_) return gap - 2 * halfLap_;
        return gap < -halfLap_ ? gap + 2 * halfLap_ : gap;
    }
    /// Calls `visit(other, gap)` for each vehicle within so many metres: those ahead, then those behind, nearest first.
    template <typename Visit>
    void forEachNear(int index, double behind, double ahead, Visit visit) const {
        int unseen = count_ - 1;
        for (int rank = ranks_[index]; unseen > 0; --unseen) {
            rank = rank + 1 == count_ ? 0 : rank + 1;
            const double apart = gap(index, order_[rank]);
            if (apart < 0 || apart > ahead) break;
            visit(order_[rank], apart);
        }
        for (int rank = ranks_[index]; unseen > 0; --unseen) {
            rank = (rank == 0 ? count_ : rank) - 1;
            const double apart = gap(index, order_[rank]);
            if (apart > 0 || apart < -behind) break;
            visit(order_[rank], apart);
        }
    }

private:
    static constexpr int kMost = kMaxCars + road::kMaxTraffic;

    std::array<const Body*, kMost> bodies_{};
    std::array<double, kMost> places_{};
    std::array<int, kMost> order_{};  ///< the vehicles, by place
    std::array<int, kMost> ranks_{};  ///< where each is in that order
    int count_ = 0;
    double halfLap_;
};

}  // namespace hairpin::sim
