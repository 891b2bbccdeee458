#pragma once

#include <bit>
#include <vector>

namespace hairpin::audio {

template <typename Sample>
class DelayLine {
public:
    explicit DelayLine(int longest) : samples_(std::bit_ceil(static_cast<unsigned>(longest))) {}

    /// What was pushed that many pushes ago, from 1 up to `longest`.
    Sample ago(int pushes) const { return samples_[(next_ - pushes) & (samples_.size() - 1)]; }
    void push(Sample sample) { samples_[next_++ & (samples_.size() - 1)] = sample; }

private:
    std::vector<Sample> samples_;
    std::size_t next_ = 0;
};

}  // namespace hairpin::audio
