#include "game/audio/music/recording.hpp"

#include <numbers>

#include "game/audio/dsp/delay_line.hpp"

namespace hairpin::audio {
namespace {

constexpr int kLowestRate = 8000;
constexpr int kHighestRate = 192000;
constexpr int kMostChannels = 8;
constexpr int kChunkFrames = 2048;
/// Records are mastered louder than the game's own music.
constexpr float kRecordingGain = 0.6F / 32768;
/// The fade on either side of the join between the end and the beginning.
constexpr int kJoinFrames = 256;
constexpr int kSincTaps = 32;
constexpr int kSincPhases = 256;

/// What stops a recording from being played, or null.
const char* faultOf(const Recording* recording) {
    if (recording == nullptr) return "it cannot be read as Ogg Vorbis, FLAC or integer WAV";
    if (recording->channels() < 1 || recording->channels() > kMostChannels) return "it must have 1 to 8 channels";
    if (recording->sampleRate() < kLowestRate || recording->sampleRate() > kHighestRate) {
        return "its sample rate must be from 8 to 192 kHz";
    }
    return nullptr;
}

/// A recording's frames in stereo, round and round.
class LoopReader {
public:
    explicit LoopReader(std::unique_ptr<Recording> recording)
        : recording_(std::move(recording)), channels_(recording_->channels()), chunk_(kChunkFrames * channels_) {}

    Frame next() {
        if (position_ + channels_ > count_) refill();
        if (broken_) return {};
        const Frame frame = stereoOf(std::span(chunk_).subspan(position_, channels_));
        position_ += channels_;
        // A file may stop anywhere, so its last sample is held and faded into the beginning.
        sinceJoin_ = std::min(sinceJoin_ + 1, kJoinFrames);
        return last_ = beforeJoin_ + (frame - beforeJoin_) * (static_cast<float>(sinceJoin_) / kJoinFrames);
    }

private:
    /// The formats order surround channels differently, so those are all mixed to the middle.
    static Frame stereoOf(std::span<const std::int16_t> samples) {
        if (samples.size() == 2) return Frame{samples[0] * kRecordingGain, samples[1] * kRecordingGain};
        float sum = 0;
        for (const std::int16_t sample : samples) sum += sample;
        return Frame{sum, sum} * (kRecordingGain / std::sqrt(static_cast<float>(samples.size())));
    }

    void refill() {
        if (broken_) return;
        position_ = 0;
        count_ = recording_->read(chunk_);
        if (count_ >= channels_) return;
        recording_->rewind();
        count_ = recording_->read(chunk_);
        broken_ = count_ < channels_;
        beforeJoin_ = last_;
        sinceJoin_ = 0;
    }

    std::unique_ptr<Recording> recording_;
    std::size_t channels_;
    std::vector<std::int16_t> chunk_;
    std::size_t position_ = 0;
    std::size_t count_ = 0;
    Frame last_;
    Frame beforeJoin_;
    int sinceJoin_ = 0;
    bool broken_ = false;
};

/// Converts the rate with a windowed sinc, which is tabulated for each fraction of a sample.
class Resampler : public MusicStream {
public:
    explicit Resampler(std::unique_ptr<Recording> recording)
        : step_(static_cast<double>(recording->sampleRate()) / kSampleRate), reader_(std::move(recording)) {
        constexpr double kPi = std::numbers::pi;
        const double band = 0.9 / std::max(1.0, step_);
        for (int phase = 0; phase < kSincPhases; ++phase) {
            for (int tap = 0; tap < kSincTaps; ++tap) {
                const double x = kPi * (tap - kSincTaps / 2.0 + (phase + 0.5) / kSincPhases);
                const double window = 0.5 + 0.5 * std::cos(2 * x / kSincTaps);
                weights_[phase][tap] = static_cast<float>(window * std::sin(band * x) / x);
            }
        }
    }

    Block render() override {
        Block block{};
        for (Frame& frame : block) {
            fraction_ += step_;
            while (fraction_ >= 1) {
                history_.push(reader_.next());
                fraction_ -= 1;
            }
            const auto& weights = weights_[static_cast<std::size_t>(fraction_ * kSincPhases)];
            for (int tap = 0; tap < kSincTaps; ++tap) frame += history_.ago(tap + 1) * weights[tap];
        }
        return block;
    }

private:
    double step_;
    double fraction_ = 0;
    LoopReader reader_;
    DelayLine<Frame> history_{kSincTaps};
    std::array<std::array<float, kSincTaps>, kSincPhases> weights_{};
};

}  // namespace

std::optional<Station> stationOf(const std::filesystem::path& file, const RecordingOpener& open,
                                 road::Diagnostics& diagnostics) {
    const std::unique_ptr<Recording> trial = open(file);
    const char* fault = faultOf(trial.get());
    std::array<std::int16_t, kMostChannels> first{};
    if (fault == nullptr && trial->read(std::span(first).first(trial->channels())) == 0) fault = "it holds no sound";
    if (fault != nullptr) {
        diagnostics.warning({}, std::string("left off the radio: ") + fault);
        return std::nullopt;
    }
    return Station{file.stem().string(), [file, open]() -> std::unique_ptr<MusicStream> {
                       std::unique_ptr<Recording> recording = open(file);
                       if (faultOf(recording.get()) != nullptr) return nullptr;
                       return std::make_unique<Resampler>(std::move(recording));
                   }};
}

}  // namespace hairpin::audio
