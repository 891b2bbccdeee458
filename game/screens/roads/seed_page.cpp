#include "game/screens/roads/seed_page.hpp"

#include <charconv>
#include <limits>

#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

constexpr std::size_t kMostSeedDigits = std::numeric_limits<int>::digits10 + 1;

class SeedPage : public MenuScreen {
public:
    SeedPage(App& app, Background background, std::string digits, bool typing, std::function<void(int)> onChosen)
        : MenuScreen(app, std::move(background)),
          digits_(std::move(digits)),
          typingReplaces_(!typing),
          onChosen_(std::move(onChosen)) {}

    void handle(const input::Event& event) override {
        if (event.pressed(input::Key::Backspace)) return sound(rubOut());
        if (event.kind != input::EventKind::Text || event.text < U'0' || event.text > U'9')
            return MenuScreen::handle(event);
        if (typingReplaces_) digits_.clear();
        sound(append(static_cast<char>(event.text)));
    }

private:
    std::vector<ui::MenuRow> rows() override { return {}; }

    void sound(bool done) { app_.sound.play(done ? audio::Cue::MenuMove : audio::Cue::MenuError); }

    bool append(char digit) {
        typingReplaces_ = false;
        if (digits_.size() == kMostSeedDigits) return false;
        digits_ += digit;
        return true;
    }

    bool rubOut() {
        typingReplaces_ = false;
        if (digits_.empty()) return false;
        digits_.pop_back();
        return true;
    }

    bool dial(int direction) {
        if (digits_.empty()) return append('0');
        digits_.back() = static_cast<char>('0' + ui::cycled(digits_.back() - '0', direction, 10));
        return true;
    }

    std::optional<int> seed() const {
        int value = 0;
        const bool read = std::from_chars(digits_.data(), digits_.data() + digits_.size(), value).ec == std::errc();
        return read ? std::optional(value) : std::nullopt;
    }

    ui::MenuOutcome press(input::MenuKey key) override {
        using enum input::MenuKey;
        if (key == Point) return ui::MenuOutcome::Nothing;
        if (key == Back) return ui::MenuOutcome::Back;
        if (key != Accept) {
            const bool done = key == Left ? rubOut() : key == Right ? append('0') : dial(key == Up ? 1 : -1);
            return done ? ui::MenuOutcome::Adjusted : ui::MenuOutcome::Refused;
        }
        const std::optional<int> chosen = seed();
        if (!chosen) return ui::MenuOutcome::Refused;
        back();
        onChosen_(*chosen);
        return ui::MenuOutcome::Accepted;
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kPitch = 78;
        constexpr float kCell = 68;
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, "SEED");
        gfx::Point centre = ui::pageBody(canvas).centre() - gfx::Point{kPitch * (kMostSeedDigits - 1) / 2, 0};
        for (std::size_t i = 0; i < kMostSeedDigits; ++i, centre.x += kPitch) {
            const bool last = i + 1 == digits_.size();
            canvas.slab({centre.x - kCell / 2, centre.y - 48, kCell, 96},
                        last ? ui::kAccent : faded(ui::kInk, i < digits_.size() ? 0.9F : 0.45F));
            if (i >= digits_.size()) continue;
            canvas.text(
                ui::Label("{}", digits_[i]), centre + gfx::Point{0, 22},
                {.size = 60, .color = last ? ui::kInk : gfx::kWhite, .align = gfx::Align::Centre, .outlined = false});
            if (!last) continue;
            for (const float way : {-1.0F, 1.0F})
                ui::drawArrow(canvas, centre + gfx::Point{-10 * way, 68 * way}, {0, 11 * way}, ui::kAccent);
        }
        ui::drawHelp(canvas, seed() ? "Type the number. A seed gives everyone the same road."
                                    : "A seed is a number from 0 to 2147483647.");
        ui::drawKeyHints(canvas, {{ui::kUpDownKeys, "Change digit"},
                                  {ui::kLeftRightKeys, "Delete, add"},
                                  {app_.acceptLabel(), "Done"},
                                  {app_.backLabel(), "Cancel"}});
    }

    std::string digits_;
    bool typingReplaces_;
    std::function<void(int)> onChosen_;
};

}  // namespace

void askForSeed(App& app, Background background, int seed, std::string_view typed, std::function<void(int)> onChosen) {
    app.push(std::make_unique<SeedPage>(app, std::move(background),
                                        typed.empty() ? std::to_string(seed) : std::string(typed), !typed.empty(),
                                        std::move(onChosen)));
}

}  // namespace hairpin::screens
