#include "game/screens/career/career_screen.hpp"

#include <fmt/format.h>
#include <deque>
#include <utility>
#include "game/career/rewards.hpp"
#include "game/screens/career/career_map.hpp"
#include "game/screens/career/event_card.hpp"
#include "game/screens/career/event_race.hpp"
#include "game/screens/sharing/share_button.hpp"
#include "game/screens/sharing/share_screen.hpp"
#include "game/ui/celebration.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/star.hpp"

namespace hairpin::screens {
namespace {

using input::MenuKey;

constexpr double kNewsSeconds = 3.2;
constexpr double kAtOnce = 60;

class CareerScreen : public MenuScreen {
public:
    CareerScreen(App& app, Background background, const content::SeriesFile& file)
        : MenuScreen(app, background),
          behind_(std::move(background)),
          loading_(app.jobs.start([file] { return std::make_shared<LoadedCareer>(file); })) {}

    void update(double seconds) override {
        if (isReady(loading_)) take(loading_.get());
        MenuScreen::update(seconds);
        if (!map_) return;
        map_->follow(chosen_, seconds);
        if (!news_.empty() && newsAge_ == 0) app_.sound.play(audio::Cue::Win);
        newsAge_ = news_.empty() ? 0 : newsAge_ + seconds;
        if (newsAge_ < kNewsSeconds) return;
        news_.pop_front();
        newsAge_ = 0;
    }

    void resumed() override {
        MenuScreen::resumed();
        if (!map_) return;
        const career::Progress before = std::exchange(progress_, career::loadProgress(app_.profile, loaded_->file.key));
        noteNews(before);
        const bool firstStar = before.of(event()).none() && progress_.of(event()).any();
        if (firstStar && chosen_ + 1 < career().events.size() &&
            progress_.isOpen(career(), career().events[chosen_ + 1]))
            choose(chosen_ + 1);
    }

private:
    struct News {
        std::string caption;
        std::string name;
    };

    const career::Career& career() const { return *loaded_->career; }
    const career::Event& event() const { return career().events[chosen_]; }

    void take(std::shared_ptr<LoadedCareer> loaded) {
        // They hold every built-in track, so they are counted once and let go.
        const std::optional<career::Laurels> laurels = std::exchange(loaded->laurels, std::nullopt);
        loaded_ = std::move(loaded);
        if (!loaded_->career) return;
        background_ = [](gfx::DrawList& list) { list.setClip(list.bounds()); };
        progress_ = career::loadProgress(app_.profile, loaded_->file.key);
        if (const int bonus = laurels ? laurels->starsOf(app_.profile) : 0; bonus > progress_.bonus) {
            const career::Progress before = progress_;
            news_.push_back({"For your medals and trophies", "+" + std::to_string(bonus - before.bonus) +
                                                                 (bonus - before.bonus == 1 ? " star" : " stars")});
            progress_.bonus = bonus;
            career::saveProgress(app_.profile, loaded_->file.key, progress_);
            noteNews(before);
        }
        map_.emplace(*loaded_);
        const auto isNext = [this](const career::Event& each) {
            return progress_.isOpen(career(), each) && progress_.of(each).none();
        };
        const auto latest = std::ranges::find_if(career().events.rbegin(), career().events.rend(),
                                                 [this](const auto& each) { return progress_.of(each).any(); });
        const auto next = std::find_if(latest.base(), career().events.end(), isNext);
        choose(next != career().events.end() ? next - career().events.begin()
                                             : std::max<std::ptrdiff_t>(career().events.rend() - latest - 1, 0));
        map_->follow(chosen_, kAtOnce);
        if (std::exchange(enterWhenLoaded_, false)) enter();
    }

    void noteNews(const career::Progress& before) {
        for (const career::Event& each : career().events) {
            if (before.isOpen(career(), each) || !progress_.isOpen(career(), each)) continue;
            const bool opensChapter =
                &each == &*std::ranges::find(career().events, each.chapter, &career::Event::chapter);
            if (opensChapter) news_.push_back({"A new chapter is open", career().chapters[each.chapter].name});
            if (!opensChapter && each.stars > 0)
                news_.push_back({each.traits().lead ? "You are challenged" : "A new event is open",
                                 each.traits().lead ? career().chapters[each.chapter].rival.entrant.name : each.name});
        }
        for (const career::Reward& reward :
             loaded_->file.key == career::kOwnCareer ? career::allRewards() : std::span<const career::Reward>()) {
            if (before.total(career()) < reward.stars && reward.stars <= progress_.total(career()))
                news_.push_back({fmt::format("You have won a {}", reward.kind()), std::string(reward.title())});
        }
        if (before.of(career().events.back()).none() && progress_.of(career().events.back()).any())
            news_.push_back({"You have reached the end of", career().name});
    }

    void choose(std::size_t index) {
        chosen_ = index;
        trackMap_.emplace(event().level->road);
        refresh();
    }

    void enter() {
        if (!loaded_) enterWhenLoaded_ = true;
        if (map_ && progress_.isOpen(career(), event())) enterEvent(app_, behind_, loaded_, event());
    }

    std::vector<ui::MenuRow> rows() override {
        return {{.label = map_ ? event().name : "",
                 .onAccept = [this] { enter(); },
                 .enabled = !loaded_ || (map_ && progress_.isOpen(career(), event()))}};
    }

    /// The first event of the chapter before or after.
    std::size_t acrossChapters(int direction) const {
        const auto found = std::ranges::find(career().events, event().chapter + direction, &career::Event::chapter);
        return found != career().events.end() ? found - career().events.begin() : chosen_;
    }

    ui::MenuOutcome press(MenuKey key) override {
        if (!map_ || key == MenuKey::Accept || key == MenuKey::Back) return menu_.handle(key);
        const std::size_t wanted = key == MenuKey::Point   ? pointed_
                                   : key == MenuKey::Left  ? std::max<std::size_t>(chosen_, 1) - 1
                                   : key == MenuKey::Right ? std::min(chosen_ + 1, career().events.size() - 1)
                                                           : acrossChapters(key == MenuKey::Down ? 1 : -1);
        if (wanted == chosen_) return ui::MenuOutcome::Nothing;
        choose(wanted);
        return ui::MenuOutcome::Moved;
    }

    std::optional<MenuKey> point(gfx::Point pixel) override {
        const std::optional<std::size_t> found = map_ ? map_->eventAt(pixel) : std::nullopt;
        // A stop of another chapter would slide away from under the pointer.
        if (!found || career().events[*found].chapter != event().chapter) return std::nullopt;
        pointed_ = *found;
        return MenuKey::Accept;
    }

    void drawNews(ui::Canvas& canvas) const {
        const float middle = canvas.width() / 2;
        const float shown = ui::easedOut(4 * newsAge_) * ui::easedOut(4 * (kNewsSeconds - newsAge_));
        const float top = 100 - 230 * (1 - shown);
        canvas.flush();
        canvas.slab({middle - 330, top, 660, 116}, ui::kAccent);
        canvas.slab({middle - 322, top + 6, 644, 104}, ui::kInk);
        canvas.text(news_.front().caption, {middle, top + 38},
                    {.size = 24, .color = ui::kCool, .align = gfx::Align::Centre});
        canvas.text(news_.front().name, {middle, top + 92},
                    {.size = 52, .color = ui::kAccent, .align = gfx::Align::Centre, .maxWidth = 600});
        ui::drawConfetti(canvas, newsAge_);
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kCardHeight = 162;
        const gfx::Rect body = ui::pageBody(canvas);
        if (!map_ || !trackMap_) {
            ui::dimBackdrop(canvas);
            ui::drawHeading(canvas, "CAREER");
            canvas.paragraph(loaded_ ? loaded_->error : "Loading…", body.centre(),
                             {.size = 22,
                              .color = loaded_ ? ui::kHot : ui::kMuted,
                              .align = gfx::Align::Centre,
                              .face = gfx::Face::Body,
                              .maxWidth = body.width});
            return;
        }
        map_->draw(canvas, progress_, chosen_, app_.clock());
        canvas.flush();
        canvas.rect({0, 0, canvas.width(), 120}, faded(ui::kInk, 0.6F), faded(ui::kInk, 0));
        ui::drawHeading(canvas, ui::Label("{}  {}", event().chapter + 1, career().chapters[event().chapter].name));
        const float width = canvas.text(ui::Label("{}", progress_.total(career())), {body.right(), 72},
                                        {.size = 52, .align = gfx::Align::Right});
        ui::drawStar(canvas, {body.right() - width - 32, 54}, 20, true);
        drawEventCard(canvas, {body.left, canvas.height() - kCardHeight - 58, body.width, kCardHeight}, career(),
                      event(), progress_, *trackMap_);
        ui::drawKeyHints(canvas, {{ui::kLeftRightKeys, "Event"},
                                  {ui::kUpDownKeys, "Chapter"},
                                  {app_.acceptLabel(), "Race"},
                                  {app_.backLabel(), "Back"}});
        if (!news_.empty()) drawNews(canvas);
    }

    Background behind_;  ///< for the pages that open from this one
    std::future<std::shared_ptr<LoadedCareer>> loading_;
    std::shared_ptr<const LoadedCareer> loaded_;
    std::optional<CareerMap> map_;
    std::optional<ui::Minimap> trackMap_;
    career::Progress progress_;
    std::size_t chosen_ = 0;
    std::size_t pointed_ = 0;
    std::deque<News> news_;
    double newsAge_ = 0;
    bool enterWhenLoaded_ = false;
};

class CareerList : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void handle(const input::Event& event) override {
        if (!shareButton_.pressedBy(event)) return MenuScreen::handle(event);
        const content::SeriesFile& file = files_.at(menu_.selected());
        openSharing(app_, background_, {file.file, file.name, false}, [this](const share::Installed&) {
            files_ = content::listSeries(content::SeriesKind::Career);
            refresh();
        });
    }

private:
    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> all;
        all.reserve(files_.size());
        for (const content::SeriesFile& file : files_) {
            all.push_back({.label = file.name, .help = "Each career keeps its own stars.", .onAccept = [this, file] {
                               app_.push(std::make_unique<CareerScreen>(app_, background_, file));
                           }});
        }
        return all;
    }

    void drawPage(ui::Canvas& canvas) override {
        drawList(canvas, "CAREERS");
        shareButton_.draw(canvas, app_);
    }

    std::vector<content::SeriesFile> files_ = content::listSeries(content::SeriesKind::Career);
    ShareButton shareButton_;
};

}  // namespace

void openCareers(App& app, Background background) {
    const std::vector<content::SeriesFile> files = content::listSeries(content::SeriesKind::Career);
    if (files.empty()) return app.warn("There is no career in the levels folders.");
    if (files.size() == 1) return app.push(std::make_unique<CareerScreen>(app, std::move(background), files.front()));
    app.push(std::make_unique<CareerList>(app, std::move(background)));
}

}  // namespace hairpin::screens
