#pragma once

#include <array>
#include <string>

namespace hairpin::screens {

/// Gives up looks for speed, a step at a time, on a machine that can't keep up; and takes them back when it can.
class Thrift {
public:
    /// For each frame that showed a race: how long its work took, as a share of the time that it has.
    void noteFrame(double load, bool mayCoarsen);
    void reset() { *this = {}; }

    int drawDistance(int chosen) const;
    /// Whether the picture has half the pixels each way.
    bool coarse() const { return step_ == kCoarseStep; }
    /// What has been given up; empty for nothing.
    std::string describe(int chosenDistance) const;

private:
    static constexpr int kCoarseStep = 3;

    int step_ = 0;
    /// They are judged by their median, so that loading a track or a busy moment changes nothing.
    std::array<double, 45> loads_{};
    std::size_t count_ = 0;
    int easySpells_ = 0;
    int patience_ = 8;  ///< easy spells before a step back, which doubles each time so that it can't see-saw
};

}  // namespace hairpin::screens
