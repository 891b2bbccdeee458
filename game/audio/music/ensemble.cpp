#include "game/audio/music/ensemble.hpp"

namespace hairpin::audio {
namespace {

/// A dotted eighth.
constexpr int kEchoTicks = kTicksPerBar * 3 / 16;
constexpr float kEchoFeedback = 0.45F;
/// A note ends this early, so that repeated notes are heard apart.
constexpr double kBreathTicks = 0.75;
/// By now the echo and the hall have died away, and needn't be worked out.
constexpr float kLongestTail = 6;
constexpr float kSpeakerHertz = 4200;

}  // namespace

Ensemble::Ensemble(const Score& score)
    : score_(score),
      echo_(static_cast<float>(kEchoTicks * score.tickSeconds()), kEchoFeedback),
      reverb_(score.hall),
      quietSeconds_(kLongestTail) {
    for (std::size_t index = 0; index < score.instruments.size(); ++index) {
        channels_[index].speaker.tune(kSpeakerHertz);
        channels_[index].lowCut.tune(score.instruments[index].lowCut);
    }
}

void Ensemble::advance(Playhead& playhead) {
    playhead.tick += kBlockSeconds / score_.tickSeconds();
    const std::vector<Note>& notes = playhead.section->notes;
    while (playhead.nextNote < notes.size() && notes[playhead.nextNote].tick < playhead.tick) {
        start(notes[playhead.nextNote++], playhead.gain);
    }
}

void Ensemble::start(const Note& note, Frame gain) {
    const Instrument& instrument = score_.instruments[note.instrument];
    const auto seconds = static_cast<float>((note.ticks - kBreathTicks) * score_.tickSeconds());
    Voice& spare = *std::min_element(voices_.begin(), voices_.end(),
                                     [](const Voice& a, const Voice& b) { return a.importance() < b.importance(); });
    spare = Voice(instrument, note.pitch, seconds, gain * note.velocity, ++notesPlayed_);
    if (instrument.pumps) pump_ = 1;
}

std::optional<Block> Ensemble::renderChannel(const Instrument& instrument, Channel& channel) {
    std::optional<Block> block;
    for (Voice& voice : voices_) {
        if (voice.plays(instrument)) voice.add(block ? *block : block.emplace());
    }
    if (!block) return block;
    if (instrument.drive > 0) {
        const float push = 1 + instrument.drive;
        for (Frame& frame : *block) frame = {saturate(frame.left * push), saturate(frame.right * push)};
        channel.speaker.run<&Filter<Frame>::lowPass>(*block);
    }
    channel.lowCut.run<&Filter<Frame>::highPass>(*block);
    return block;
}

Block Ensemble::render() {
    glide(ducking_, pump_, 0.005F);
    glide(pump_, 0, 0.11F);
    quietSeconds_ += kBlockSeconds;
    Block out{};
    Block toEcho{};
    Block toReverb{};
    for (std::size_t index = 0; index < score_.instruments.size(); ++index) {
        const Instrument& instrument = score_.instruments[index];
        Channel& channel = channels_[index];
        const float gainBefore = channel.gain;
        channel.gain = instrument.level * (1 - instrument.duck * ducking_);
        const std::optional<Block> block = renderChannel(instrument, channel);
        if (!block) continue;
        quietSeconds_ = 0;
        const Frame place = panned(instrument.pan);
        const auto send = [&](Block& bus, float share) {
            if (share > 0) addFaded(bus, *block, place * (share * gainBefore), place * (share * channel.gain));
        };
        send(out, 1);
        send(toEcho, instrument.echo);
        send(toReverb, instrument.reverb);
    }
    if (quietSeconds_ < kLongestTail) {
        echo_.add(out, toEcho);
        reverb_.add(out, toReverb);
    }
    return out;
}

}  // namespace hairpin::audio
