#include "game/screens/race_presenter.hpp"

#include <cassert>
#include <utility>

#include "game/ui/name_tags.hpp"
#include "game/ui/standings.hpp"

namespace hairpin::screens {
namespace {

/// A part of the screen is small, so its HUD is drawn larger for its size.
constexpr float kSplitHudMagnify = 1.22F;

/// Two players are one above the other, which keeps the width that the road needs; more take a quarter each.
gfx::Rect viewportOf(std::size_t view, std::size_t views, gfx::Rect whole) {
    const auto cut = [](float size, std::size_t part, std::size_t parts) {
        return std::round(size * static_cast<float>(part) / static_cast<float>(parts));
    };
    const std::size_t columns = views > 2 ? 2 : 1;
    const std::size_t rows = views > 1 ? 2 : 1;
    const float left = cut(whole.width, view % columns, columns);
    const float top = cut(whole.height, view / columns, rows);
    return {left, top, cut(whole.width, view % columns + 1, columns) - left,
            cut(whole.height, view / columns + 1, rows) - top};
}

/// A mode may have laid items of its own.
std::shared_ptr<const world::Scene> withItemsOf(const modes::Contest& contest,
                                                std::shared_ptr<const world::Scene> scene) {
    if (contest.config().traits().layItems == nullptr || scene->course->isTour) return scene;
    auto laid = std::make_shared<world::Scene>(*scene);
    laid->level = contest.course()->firstLevel();
    return laid;
}

void drawDividers(gfx::DrawList& list, std::size_t views) {
    const gfx::Rect whole = list.bounds();
    const float thickness = std::max(2.0F, whole.height / 180);
    list.setClip(whole);
    if (views > 1) list.rect({0, (whole.height - thickness) / 2, whole.width, thickness}, ui::kInk);
    if (views > 2) list.rect({(whole.width - thickness) / 2, 0, thickness, whole.height}, ui::kInk);
}

}  // namespace

RacePresenter::RacePresenter(App& app, std::shared_ptr<const world::Scene> scene, const modes::Contest& contest,
                             Showing showing)
    : showHud(showing != Showing::Backdrop),
      app_(app),
      scene_(withItemsOf(contest, std::move(scene))),
      contest_(contest),
      calm_(showing == Showing::Backdrop),
      animator_(app.garage, contest.config(), contest.race()) {
    if (showing == Showing::Played) {
        sound_.emplace(app.sound, contest.config(), scene_->theme->weather);
        app.sound.enterTheme(scene_->theme->name);
    }
    const std::vector<int>& players = contest.players();
    follow(players.empty() || players.size() > painters_.size() ? std::vector{contest.race().carCount - 1} : players);
    freeze();
}

void RacePresenter::follow(const std::vector<int>& cars) {
    assert(!cars.empty() && cars.size() <= painters_.size());
    followed_ = cars;
    huds_.clear();
    for (const int car : followed_) huds_.emplace_back(contest_, car);
}

void RacePresenter::changeScene(std::shared_ptr<const world::Scene> scene) {
    scene_ = withItemsOf(contest_, std::move(scene));
    follow(followed_);
    freeze();
}

void RacePresenter::noteTick() {
    const std::uint32_t knockers = animator_.noteEvents(scene(), contest_.race());
    for (ui::Hud& each : huds_) each.noteEvents(contest_.race());
    if (!sound_) return;
    sound_->noteEvents(contest_.race(), contest_.road(), followed_);
    if (std::ranges::any_of(followed_, [=](int car) { return (knockers >> car & 1U) != 0; }))
        app_.sound.play(audio::Cue::Clatter);
    soundTheClock();
}

void RacePresenter::soundTheClock() {
    const double left = contest_.tally().timeLeft;
    const bool secondGone = std::ceil(left) < std::ceil(std::exchange(timeLeft_, left));
    if (secondGone && left <= modes::Tally::kLowSeconds)
        app_.sound.play(left > 0 ? audio::Cue::TimeLow : audio::Cue::TimeUp);
}

void RacePresenter::present(double seconds, double blend) {
    animate(seconds, blend);
    if (!sound_) return;
    sound_->setWeather(scene().themes.at(contest_.race().carSlots[followed_.front()].distance).weather);
    sound_->update(contest_.race(), contest_.road(), followed_);
}

void RacePresenter::freeze(double settling) {
    animate(settling, 1);
}

void RacePresenter::animate(double seconds, double blend) {
    blend_ = blend;
    if (const std::optional<std::size_t> other = contest_.otherRoute()) scene_->prepareRoute(*other, contest_.route());
    animator_.update(scene(), {contest_.previous(), contest_.race(), blend}, seconds);
    for (ui::Hud& each : huds_) each.update(seconds);
}

void RacePresenter::drawView(gfx::DrawList& list, std::size_t view, int& objects) {
    const gfx::Rect viewport = viewportOf(view, followed_.size(), list.bounds());
    constexpr double kPostHeight = 1.8;
    constexpr double kPostHalfView = 3.4;
    const world::Vehicle& car = animator_.actors().vehicles[followed_[view]];
    const world::Viewpoint viewpoint =
        views[view].post ? world::watchFrom(scene(), *views[view].post, kPostHeight, kPostHalfView, followed_[view],
                                            {car.distance, car.offset}, animator_.options)
                         : animator_.viewpointOf(scene(), followed_[view], views[view].camera, views[view].lookingBack);
    objects += painters_[view].paint(list, viewport, scene(), viewpoint, animator_.actors());
    if (!showHud) return;
    ui::Canvas canvas(list, app_.text, viewport, followed_.size() > 1 ? kSplitHudMagnify : 1);
    drawNameTags(canvas, contest_, followed_[view], painters_[view], animator_.actors().vehicles);
    canvas.flush();
    huds_[view].miles = app_.profile.settings.miles;
    huds_[view].draw(canvas, contest_.race());
}

int RacePresenter::draw(gfx::DrawList& list) {
    const save::Settings& settings = app_.profile.settings;
    animator_.options = {settings.shake && !calm_, settings.flashes && !calm_,
                         static_cast<double>(app_.thrift.drawDistance(settings.drawDistance)), settings.cameraSway};
    app_.raceDrawn = true;
    int objects = 0;
    for (std::size_t view = 0; view < followed_.size(); ++view) drawView(list, view, objects);
    if (followed_.size() == 3) {
        ui::Canvas canvas(list, app_.text, viewportOf(3, 3, list.bounds()));
        canvas.rect({0, 0, canvas.width(), canvas.height()}, shaded(ui::kInk, 0.08F), ui::kInk);
        if (showHud) drawStandings(canvas, {60, 30, canvas.width() - 120, canvas.height() - 60}, contest_, 8);
    }
    drawDividers(list, followed_.size());
    return objects;
}

}  // namespace hairpin::screens
