#include "game/platform/audio_file.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>
#include <SFML/System/Time.hpp>

namespace hairpin::platform {
namespace {

class SoundFile : public audio::Recording {
public:
    bool open(const std::filesystem::path& path) { return file_.openFromFile(path.string()); }

    int sampleRate() const override { return static_cast<int>(file_.getSampleRate()); }
    int channels() const override { return static_cast<int>(file_.getChannelCount()); }
    std::size_t read(std::span<std::int16_t> samples) override { return file_.read(samples.data(), samples.size()); }
    void rewind() override { file_.seek(sf::Time::Zero); }

private:
    sf::InputSoundFile file_;
};

}  // namespace

std::unique_ptr<audio::Recording> openRecording(const std::filesystem::path& file) {
    auto recording = std::make_unique<SoundFile>();
    return recording->open(file) ? std::move(recording) : nullptr;
}

bool saveStereo(const std::filesystem::path& file, std::span<const std::int16_t> samples, int rate) {
    sf::OutputSoundFile out;
#if SFML_VERSION_MAJOR >= 3
    if (!out.openFromFile(file, rate, 2, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight})) return false;
#else
    if (!out.openFromFile(file.string(), rate, 2)) return false;
#endif
    out.write(samples.data(), samples.size());
    return true;
}

bool decodesMp3() {
    return SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 206;
}

}  // namespace hairpin::platform
