#include "game/platform/audio_output.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>

#include "game/audio/dsp/signal.hpp"
#include "game/os/environment.hpp"
#include "game/os/muted_errors.hpp"

#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/PlaybackDevice.hpp>
#endif

namespace hairpin::platform {
namespace {

/// SFML keeps three chunks queued, and stalls on much smaller ones.
constexpr std::size_t kChunkFrames = 1024;

class MixStream : public sf::SoundStream {
public:
    explicit MixStream(audio::Sound& sound) : sound_(sound) {
#if SFML_VERSION_MAJOR >= 3
        initialize(2, audio::kSampleRate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
        setSpatializationEnabled(false);
#else
        initialize(2, audio::kSampleRate);
#endif
    }
    /// The thread must end while this class's members still exist.
    ~MixStream() override {
        MixStream::stop();
    }

private:
    bool onGetData(Chunk& chunk) override {
        sound_.render(frames_);
        auto* sample = samples_.data();
        for (const audio::Frame frame : frames_) {
            *sample++ = static_cast<std::int16_t>(frame.left * INT16_MAX);
            *sample++ = static_cast<std::int16_t>(frame.right * INT16_MAX);
        }
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*offset*/) override {}

    audio::Sound& sound_;
    std::array<audio::Frame, kChunkFrames> frames_{};
    std::array<std::int16_t, 2 * kChunkFrames> samples_{};
};

#if SFML_VERSION_MAJOR >= 3
/// With no device SFML plays to a stand-in of this name.
bool deviceWorks() {
    const std::optional<std::string> device = sf::PlaybackDevice::getDevice();
    return device && device != "NULL Playback Device";
}
#else
/// With no device a stream complains without end, but a plain sound just fails to start.
bool deviceWorks() {
    const std::array<std::int16_t, kChunkFrames> silence{};
    sf::SoundBuffer buffer;
    if (!buffer.loadFromSamples(silence.data(), silence.size(), 1, audio::kSampleRate)) return false;
    sf::Sound probe(buffer);
    probe.setLoop(true);
    probe.play();
    return probe.getStatus() == sf::Sound::Playing;
}
#endif

}  // namespace

struct AudioOutput::State {
    std::streambuf* sfmlErrors = sf::err().rdbuf(nullptr);
    std::optional<MixStream> stream;
};

AudioOutput::AudioOutput(audio::Sound& sound) : state_(std::make_unique<State>()) {
    // ALSA and JACK write straight to standard error for every device that they fail to find.
    const os::MutedErrors muted;
    os::setDefaultVariable("ALSOFT_LOGLEVEL", "0");
    // Made first, because SFML closes the device whenever its last audio object goes.
    state_->stream.emplace(sound);
    if (deviceWorks()) {
        state_->stream->play();
    } else {
        state_->stream.reset();
    }
}

AudioOutput::~AudioOutput() {
    state_->stream.reset();
    sf::err().rdbuf(state_->sfmlErrors);
}

bool AudioOutput::playing() const {
    return state_->stream.has_value();
}

}  // namespace hairpin::platform
