#include "game/screens/career/rival_screen.hpp"

#include "game/content/car_catalog.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/ui/page.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

constexpr double kLettersPerSecond = 55;

class RivalScreen : public MenuScreen {
public:
    RivalScreen(App& app, Background background, std::shared_ptr<const LoadedCareer> loaded, std::size_t chapter,
                std::vector<std::string> lines, std::function<void()> then)
        : MenuScreen(app, std::move(background)),
          loaded_(std::move(loaded)),
          chapter_(chapter),
          lines_(std::move(lines)),
          then_(std::move(then)) {}

private:
    std::vector<ui::MenuRow> rows() override {
        return {{.onAccept = [this] { goOn(); }}};
    }

    void goOn() {
        if (line_ + 1 < lines_.size()) {
            ++line_;
            lineBegan_ = age();
            return;
        }
        app_.pop();
        if (then_) then_();
    }

    std::string_view spoken() const {
        const std::string_view line = lines_[line_];
        auto size = std::min(line.size(), static_cast<std::size_t>((age() - lineBegan_) * kLettersPerSecond));
        while (size < line.size() && !road::startsCharacter(line[size])) ++size;
        return line.substr(0, size);
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kPortrait = 330;
        constexpr float kWidth = 880;
        const career::Rival& rival = loaded_->career->chapters[chapter_].rival;
        const gfx::Color paint = gfx::rgb(rival.entrant.paint);
        const float left = (canvas.width() - kWidth) / 2;
        const float top = canvas.height() / 2 - 200;
        const float arriving = 1 - ui::easedOut(3 * age());
        ui::dimBackdrop(canvas, 0.7F);
        canvas.rect({0, top - 24, canvas.width(), kPortrait + 48}, faded(ui::kInk, 0.88F));
        for (const float y : {top - 30, top + kPortrait + 24}) canvas.rect({0, y, canvas.width(), 6}, paint);
        loaded_->drawPortrait(canvas, chapter_, {left - 300 * arriving, top, kPortrait, kPortrait});

        const float words = left + kPortrait + 36 + 300 * arriving;
        const float room = kWidth - kPortrait - 36;
        canvas.text(rival.entrant.name, {words, top + 62},
                    {.size = 72, .color = mix(paint, gfx::kWhite, 0.45F), .maxWidth = room});
        const std::string facts = titled(modes::kCharacterNames[static_cast<std::size_t>(rival.entrant.character)]) +
                                  "  ·  " + content::carById(rival.entrant.car).name;
        canvas.text(facts, {words, top + 98},
                    {.size = 22, .color = ui::kCool, .face = gfx::Face::Body, .maxWidth = room});
        canvas.paragraph(rival.about, {words, top + 126},
                         {.size = 18, .color = ui::kMuted, .face = gfx::Face::Body, .maxWidth = room});
        const gfx::Rect bubble{words, top + 176, room, kPortrait - 176};
        canvas.rect(bubble, gfx::kWhite);
        canvas.triangle({words, bubble.top + 20}, {words, bubble.top + 56}, {words - 26, bubble.top + 20}, gfx::kWhite);
        canvas.paragraph(
            spoken(), {words + 20, bubble.top + 40},
            {.size = 25, .color = ui::kInk, .face = gfx::Face::Body, .outlined = false, .maxWidth = room - 40});
        const bool last = line_ + 1 == lines_.size();
        ui::drawKeyHints(canvas, {{app_.acceptLabel(), last && then_ ? "Race" : "Go on"}, {app_.backLabel(), "Back"}});
    }

    std::shared_ptr<const LoadedCareer> loaded_;
    std::size_t chapter_;
    std::vector<std::string> lines_;
    std::function<void()> then_;
    std::size_t line_ = 0;
    double lineBegan_ = 0;
};

}  // namespace

void hearRival(App& app, Background background, std::shared_ptr<const LoadedCareer> loaded, std::size_t chapter,
               std::vector<std::string> lines, std::function<void()> then) {
    if (lines.empty()) return then ? then() : void();
    app.push(std::make_unique<RivalScreen>(app, std::move(background), std::move(loaded), chapter, std::move(lines),
                                           std::move(then)));
}

}  // namespace hairpin::screens
