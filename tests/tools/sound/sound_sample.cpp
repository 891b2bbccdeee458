// Renders the game's sound to a file with no audio device, and prints its levels.

#include <fmt/format.h>

#include "game/content/installation.hpp"
#include "tests/support/sound_file.hpp"

namespace hairpin::testing {
namespace {

constexpr const char* kUsage = R"(usage: sound-sample OUT.wav music SCORE.toml
       sound-sample OUT.wav race TRACK CAR RIVALS mix|engine|effects
       sound-sample OUT.wav cues
)";

void printLevels(std::string_view name, const Frames& frames) {
    // The loudest second says more about a part that rests a lot than its average does.
    double loudest = -200;
    for (std::size_t start = 0; start + framesIn(1) <= frames.size(); start += framesIn(0.25)) {
        loudest = std::max(loudest, levelOf(std::span(frames).subspan(start, framesIn(1))));
    }
    fmt::print("{:<14} average {:6.1f} dB   loudest second {:6.1f} dB   peak {:.2f}\n", name, levelOf(frames), loudest,
               peakOf(frames));
}

Frames sampleMusic(const std::filesystem::path& file) {
    const audio::Score score = content::requireAsset(file, audio::readScore);
    fmt::print("{}: {:.1f} s\n", score.title, score.seconds());
    for (int index = 0; index < std::ssize(score.instruments); ++index) {
        audio::Score solo = score;
        for (audio::SongSection& section : solo.sections) {
            std::erase_if(section.notes, [&](const audio::Note& note) { return note.instrument != index; });
        }
        printLevels(score.instruments[index].name, record(audio::stationOf(solo), score.seconds()));
    }
    return record(audio::stationOf(score), score.seconds() + 4);
}

Frames sampleRace(std::span<const std::string> arguments) {
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(content::findLevel(arguments[0]), diagnostics);
    if (!level) throw std::runtime_error("cannot load " + arguments[0] + "; hairpin check says why");
    audio::Sound sound;
    if (arguments[3] == "engine") sound.setVolumes({.music = 0, .effects = 0});
    if (arguments[3] == "effects") sound.setVolumes({.music = 0, .engine = 0});
    return recordRace(sound, level, arguments[1], std::clamp(std::stoi(arguments[2]), 0, sim::kMaxCars - 1), 45);
}

Frames sampleCues() {
    audio::Sound sound;
    sound.tune(std::nullopt);
    Frames all;
    for (std::size_t cue = 0; cue < audio::kCueNames.size(); ++cue) {
        sound.play(static_cast<audio::Cue>(cue));
        const Frames frames = record(sound, 4.5);
        printLevels(audio::kCueNames[cue], frames);
        all.insert(all.end(), frames.begin(), frames.end());
    }
    return all;
}

Frames sample(std::span<const std::string> arguments) {
    if (arguments.size() == 3 && arguments[1] == "music") return sampleMusic(arguments[2]);
    if (arguments.size() == 6 && arguments[1] == "race") return sampleRace(arguments.subspan(2));
    if (arguments.size() == 2 && arguments[1] == "cues") return sampleCues();
    throw std::runtime_error(kUsage);
}

}  // namespace
}  // namespace hairpin::testing

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    const hairpin::testing::Frames frames = hairpin::testing::sample(arguments);
    hairpin::testing::printLevels("all", frames);
    hairpin::testing::writeSoundFile(arguments[0], frames);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
