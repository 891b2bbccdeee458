#include "game/audio/sound.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "game/audio/mixer.hpp"
#include "game/audio/music/library.hpp"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace hairpin::audio {
namespace {

// Stored settings number the player's own stations from 3, so the game's later pieces count down from -3 instead.
constexpr int kFirstOwnSetting = 3;
constexpr int kFollowSetting = 0;
constexpr int kOffSetting = -1;
constexpr int kFirstPieceSetting = -2;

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
    builtInCount_ = static_cast<int>(titles_.size());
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
    orderStation();
}

void Sound::orderStation() {
    const std::lock_guard lock(state_->mutex);
    state_->orders.station = tuned() ? &state_->stations[*tuned()] : nullptr;
}

void Sound::tune(std::optional<int> station) {
    followsThemes_ = false;
    wanted_ = station;
    orderStation();
}

void Sound::followThemes() {
    tune(themeStation_);
    followsThemes_ = true;
}

void Sound::enterTheme(std::string_view theme) {
    // The last to claim it wins, so that a player's score can replace the game's.
    for (int index = 0; index < std::ssize(titles_); ++index) {
        if (std::ranges::count(state_->stations[index].themes, theme) > 0) themeStation_ = index;
    }
    if (followsThemes_) followThemes();
}

void Sound::turnDial(int direction) {
    constexpr int kOffNotch = 0;
    constexpr int kFollowNotch = 1;
    constexpr int kFirstStationNotch = 2;
    const int notches = kFirstStationNotch + static_cast<int>(titles_.size());
    int notch = tuned() ? kFirstStationNotch + *tuned() : kOffNotch;
    if (followsThemes_) notch = kFollowNotch;
    notch = (notch + direction + notches) % notches;
    if (notch == kFollowNotch) return followThemes();
    tune(notch == kOffNotch ? std::nullopt : std::optional(notch - kFirstStationNotch));
}

void Sound::next() {
    const std::optional<int> before = tuned();
    turnDial(1);
    if (tuned() == before) turnDial(1);
}

int Sound::setting() const {
    if (followsThemes_) return kFollowSetting;
    if (!wanted_) return kOffSetting;
    if (*wanted_ == 0) return kFirstPieceSetting;
    if (*wanted_ >= builtInCount_) return *wanted_ - builtInCount_ + kFirstOwnSetting;
    return *wanted_ < kFirstOwnSetting ? *wanted_ : -*wanted_;
}

void Sound::applySetting(int setting) {
    if (setting == kFollowSetting) return followThemes();
    if (setting == kOffSetting) return tune(std::nullopt);
    if (setting == kFirstPieceSetting) return tune(0);
    tune(setting >= kFirstOwnSetting ? setting - kFirstOwnSetting + builtInCount_ : std::abs(setting));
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
