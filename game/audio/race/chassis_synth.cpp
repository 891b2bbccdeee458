#include "game/audio/race/chassis_synth.hpp"

#include "road/math/scalar.hpp"

namespace hairpin::audio {
namespace {

constexpr Frame kBothEars{1, 1};
constexpr float kFastSpeed = 80;
constexpr float kKerbRidgeMetres = 1.3F;
/// How far to its side a kerb or a wall is heard.
constexpr float kSidePan = 0.65F;

/// 0 at a standstill, and 1 from a jog.
float moving(const ChassisSound& sound) {
    return road::ramp(sound.speed, 0.0F, 12.0F);
}

}  // namespace

void ChassisSynth::addAir(Block& out, const ChassisSound& sound) {
    const float pace = sound.speed / kFastSpeed;
    // Behind another car the rush drops away, and its wake thumps instead.
    const float wind = 0.26F * pace * pace * (1 + 0.25F * gust_) * (1 - 0.6F * sound.slipstream);
    wind_.add(out, noise_, kBothEars * wind, {450 + 800 * pace + 120 * gust_, 0.6F});
    buffet_.add(out, noise_, kBothEars * (0.9F * sound.slipstream * (1 + 0.6F * flutter_)),
                {240 + 260 * sound.slipstream, 2.5F});
    flame_.add(out, noise_, kBothEars * (1.3F * sound.boost * (1 + 0.4F * flutter_)), {130, 0.8F});
    jet_.add(out, noise_, kBothEars * (0.3F * sound.boost), {1200 + 1600 * pace, 2});
}

void ChassisSynth::addGround(Block& out, const ChassisSound& sound) {
    const float pace = sound.speed / kFastSpeed;
    const float gravel = sound.gravel * moving(sound);
    const float grass = sound.grass * moving(sound);
    roll_.add(out, noise_, kBothEars * (0.35F * pace), {110 + 160 * pace});
    stones_.add(out, noise_, kBothEars * (0.5F * gravel + 0.25F * grass), {2100, 0.8F, 40 + 4 * sound.speed});
    blades_.add(out, noise_, kBothEars * (0.22F * grass * (1 + 0.4F * flutter_)), {900 + 900 * pace, 0.5F});
    bumps_.add(out, noise_, kBothEars * (2.5F * gravel + 4 * grass), {110, 1.2F, 15 + sound.speed});
    spray_.add(out, noise_, kBothEars * (0.09F * sound.spray * pace), {4800});
}

void ChassisSynth::addSqueal(Block& out, const ChassisSound& sound) {
    scrub_.add(out, noise_, kBothEars * (0.3F * sound.squeal), {1500, 2});
    if (sound.squeal == 0 && squealFader_.silent()) return;
    // Two tyres stick and slip, each at its own unsteady rate.
    const float hertz = 760 + 220 * sound.squeal + 1.2F * sound.speed;
    const std::array steps{hertz * (1 + 0.03F * flutter_) * kSampleSeconds,
                           hertz * (1.19F + 0.03F * gust_ - 0.025F * flutter_) * kSampleSeconds};
    Block block;
    for (Frame& frame : block) {
        const auto tyre = [&](int index) {
            turn(squealPhases_[index], steps[index] * (1 + 0.25F * noise_.next()));
            const float wave = sineOf(squealPhases_[index]);
            return wave * (0.4F + wave * wave) + 0.7F * (wave * wave - 0.5F);
        };
        const Frame tyres{tyre(0), tyre(1)};
        frame = tyres + Frame{tyres.right, tyres.left} * 0.5F;
    }
    squealFader_.add(out, block, 0.12F * sound.squeal * (1 + 0.3F * flutter_), 0.04F);
}

void ChassisSynth::addKerb(Block& out, const ChassisSound& sound) {
    if (sound.kerb == 0 && kerbFader_.silent()) return;
    kerbBody_.tune(150, 3);
    Block block;
    for (Frame& frame : block) {
        turn(kerbPhase_, sound.speed / kKerbRidgeMetres * kSampleSeconds);
        const float ridge = std::max(0.0F, 1 - 4 * kerbPhase_);
        const float sample = saturate(4 * kerbBody_.bandPass(ridge)) + 0.12F * ridge * noise_.next();
        frame = {sample, sample};
    }
    kerbFader_.add(out, block, panned(kSidePan * sound.side) * (0.22F * sound.kerb * moving(sound)), 0.015F);
}

void ChassisSynth::addScrape(Block& out, const ChassisSound& sound) {
    const Frame gain = panned(kSidePan * sound.side) * (sound.scrape * moving(sound));
    grind_.add(out, noise_, gain * 1.3F, {520, 1.5F, 120 + 3 * sound.speed});
    shriek_.add(out, noise_, gain * 1.5F, {2300 + 8 * sound.speed + 160 * flutter_, 18});
    sparks_.add(out, noise_, gain * 0.3F, {6000, 1, 90});
}

Block ChassisSynth::render(const ChassisSound& sound) {
    glide(gust_, 20 * noise_.next(), 0.5F);
    glide(flutter_, 5 * noise_.next(), 0.03F);
    Block out{};
    addAir(out, sound);
    addGround(out, sound);
    addSqueal(out, sound);
    addKerb(out, sound);
    addScrape(out, sound);
    return out;
}

}  // namespace hairpin::audio
