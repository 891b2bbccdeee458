#include "game/audio/sound.hpp"

#include <deque>
#include <mutex>

#include "game/audio/mixer.hpp"
#include "game/audio/music/library.hpp"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace hairpin::audio {
namespace {

/// What the game has asked for. The threads share nothing else, and hold its lock only to copy.
struct Orders {
    Volumes volumes;
    const Station* station = nullptr;
    std::optional<Soundscape> soundscape;
    std::array<Frame, kCueNames.size()> cueGains{};
};

/// Echoes and filters decay into denormal numbers, on which x86 is a hundred times slower.
class FlushDenormals {
#ifdef __SSE__
public:
    FlushDenormals() {
        _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    }
    ~FlushDenormals() {
        _mm_setcsr(before_);
    }

private:
    unsigned before_ = _mm_getcsr();
#endif
};

}  // namespace

struct Sound::State {
    Orders takeOrders() {
        const std::lock_guard lock(mutex);
        return std::exchange(orders, {orders.volumes, orders.station});
    }

    std::deque<Station> stations;  ///< a deque never moves them
    std::mutex mutex;
    Orders orders;

    Mixer mixer;
    Block block{};
    std::size_t used = kBlockFrames;
};

Sound::Sound() : state_(std::make_unique<State>()) {
    addStations(builtInStations());
}

Sound::~Sound() = default;

void Sound::setVolumes(const Volumes& volumes) {
    const std::lock_guard lock(state_->mutex);
    state_->orders.volumes = volumes;
}

Volumes Sound::volumes() const {
    const std::lock_guard lock(state_->mutex);
    return state_->orders.volumes;
}

void Sound::play(Cue cue, float gain, float pan) {
    const Frame gains = panned(pan) * gain;
    const std::lock_guard lock(state_->mutex);
    Frame& waiting = state_->orders.cueGains[static_cast<std::size_t>(cue)];
    if (gains.peak() > waiting.peak()) waiting = gains;
}

void Sound::hear(const Soundscape& soundscape) {
    const std::lock_guard lock(state_->mutex);
    state_->orders.soundscape = soundscape;
}

void Sound::addStations(std::vector<Station> stations) {
    for (Station& station : stations) {
        titles_.push_back(station.title);
        state_->stations.push_back(std::move(station));
    }
    tune(wanted_);
}

void Sound::tune(std::optional<int> station) {
    wanted_ = station;
    const std::lock_guard lock(state_->mutex);
    state_->orders.station = tuned() ? &state_->stations[*tuned()] : nullptr;
}

void Sound::next() {
    const int following = tuned().value_or(-1) + 1;
    tune(following < std::ssize(titles_) ? std::optional(following) : std::nullopt);
}

std::optional<int> Sound::tuned() const {
    return wanted_ && *wanted_ >= 0 && *wanted_ < std::ssize(titles_) ? wanted_ : std::nullopt;
}

std::string_view Sound::nowPlaying() const {
    return tuned() ? titles_[*tuned()] : std::string_view();
}

void Sound::render(std::span<Frame> frames) {
    [[maybe_unused]] const FlushDenormals flush;
    State& state = *state_;
    const Orders orders = state.takeOrders();
    if (orders.soundscape) state.mixer.hear(*orders.soundscape);
    for (std::size_t cue = 0; cue < orders.cueGains.size(); ++cue) {
        if (orders.cueGains[cue].peak() > 0) state.mixer.play(static_cast<Cue>(cue), orders.cueGains[cue]);
    }
    for (Frame& frame : frames) {
        if (state.used == kBlockFrames) {
            state.block = state.mixer.render(orders.volumes, orders.station);
            state.used = 0;
        }
        frame = state.block[state.used++];
    }
}

}  // namespace hairpin::audio
