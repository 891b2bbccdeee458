#include "game/audio/mixer.hpp"

#include <stdexcept>

#include "game/content/folders.hpp"
#include "game/content/installation.hpp"

namespace hairpin::audio {
namespace {

std::filesystem::path cueFile() {
    return content::assetsFolder() / "sounds" / "cues.toml";
}

/// Loudness grows more slowly than amplitude, so a straight slider would do little in its upper half.
float gainOf(float volume) {
    return volume > 0 ? std::min(volume * volume, 1.0F) : 0;
}

bool isFanfare(Cue cue) {
    return cue == Cue::Finish || cue == Cue::Win || cue == Cue::TimeUp;
}

}  // namespace

Mixer::Mixer() : cueScore_(content::requireAsset(cueFile(), readScore)), cueBand_(cueScore_) {
    for (std::size_t cue = 0; cue < kCueNames.size(); ++cue) {
        for (const SongSection& section : cueScore_.sections) {
            if (section.name == kCueNames[cue]) cueSections_[cue] = &section;
        }
        if (cueSections_[cue] == nullptr) {
            throw std::runtime_error(cueFile().string() + " lacks the section " + std::string(kCueNames[cue]));
        }
    }
}

void Mixer::play(Cue cue, Frame gain) {
    const auto index = static_cast<std::size_t>(cue);
    cuePlayheads_[index] = {cueSections_[index], gain};
}

void Mixer::addMusic(Block& out, float gain, const Station* station) {
    if (station != station_ && (!music_ || musicFader_.silent())) {
        station_ = station;
        music_ = station != nullptr ? station->open() : nullptr;
        musicFader_ = {};
    }
    // A fanfare is in a key of its own, so the music makes way.
    constexpr float kUnderFanfare = 0.15F;
    for (std::size_t cue = 0; cue < cuePlayheads_.size(); ++cue) {
        if (isFanfare(static_cast<Cue>(cue)) && !cuePlayheads_[cue].over()) gain *= kUnderFanfare;
    }
    if (station != station_) gain = 0;
    if (music_ && (gain > 0 || !musicFader_.silent())) musicFader_.add(out, music_->render(), gain);
}

void Mixer::addCues(Block& out, float gain) {
    for (Playhead& playhead : cuePlayheads_) {
        if (!playhead.over()) cueBand_.advance(playhead);
    }
    cueFader_.add(out, cueBand_.render(), gain, 0.005F);
}

Block Mixer::render(const Volumes& volumes, const Station* station) {
    const float master = gainOf(volumes.master);
    Block out{};
    addMusic(out, master * gainOf(volumes.music), station);
    addCues(out, master * gainOf(volumes.effects));
    race_.add(out, master * gainOf(volumes.engine), master * gainOf(volumes.effects));
    return limiter_.process(out);
}

}  // namespace hairpin::audio
