#include "game/audio/music/station.hpp"

#include "game/audio/music/ensemble.hpp"

namespace hairpin::audio {
namespace {

/// Leaves room in the mix for the race.
constexpr float kScoreGain = 0.66F;

/// The band plays on from the last section into the first, so notes and echoes ring across the join.
class Sequencer : public MusicStream {
public:
    explicit Sequencer(std::shared_ptr<const Score> score)
        : score_(std::move(score)), band_(*score_), playhead_{&score_->sections[score_->order.front()]} {}

    Block render() override {
        if (playhead_.over()) {
            place_ = (place_ + 1) % score_->order.size();
            playhead_ = {.section = &score_->sections[score_->order[place_]],
                         .tick = playhead_.tick - playhead_.section->ticks};
        }
        band_.advance(playhead_);
        Block block = band_.render();
        for (Frame& frame : block) frame = frame * kScoreGain;
        return block;
    }

private:
    std::shared_ptr<const Score> score_;
    Ensemble band_;
    Playhead playhead_;
    std::size_t place_ = 0;
};

}  // namespace

Station stationOf(Score score) {
    auto shared = std::make_shared<const Score>(std::move(score));
    return {shared->title, [shared] { return std::make_unique<Sequencer>(shared); }, shared->themes};
}

}  // namespace hairpin::audio
