#include "game/replay/keyframe_codec.hpp"

namespace hairpin::replay {
namespace {

/// Needs only the channels that come before this one.
int predicted(const Keyframe& before, const Keyframe& now, int channel) {
    if (channel != Keyframe::Distance) return before.steps[channel];
    constexpr int kStepsPerSpeedStep = Keyframe::kScales[Keyframe::Distance].stepsPerUnit /
                                       Keyframe::kScales[Keyframe::Speed].stepsPerUnit * kKeyframeTicks /
                                       sim::kTicksPerSecond;
    return before.steps[channel] +
           (before.steps[Keyframe::Speed] + now.steps[Keyframe::Speed]) * kStepsPerSpeedStep / 2;
}

constexpr Keyframe kBeforeTheFirst;

}  // namespace

void writeKeyframes(ByteWriter& out, const std::vector<Keyframe>& keyframes, int channels) {
    for (int channel = 0; channel < channels; ++channel) {
        const Keyframe* before = &kBeforeTheFirst;
        for (const Keyframe& keyframe : keyframes) {
            out.integer(std::int64_t{keyframe.steps[channel]} - predicted(*before, keyframe, channel));
            before = &keyframe;
        }
    }
}

std::vector<Keyframe> readKeyframes(ByteReader& in, int count, int channels) {
    if (static_cast<std::size_t>(count) * channels > in.remaining()) {
        in.fail("keyframes are missing");
        return {};
    }
    std::vector<Keyframe> keyframes(count);
    for (int channel = 0; channel < channels && in.ok(); ++channel) {
        const Keyframe::Scale& scale = Keyframe::kScales[channel];
        const Keyframe* before = &kBeforeTheFirst;
        for (Keyframe& keyframe : keyframes) {
            const int guess = predicted(*before, keyframe, channel);
            keyframe.steps[channel] = guess + in.integer("a keyframe", scale.least - guess, scale.most - guess);
            before = &keyframe;
        }
    }
    return keyframes;
}

}  // namespace hairpin::replay
