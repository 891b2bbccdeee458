#include "game/screens/replay_screen.hpp"

#include "game/input/menu_reader.hpp"
#include "game/input/pad_control.hpp"
#include "game/replay/playback.hpp"
#include "game/screens/race_presenter.hpp"
#include "game/screens/replay_scene.hpp"
#include "game/ui/timeline.hpp"

namespace hairpin::screens {
namespace {

constexpr std::array<double, 7> kPlaybackSpeeds{0.1, 0.25, 0.5, 1, 2, 4, 8};
constexpr int kRealTime = 3;
constexpr const char* kStockTopic = "replay-stock";
constexpr int kSeekTicks = sim::ticksIn(3);
constexpr int kPausedSeekTicks = sim::ticksIn(0.25);
constexpr int kScoutTicksPerFrame = 60;
constexpr double kTimelineSeconds = 5;
constexpr double kTimelineFadeSeconds = 0.3;
/// After a seek, the cars get this long to take up their lean and the camera its place.
constexpr double kSettlingSeconds = 0.25;

class ReplayScreen : public Screen {
public:
    ReplayScreen(App& app, replay::Replay replay, std::shared_ptr<const world::Scene> scene)
        : app_(app),
          scene_(std::move(scene)),
          playback_(std::move(replay), scene_->course),
          timeline_(playback_.replay()),
          car_(playback_.replay().firstPlayer()) {
        if (const auto& why = playback_.whyInexact())
            app.notices.show("replay-rules", "Showing the recorded positions, as " + *why);
        if (playback_.replay().stock() == false) {
            app.notices.show(kStockTopic, "Not stock: a car in this race is modified, or a player's own",
                             ui::Notices::Tone::Warning, ui::Notices::kUntilDismissed);
        }
        seek(0);
    }

    ~ReplayScreen() override { app_.notices.dismiss(kStockTopic); }

    void handle(const input::Event& event) override;
    void update(double seconds) override;
    void draw(gfx::DrawList& list) override;
    bool still() const override { return stopped() && idleSeconds_ > kTimelineSeconds; }

private:
    bool stopped() const { return paused_ || playback_.ended(); }
    void act(input::MenuKey key);
    void handleMouse(const input::Event& event);
    void seek(int tick);
    void follow(int car);
    void followNext(int places);

    App& app_;
    std::shared_ptr<const world::Scene> scene_;
    replay::Playback playback_;
    std::optional<RacePresenter> presenter_;

    ui::Timeline timeline_;
    input::MenuReader menu_;

    int car_;
    content::CameraKind camera_ = content::CameraKind::Television;
    int speed_ = kRealTime;
    bool paused_ = false;
    bool bare_ = false;  ///< nothing is drawn over the race

    bool dragging_ = false;
    std::optional<int> draggedTo_;  ///< the pointer moves many times a frame, and only the last needs a seek
    double idleSeconds_ = 0;
};

void ReplayScreen::seek(int tick) {
    playback_.seek(tick);
    // A new picture, as smoke and skid marks belong to the moment that was left.
    presenter_.emplace(app_, scene_, playback_.contest());
    follow(car_);
    presenter_->freeze(kSettlingSeconds);
}

void ReplayScreen::follow(int car) {
    car_ = car;
    presenter_->follow({car});
    // A single lap could only be compared with itself.
    if (playback_.contest().race().laps > 1) presenter_->hud().setBestLap(playback_.bestSplits(car));
    timeline_.follow(car);
}

void ReplayScreen::followNext(int places) {
    const std::span<const sim::Car> cars = playback_.contest().race().cars();
    const int count = static_cast<int>(cars.size());
    const int position = (cars[car_].position - 1 + places + count) % count + 1;
    for (int car = 0; car < count; ++car) {
        if (cars[car].position == position) follow(car);
    }
    app_.sound.play(audio::Cue::MenuMove);
}

void ReplayScreen::act(input::MenuKey key) {
    using enum input::MenuKey;
    idleSeconds_ = 0;
    if (key == Left || key == Right) {
        seek(playback_.tick() + (paused_ ? kPausedSeekTicks : kSeekTicks) * (key == Left ? -1 : 1));
    } else if (key == Up || key == Down) {
        speed_ = std::clamp(speed_ + (key == Up ? 1 : -1), 0, static_cast<int>(kPlaybackSpeeds.size()) - 1);
    } else if (key == Accept) {
        paused_ = !stopped();
        if (playback_.ended()) seek(0);
    } else {
        app_.sound.play(audio::Cue::MenuBack);
        app_.pop();
    }
}

void ReplayScreen::handleMouse(const input::Event& event) {
    using enum input::EventKind;
    if (event.kind == MouseDown) dragging_ = !bare_ && timeline_.holds({event.x, event.y});
    if (event.kind == MouseUp || event.kind == FocusLost) dragging_ = false;
    if (dragging_ && (event.kind == MouseDown || event.kind == MouseMove)) draggedTo_ = timeline_.tickAt(event.x);
}

void ReplayScreen::handle(const input::Event& event) {
    using input::Key;
    using enum input::EventKind;
    const auto pressed = [&](Key key, int button) {
        return event.pressed(key) || (event.kind == PadButtonDown && event.button == button);
    };
    // On some keyboards these two are in the places of A and D.
    const bool changesCar = event.pressed(Key::Q) || event.pressed(Key::E);
    const std::optional<input::MenuKey> key = changesCar ? std::nullopt : menu_.handle(event);
    const bool press = key || event.kind == KeyDown || event.kind == PadButtonDown;

    if (press || event.kind == MouseMove || event.kind == MouseDown) idleSeconds_ = 0;

    handleMouse(event);
    if (pressed(Key::Q, input::kPadLeftBumper)) followNext(-1);
    if (pressed(Key::E, input::kPadRightBumper)) followNext(1);
    if (pressed(Key::H, input::kPadY)) bare_ = !bare_;
    if (pressed(Key::M, input::kPadX)) app_.nextStation();
    if (pressed(Key::C, input::kPadRightStick)) {
        camera_ = nextCamera(camera_, content::kEveryCameraName.size());
        app_.announceCamera(camera_);
    }
    if (event.pressed(Key::Home)) seek(0);
    if (event.pressed(Key::End)) seek(playback_.replay().ticks);
    if (key) act(*key);
}

void ReplayScreen::update(double seconds) {
    idleSeconds_ += seconds;
    if (const auto key = menu_.update(seconds)) act(*key);
    if (draggedTo_) seek(*draggedTo_);
    draggedTo_.reset();
    playback_.scout(kScoutTicksPerFrame);
    if (stopped() || dragging_) return;

    presenter_->play(seconds * kPlaybackSpeeds[speed_], [this] { return playback_.step(); });
    if (playback_.ended()) idleSeconds_ = 0;
}

void ReplayScreen::draw(gfx::DrawList& list) {
    presenter_->showHud = !bare_;
    presenter_->views.front().camera = camera_;
    presenter_->draw(list);
    if (bare_) return;
    const double raised =
        stopped() ? 1 : road::ramp(idleSeconds_, kTimelineSeconds + kTimelineFadeSeconds, kTimelineSeconds);
    timeline_.draw(list, app_.text,
                   {.tick = playback_.tick(),
                    .speed = kPlaybackSpeeds[speed_],
                    .paused = stopped(),
                    .label = [this](std::string_view key, int button) { return app_.label(key, button); },
                    .raised = static_cast<float>(road::smoothstep(raised))});
}

}  // namespace

void watchReplay(App& app, replay::Replay replay, const std::filesystem::path& nearby) {
    road::Diagnostics diagnostics;
    const auto scene = sceneOfReplay(replay, diagnostics, nearby);
    watchReplayIn(app, std::move(replay), scene, diagnostics);
}

void watchReplayIn(App& app, replay::Replay replay, std::shared_ptr<const world::Scene> scene,
                   const road::Diagnostics& loading) {
    if (!loading.all().empty()) {
        app.notices.show("replay", "Replay: " + loading.all().back().message,
                         scene ? ui::Notices::Tone::Warning : ui::Notices::Tone::Error);
    }
    if (scene) app.push(std::make_unique<ReplayScreen>(app, std::move(replay), std::move(scene)));
}

}  // namespace hairpin::screens
