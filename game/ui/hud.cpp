#include "game/ui/hud.hpp"

#include "game/ui/medal.hpp"
#include "game/ui/rev_counter.hpp"
#include "game/ui/rival_hud.hpp"
#include "game/ui/route_map.hpp"

namespace hairpin::ui {
namespace {

using gfx::Align;
using sim::EventKind;

constexpr float kMargin = 28;
constexpr double kSplitShownSeconds = 3.5;
constexpr double kAnnouncementSeconds = 1.7;
constexpr double kCountSeconds = 0.9;
constexpr double kNeedleLag = 0.07;

}  // namespace

Hud::Hud(const modes::Contest& contest, int car)
    : road_(&contest.road()),
      contest_(&contest),
      car_(car),
      minimap_(*road_),
      corners_(*road_),
      places_(contest.level()),
      splits_(road_->checkpoints.size() + 1) {
    bestSplits_.reserve(splits_.size());
}

void Hud::setBestLap(std::vector<double> splits) {
    if (splits.size() == splits_.size()) bestSplits_ = std::move(splits);
}

void Hud::setAuthorLap(std::vector<double> splits, bool raced) {
    if (splits.size() == splits_.size()) authorSplits_ = std::move(splits);
    racesAuthor_ = raced;
}

bool Hud::authorBeaten() const {
    return !authorSplits_.empty() && !bestSplits_.empty() && bestSplits_.back() < authorSplits_.back();
}

void Hud::announce(std::string_view words, gfx::Color color) {
    if (words == announcement_.view() && announcementAge_ < announcementLife_) return;
    announcement_ = Label("{}", words);
    announcementColor_ = color;
    announcementAge_ = 0;
    announcementLife_ = kAnnouncementSeconds;
}

void Hud::countDown(std::string_view word, gfx::Color color) {
    announce(word, color);
    announcementLife_ = kCountSeconds;
}

void Hud::noteEvents(const sim::Race& race) {
    followRoute();
    for (const sim::Event& event : race.events()) {
        if (event.kind == EventKind::Countdown) countDown(Label("{:.0f}", event.value), gfx::kWhite);
        if (event.kind == EventKind::Go) countDown("GO!", kGood);
        if (event.car != car_) continue;
        feats_.note(event, *road_);
        if (event.kind == EventKind::Checkpoint || event.kind == EventKind::Lap) noteSplit(event, race);
        if (event.kind == EventKind::Finish) announce("FINISH");
        if (event.kind == EventKind::Rescue) announce("BACK ON THE ROAD", gfx::kWhite);
    }
    const modes::Tally& tally = contest_->tally();
    tally_.note(tally);
    if (tally.secondsGained > 0) announce(Label("TIME +{:.0f}", tally.secondsGained), kGood);
    if (tally.over) {
        announce(tally.won ? "YOU WIN!" : traits().overWords, tally.won ? kAccent : kHot);
    } else if (tally.justOut >= 0) {
        announce(Label("{} is out", contest_->config().grid[tally.justOut].name), gfx::kWhite);
    } else if (traits().clock && tally.timeLeft == 0 && !race.carSlots[car_].finished) {
        announce("OUT OF TIME", kHot);
    }
}

void Hud::noteSplit(const sim::Event& event, const sim::Race& race) {
    const bool endsLap = event.kind == EventKind::Lap;
    const std::size_t slot = endsLap ? splits_.size() - 1 : event.index;
    splits_[slot] = event.value;
    splitTime_ = clockLabel(event.value);
    const bool authorAhead = !authorSplits_.empty() && !authorBeaten();
    const std::vector<double>& rival = authorAhead && racesAuthor_ ? authorSplits_ : bestSplits_;
    splitGap_ = rival.empty() ? std::nullopt : std::optional(event.value - rival[slot]);
    splitSeconds_ = kSplitShownSeconds;
    if (!endsLap) return;

    if (contest_->lapCounts(car_, event.index) && (bestSplits_.empty() || event.value < bestSplits_.back())) {
        if (!bestSplits_.empty()) announce("BEST LAP", kGood);
        bestSplits_ = splits_;
    }

    if (event.index + 2 == race.laps) announce("FINAL LAP");
    if (par && authorAhead && authorBeaten()) announce("AUTHOR MEDAL", kAuthorLook.color);
}

void Hud::followRoute() {
    if (road_ == &contest_->road()) return;
    road_ = &contest_->road();
    corners_ = CornerGuide(*road_);
    places_ = PlaceHud(contest_->level());
    splits_.resize(road_->checkpoints.size() + 1);
}

void Hud::update(double seconds) {
    tally_.update(seconds);
    feats_.update(seconds);
    splitSeconds_ -= seconds;
    announcementAge_ += seconds;
    frameSeconds_ += seconds;
}

void Hud::draw(Canvas& canvas, const sim::Race& race) {
    followRoute();
    const sim::Car& car = race.carSlots[car_];
    sim::EngineState engine = sim::engineState(car, !race.started());
    revs_ = engine.revs = road::mix(engine.revs, revs_.value_or(engine.revs), std::exp(-frameSeconds_ / kNeedleLag));
    frameSeconds_ = 0;

    drawStanding(canvas, race);
    drawTimes(canvas, race);
    if (contest_->course()->isTour) {
        drawTour(canvas, car);
    } else {
        drawMap(canvas, race);
    }
    drawRevCounter(canvas, {canvas.width() - kMargin - 94, canvas.height() - kMargin - 96}, car, engine, miles);
    if (race.started() && !car.finished && road_->forkAt(car.distance) == nullptr)
        corners_.draw(canvas, {canvas.width() / 2, traits().clock || traits().lead ? 142.0F : 104.0F}, car);
    places_.draw(canvas, race, car);
    feats_.draw(canvas, race, car);
    if (race.started() && !car.finished) drawChasers(canvas, *contest_, race, car_);
    drawAnnouncement(canvas);
}

void Hud::drawStanding(Canvas& canvas, const sim::Race& race) const {
    const sim::Car& car = race.carSlots[car_];
    float top = kMargin - 4;
    if (traits().clock) drawClock(canvas, contest_->tally());
    if (traits().lead) drawLead(canvas, *contest_);
    if (traits().clock && traits().rivals && !contest_->playersFinished()) drawDanger(canvas, *contest_, car_);
    if (traits().verdict == modes::Verdict::Score)
        top = tally_.draw(canvas, contest_->tally(), traits().counted, kMargin, top);
    if (race.carCount > 1) {
        canvas.slab({-20, top, 250, 72}, kPanel, faded(kPanel, 0));
        const float end =
            kMargin + canvas.text(Label("{}", car.position), {kMargin, top + 62}, {.size = 74, .color = kAccent});
        canvas.text(ordinalSuffix(car.position), {end + 6, top + 30}, {.size = 28, .color = kAccent});
        canvas.text(
            Label("/{}", std::max(car.position, race.carCount - static_cast<int>(contest_->tally().out.count()))),
            {end + 3, top + 62}, {.size = 28});
        top += 78;
    }
    canvas.slab({-20, top, 250, 50}, kPanel, faded(kPanel, 0));
    const float end =
        kMargin + canvas.text(road_->closed ? "LAP" : "STAGE", {kMargin, top + 40}, {.size = 22, .color = kMuted});
    const Label progress = !road_->forks.empty()
                               ? Label("{}/{}", road_->stageAt(car.distance) + 1, road_->forks.size() + 1)
                           : road_->closed ? Label("{}/{}", std::min(car.lap + 1, race.laps), race.laps)
                                           : Label("{:.0f}%", 100 * road::ramp(car.distance, 0.0, road_->length()));
    canvas.text(progress, {end + 10, top + 40}, {.size = 42});
    if (race.started() && !car.finished) drawGaps(canvas, {kMargin, top + 56}, *contest_, race, car_);
}

void Hud::drawTimes(Canvas& canvas, const sim::Race& race) const {
    const sim::Car& car = race.carSlots[car_];
    const float right = canvas.width() - kMargin;
    float top = kMargin - 4;
    const auto row = [&](std::string_view caption, std::string_view value, float size, gfx::Color color) {
        const float height = 0.7F * size + 16;
        const float baseline = top + height - 8;
        canvas.slab({canvas.width() - 300, top, 320, height}, faded(kPanel, 0), kPanel);
        const float width =
            canvas.text(value, {right, baseline}, {.size = size, .color = color, .align = Align::Right});
        canvas.text(caption, {right - width - 10, baseline}, {.size = 18, .color = kMuted, .align = Align::Right});
        top += height + 5;
    };
    const double now = contest_->tally().over ? contest_->tally().overAt : race.time();
    const double lapTime = car.finished ? car.lapTime(car.lap - 1) : now - car.lapStart(car.lap);
    const bool counts = contest_->lapCounts(car_, std::min(car.lap, race.laps - 1));
    row(counts ? "" : "NO RECORD", clockLabel(lapTime), 52, counts ? gfx::kWhite : kMuted);
    if (!bestSplits_.empty()) row("BEST", clockLabel(bestSplits_.back()), 26, kAccent);
    if (!authorSplits_.empty()) {
        row(authorBeaten() ? "AUTHOR BEATEN" : kAuthorLook.name, clockLabel(authorSplits_.back()), 26,
            kAuthorLook.color);
    }
    if (par) {
        const modes::Medal won = par->medalFor(bestSplits_.empty() ? 0 : bestSplits_.back());
        const auto next =
            static_cast<modes::Medal>(std::min(static_cast<int>(won) + 1, static_cast<int>(modes::Medal::Gold)));
        row(medalLook(next).name, clockLabel(par->timeFor(next)), 26, medalLook(next).color);
    }
    if (car.lap > 0 && !car.finished) row("LAST", clockLabel(car.lapTime(car.lap - 1)), 26, gfx::kWhite);
    if (splitSeconds_ <= 0) return;
    if (splitGap_) {
        row("SPLIT", gapLabel(*splitGap_), 36, *splitGap_ < 0 ? kGood : kHot);
    } else {
        row("SPLIT", splitTime_, 26, kCool);
    }
}

void Hud::drawTour(Canvas& canvas, const sim::Car& car) const {
    const content::Course& tour = *contest_->course();
    const content::CourseRoute& route = tour.routes[contest_->route()];
    const std::size_t stage = road_->stageAt(car.distance);
    const road::Fork* fork = road_->forkAt(car.distance);
    const double along = fork != nullptr ? road::ramp(car.distance, fork->nose, fork->end()) : 0;
    drawRouteMap(canvas, {kMargin + 14, canvas.height() - kMargin - 160, 170, 120}, tour, route,
                 static_cast<float>(static_cast<double>(stage) + along));
    canvas.text(tour.stages[route.stages[stage]].level->track.name, {kMargin + 99, canvas.height() - kMargin},
                {.size = 22, .align = Align::Centre, .maxWidth = 240});
    drawForkChoice(canvas, tour, route, car.distance, car.offset);
}

void Hud::drawMap(Canvas& canvas, const sim::Race& race) {
    const gfx::Rect box{kMargin + 4, canvas.height() - kMargin - 160, 190, 156};
    minimap_.draw(canvas, box);
    const auto dot = [&](int car, float radius, gfx::Color rim) {
        const gfx::Point at = minimap_.pointAt(race.carSlots[car].distance, box);
        if (rim != kInk) canvas.disc(at, radius + 4, kInk);
        canvas.disc(at, radius + 2, rim);
        canvas.disc(at, radius, gfx::rgb(contest_->config().grid[car].paint));
    };
    for (int car = 0; car < race.carCount; ++car) {
        if (car != car_) dot(car, 3, kInk);
    }
    dot(car_, 5.5F, gfx::kWhite);
}

void Hud::drawAnnouncement(Canvas& canvas) const {
    if (announcementAge_ > announcementLife_) return;
    const auto arriving = static_cast<float>(road::ramp(announcementAge_, 0.16, 0.0));
    const auto opacity = static_cast<float>(road::ramp(announcementAge_, announcementLife_, announcementLife_ - 0.2));
    const bool count = announcementLife_ == kCountSeconds;
    if (!count) {
        const float half = canvas.textWidth(announcement_, {.size = 68}) / 2 + 26;
        const gfx::Color band = faded(kInk, 0.82F * opacity * (1 - arriving));
        const float top = canvas.height() * 0.34F - 63;
        canvas.slab({canvas.width() / 2 - half - 110, top, 110, 80}, faded(band, 0), band);
        canvas.slab({canvas.width() / 2 - half, top, 2 * half, 80}, band);
        canvas.slab({canvas.width() / 2 + half, top, 110, 80}, band, faded(band, 0));
    }
    canvas.text(announcement_, {canvas.width() / 2, canvas.height() * (count ? 0.42F : 0.34F)},
                {.size = count ? 150.0F : 68.0F,
                 .color = faded(announcementColor_, opacity * (1 - arriving)),
                 .align = Align::Centre,
                 .zoom = 1 + 0.6F * arriving * arriving});
}

}  // namespace hairpin::ui
