#include "game/screens/options/options_screen.hpp"

#include "game/screens/options/bindings_page.hpp"
#include "game/screens/options/name_page.hpp"
#include "game/screens/options/setting_rows.hpp"

namespace hairpin::screens {
namespace {

using input::MenuKey;
using ui::MenuOutcome;

enum class Section : std::uint8_t { Driving, Controls, Sound, Display };

/// The sections down the left, and the selected one's rows beside them.
class OptionsScreen : public OptionsPage {
public:
    OptionsScreen(App& owner, Background background) : OptionsPage(owner, std::move(background)) {
        const auto enter = [this] { inRows_ = true; };
        sections_.setRows({{"DRIVING", {}, "Assists, units and your name.", enter},
                           {"CONTROLS", {}, "Choose the keys and the gamepad's buttons.", enter},
                           {"SOUND", {}, "Volumes and the radio.", enter},
                           {"DISPLAY", {}, "The window, the frame rate and comfort.", enter}});
        sections_.rowHeight = kRowHeight;
        menu_.rowHeight = kRowHeight;
    }

    void update(double seconds) override {
        sections_.update(seconds);
        // The settings also change from outside, as on F11.
        refresh();
        OptionsPage::update(seconds);
    }

private:
    static constexpr float kRowHeight = 66;
    static constexpr float kSectionsShare = 0.26F;
    static constexpr float kColumnGap = 44;

    std::vector<ui::MenuRow> rows() override {
        const auto section = static_cast<Section>(sections_.selected());
        if (section == Section::Controls) return controlsRows();
        if (section == Section::Sound) return soundRows(app_);
        if (section == Section::Display) return displayRows(app_);
        std::vector<ui::MenuRow> all = drivingRows(app_);
        all.push_back({"Name", settings().name, "On your records and ghosts, and in network races.",
                       [this] { app_.push(std::make_unique<NamePage>(app_, background_)); }});
        return all;
    }

    std::vector<ui::MenuRow> controlsRows() {
        using enum input::Device;
        std::vector<ui::MenuRow> all;
        const auto add = [&](input::Device device, const input::PadModel* pad, std::string value, const char* help) {
            all.push_back({pad != nullptr ? pad->name : deviceTitle(device), std::move(value), help,
                           [=, this] { app_.push(std::make_unique<BindingsPage>(app_, background_, device, pad)); }});
        };
        add(Solo, nullptr, summaryOf(Solo), "The keys for one player.");
        for (auto pad = app_.pads().begin(); pad != app_.pads().end(); ++pad) {
            if (*pad != nullptr && std::find(app_.pads().begin(), pad, *pad) == pad)
                add(Pad, *pad, "Pad " + std::to_string(pad - app_.pads().begin() + 1),
                    "Each make of pad or wheel keeps its own layout.");
        }
        if (all.size() == 1)
            add(Pad, nullptr, "None connected", "For any pad without a layout of its own. Plug one in at any time.");
        for (const input::Device seat : {Seat1, Seat2, Seat3, Seat4})
            add(seat, nullptr, summaryOf(seat),
                "Split screen: this player's share of the keyboard. Pads go to players in order.");
        all.push_back(rumbleRow(app_));
        return all;
    }

    std::string summaryOf(input::Device device) const {
        using enum input::Action;

        std::string summary;
        for (const input::Action action : {Throttle, Left, Brake, Right}) {
            summary += (summary.empty() ? "" : "  ") + labelAt(settings().bindings, {device, action, 0});
        }
        return summary;
    }

    MenuOutcome answer(MenuKey key) override { return inRows_ ? pressInRows(key) : pressInSections(key); }

    std::optional<MenuKey> point(gfx::Point pixel) override {
        const auto inRows = menu_.point(pixel);
        const auto inSections = sections_.point(pixel);
        if (inRows || inSections) inRows_ = inRows.has_value();
        return inRows ? inRows : inSections;
    }

    MenuOutcome pressInSections(MenuKey key) {
        const MenuOutcome outcome = sections_.handle(key == MenuKey::Right ? MenuKey::Accept : key);
        if (outcome == MenuOutcome::Moved) {
            menu_ = {};
            menu_.rowHeight = kRowHeight;
        }
        return outcome;
    }

    MenuOutcome pressInRows(MenuKey key) {
        const MenuOutcome outcome = menu_.handle(key);
        if (outcome == MenuOutcome::Adjusted) app_.settingsChanged();
        if (outcome != MenuOutcome::Back && (key != MenuKey::Left || outcome != MenuOutcome::Nothing)) return outcome;
        inRows_ = false;
        return MenuOutcome::Moved;
    }

    void drawPage(ui::Canvas& canvas) override {
        sections_.focused = !inRows_;
        menu_.focused = inRows_;
        const gfx::Rect body = ui::pageBody(canvas);
        const float split = kSectionsShare * body.width;
        const float top = body.top + kRowHeight / 3;
        ui::dimBackdrop(canvas, kDimming);
        ui::drawHeading(canvas, "OPTIONS");
        sections_.draw(canvas, {body.left, top, split, body.bottom() - top});
        menu_.rowHeight = std::min(kRowHeight, (body.bottom() - top) / static_cast<float>(menu_.rows().size()));
        menu_.draw(canvas, {body.left + split + kColumnGap, top, body.width - split - kColumnGap, body.bottom() - top});
        ui::drawHelp(canvas, (inRows_ ? menu_ : sections_).help());
        const bool adjustable = inRows_ && menu_.rows()[menu_.selected()].onAdjust;
        ui::drawKeyHints(
            canvas, {{ui::kUpDownKeys, "Move"},
                     adjustable ? ui::KeyHint{ui::kLeftRightKeys, "Change"} : ui::KeyHint{app_.acceptLabel(), "Open"},
                     {app_.backLabel(), "Back"}});
    }

    ui::Menu sections_;
    bool inRows_ = false;
};

}  // namespace

void openOptions(App& app, std::function<void(gfx::DrawList&)> drawBackground) {
    app.push(std::make_unique<OptionsScreen>(app, std::move(drawBackground)));
}

}  // namespace hairpin::screens
