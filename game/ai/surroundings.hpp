#pragma once

#include "game/ai/racecraft.hpp"

namespace hairpin::ai {

inline constexpr double kSideClearance = 0.55;
inline constexpr double kNoseClearance = 1.8;

/// A band of the road's width that another vehicle denies to the car's middle.
struct Block {
    double from;
    double to;
    double room;  ///< from nose to tail; negative alongside
    double gap;   ///< between the middles; negative if it is behind
    double speed;

    double middle() const { return (from + to) / 2; }
    bool covers(double offset) const { return offset > from && offset < to; }
};

/// The vehicles that matter to a driver just now.
class Surroundings {
public:
    /// `car` is the driver's own as it will be in `seconds`, and `pace` how fast it would go on an empty road.
    Surroundings(const Situation& situation, const sim::Car& car, double pace, double seconds);

    std::span<const Block> blocks() const { return std::span(slots_).first(count_); }
    /// Whether a boost would soon run the car into something.
    bool queueAhead() const { return queueAhead_; }
    /// How far to move across to be in the way of the nearest car that is catching up; 0 if there is none.
    double coveringMove() const { return coveringMove_; }
    /// The offset of the nearest car ahead whose slipstream is in reach.
    std::optional<double> tow() const { return tow_; }

private:
    std::array<Block, 16> slots_;
    std::size_t count_ = 0;
    bool queueAhead_ = false;
    double coveringMove_ = 0;
    std::optional<double> tow_;
};

}  // namespace hairpin::ai
