#include "game/audio/race/engine_synth.hpp"

#include "road/math/scalar.hpp"

namespace hairpin::audio {
namespace {

/// Each cylinder is a little stronger or weaker, earlier or later, than the next. The pattern repeats every two
/// revolutions, which puts the growl under the note.
constexpr std::array<float, content::kMostCylinders> kStrengthPattern{
    0.9F, -0.6F, 0.5F, -0.2F, -0.9F, 0.7F, -0.7F, 0.3F, 0.8F, -0.4F, 0.2F, -0.6F, 0.6F, -0.8F, 0.4F, -0.1F};
constexpr std::array<float, content::kMostCylinders> kLatenessPattern{0.0F, 0.9F, 0.2F, 0.6F, 1.0F, 0.1F, 0.8F, 0.3F,
                                                                      0.1F, 0.7F, 0.4F, 1.0F, 0.0F, 0.5F, 0.9F, 0.2F};

/// Shares of the time between firings.
constexpr float kPulseWidth = 0.7F;
constexpr float kMostLateness = 1 - kPulseWidth;
constexpr float kMeanPulse = 0.285F;

/// There and back, in hot gas.
constexpr float kFramesPerMetre = 2.0F * kSampleRate / 480;
/// An open end reflects a wave upside down.
constexpr float kReflection = -0.42F;

constexpr float kUpshiftSeconds = 0.085F;
constexpr float kLimiterRevs = 0.995F;

}  // namespace

EngineSynth::EngineSynth(std::uint32_t seed)
    : noise_(seed), pipe_(static_cast<int>(content::kLongestPipe * kFramesPerMetre) + 1) {
    bodyFilter_.tune(170, 1.1F);
    popFilter_.tune(1100, 1.2F);
    hissFilter_.tune(4200, 1.5F);
}

void EngineSynth::jumpTo(const EngineSound& sound) {
    revs_ = sound.revs;
    load_ = sound.load;
    doppler_ = sound.doppler;
    gear_ = sound.gear;
    heat_ = pressure_ = 0;
}

void EngineSynth::follow(const EngineSound& sound) {
    if (sound.gear > gear_) {
        cutSeconds_ = kUpshiftSeconds;
        pop_ = sound.voice.crackle * load_;
    }
    if (sound.gear < gear_) blipSeconds_ = 0.11F;
    gear_ = sound.gear;
    if (revs_ > kLimiterRevs && cutSeconds_ < -0.04F) cutSeconds_ = 0.03F;
    cutSeconds_ -= kBlockSeconds;
    blipSeconds_ -= kBlockSeconds;

    const float load = cutSeconds_ > 0 ? 0 : blipSeconds_ > 0 ? std::max(sound.load, 0.8F) : sound.load;
    glide(load_, load, cutSeconds_ > 0 ? 0.01F : 0.035F);
    // In first gear the clutch may be out, and the flywheel takes its time.
    glide(revs_, sound.revs, gear_ == 1 ? 0.13F : 0.045F);
    glide(doppler_, sound.doppler, 0.03F);
    glide(heat_, load_, load_ > heat_ ? 0.3F : 1.1F);
    glide(wander_, noise_.next(), 0.06F);
}

void EngineSynth::fire(const content::EngineVoice& voice) {
    cylinder_ = (cylinder_ + 1) % voice.cylinders;
    const float scatter = road::mix(0.3F, 0.12F, load_);
    strength_ = 1 + 0.75F * voice.roughness * kStrengthPattern[cylinder_] + scatter * noise_.next();
    lateness_ = kMostLateness * voice.roughness * kLatenessPattern[cylinder_];
}

float EngineSynth::nextPulse(const content::EngineVoice& voice, float step) {
    if (turn(phase_, step)) fire(voice);
    // The valve opens quickly and the pressure tails off. The factor makes the peak 1.
    const float open = std::clamp((phase_ - lateness_) * (1 / kPulseWidth), 0.0F, 1.0F);
    const float closing = (1 - open) * (1 - open);
    return 12.2F * open * closing * closing * strength_;
}

void EngineSynth::addPop(Block& block) {
    for (Frame& frame : block) {
        const float bang = 0.38F * saturate(9 * pop_ * popFilter_.lowPass(noise_.next()));
        frame += {bang, bang};
        pop_ *= 0.9975F;
    }
}

void EngineSynth::addTurbo(Block& block, float amount) {
    const float wanted = load_ * road::ramp(revs_, 0.3F, 0.85F);
    glide(pressure_, wanted, wanted > pressure_ ? 0.45F : 0.16F);
    const float hiss = 0.5F * amount * std::max(0.0F, pressure_ - wanted - 0.1F);
    const float whistle = 0.012F * amount * pressure_;
    const float step = (1800 + 3600 * pressure_ * revs_) * doppler_ * kSampleSeconds;
    for (Frame& frame : block) {
        turn(whistlePhase_, step);
        const float sample = whistle * sineOf(whistlePhase_) + hiss * hissFilter_.bandPass(noise_.next());
        frame += {sample, sample};
    }
}

Block EngineSynth::render(const EngineSound& sound) {
    const content::EngineVoice& voice = sound.voice;
    follow(sound);
    const float popsPerSecond = 22 * voice.crackle * std::max(0.0F, heat_ - load_ - 0.15F) * revs_;
    if (noise_.chance(popsPerSecond * kBlockSeconds)) pop_ = 0.7F + 0.4F * noise_.next();

    // A four-stroke cylinder fires every second revolution.
    const float firingHertz = voice.redline * revs_ / 120 * static_cast<float>(voice.cylinders);
    const float step = firingHertz * doppler_ * (1 + 0.06F * wander_) * kSampleSeconds;
    const float rasp = voice.rasp * road::mix(1.0F, 3.0F, load_);
    const float drive = road::mix(0.8F, 2.0F + voice.rasp, load_);
    const auto pipeFrames = static_cast<int>(voice.pipe * kFramesPerMetre);
    raspFilter_.tune((1100 + 1700 * revs_) * doppler_, 0.9F);
    throat_.tune((500 + 500 * revs_) / std::sqrt(voice.pipe) * doppler_, 2);
    muffler_.tune((450 + 1100 * revs_ + (900 + 2400 * revs_) * load_) * doppler_);

    const float shake = 3.4F * std::sqrt(voice.roughness);
    glide(level_, road::mix(0.13F, 0.21F, revs_) * road::mix(0.8F, 1.0F, load_), 0.01F);

    // Several short passes: the processor overlaps the samples of a short loop, and cannot those of a long one.
    std::array<float, kBlockFrames> samples{};
    std::array<float, kBlockFrames> rocking{};
    for (int i = 0; i < kBlockFrames; ++i) {
        samples[i] = nextPulse(voice, step);
        // The cylinders rock the block to and fro, which is felt below the note.
        rocking[i] = shake * bodyFilter_.bandPass(samples[i] * kStrengthPattern[cylinder_]);
    }
    for (float& sample : samples) {
        reflected_ += (pipe_.ago(pipeFrames) - reflected_) * 0.35F;
        sample = sample * (1 + rasp * raspFilter_.bandPass(noise_.next())) - kMeanPulse + reflected_ * kReflection;
        pipe_.push(sample);
        sample = 0.7F * (sample + throat_.bandPass(sample));
    }
    for (int i = 0; i < kBlockFrames; ++i) samples[i] = saturate((samples[i] + rocking[i]) * drive);
    Block block;
    for (int i = 0; i < kBlockFrames; ++i) {
        offset_ += (samples[i] - offset_) * 0.004F;
        const float sample = level_ * muffler_.lowPass(samples[i] - offset_);
        block[i] = {sample, sample};
    }
    if (pop_ > 0.001F) addPop(block);
    if (voice.turbo > 0) addTurbo(block, voice.turbo);
    return block;
}

}  // namespace hairpin::audio
