#include "game/screens/menus/car_screen.hpp"

#include <fmt/format.h>
#include "game/career/wardrobe.hpp"
#include "game/content/folders.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/turntable.hpp"
#include "game/themes/car_check.hpp"
#include "game/ui/page.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

struct Trait {
    std::string_view name;
    double sim::Handling::*value;
};

constexpr std::array kTraits{
    Trait{"Top speed", &sim::Handling::topSpeed},    Trait{"Acceleration", &sim::Handling::acceleration},
    Trait{"Steering", &sim::Handling::steering},     Trait{"Brakes", &sim::Handling::braking},
    Trait{"Slide", &sim::Handling::slideGain},       Trait{"Boost", &sim::Handling::boostGain},
    Trait{"Dirt and ice", &sim::Handling::looseGrip}};

constexpr std::size_t kLongestCaption = 400;
constexpr float kTraitPitch = 33;
constexpr float kShowroomColumn = 340;

/// The bars compare with the stock cars: the best of them fills its bar, and the worst has three cells.
float traitShare(const Trait& trait, const sim::Handling& handling) {
    double low = content::builtInCars().front().handling.*trait.value;
    double high = low;
    for (const content::CarSpec& car : content::builtInCars()) {
        low = std::min(low, car.handling.*trait.value);
        high = std::max(high, car.handling.*trait.value);
    }
    const double share = high > low ? 0.3 + 0.7 * (handling.*trait.value - low) / (high - low) : 1;
    return static_cast<float>(std::clamp(share, 0.1, 1.0));
}

struct Exhibit {
    content::CarSpec car;  ///< a broken one has only a name
    bool own = false;
    std::string error;
};

/// The folder is read each time, so that a car can be tuned between two races.
std::vector<Exhibit> showroom() {
    std::vector<Exhibit> all;
    for (const content::CarSpec& car : content::builtInCars()) all.push_back({car});
    content::rereadOwnCars();
    for (const content::OwnCar& own : content::ownCars()) {
        road::Diagnostics diagnostics(own.file.string());
        const std::optional<content::CarSpec> car = themes::checkOwnCar(own.file, diagnostics);
        const std::optional<road::Diagnostic> error = diagnostics.firstError();
        all.push_back({car.value_or(content::CarSpec{.name = road::printable(own.file.filename().string())}), true,
                       error ? errorText(*error) : ""});
    }
    return all;
}

class CarScreen : public MenuScreen {
public:
    CarScreen(App& app, Background background, std::string playerName,
              std::function<void(const content::CarSpec&)> onChosen, bool guest)
        : MenuScreen(app, std::move(background)),
          playerName_(std::move(playerName)),
          onChosen_(std::move(onChosen)),
          guest_(guest) {
        menu_.rowHeight = 42;
        refresh();
        const auto last = std::ranges::find_if(exhibits_, [&](const Exhibit& each) {
            return each.error.empty() && lacking(each) <= 0 && each.car.id == app.profile.settings.car;
        });
        menu_.select(last != exhibits_.end() ? last - exhibits_.begin() : 0);
    }

    void update(double seconds) override {
        MenuScreen::update(seconds);
        sinceChange_ += seconds;
        for (std::size_t i = 0; i < kTraits.size(); ++i) {
            bars_[i] =
                ui::approach(bars_[i], shown().error.empty() ? traitShare(kTraits[i], car().handling) : 0, 12, seconds);
        }
    }

private:
    const Exhibit& shown() const { return exhibits_[menu_.selected()]; }
    const content::CarSpec& car() const { return shown().car; }
    int lacking(const Exhibit& exhibit) const { return career::starsForCar(exhibit.car.id) - wardrobe_.stars(); }

    std::vector<ui::MenuRow> rows() final {
        std::vector<ui::MenuRow> all;
        for (const Exhibit& each : exhibits_) {
            ui::MenuRow& row = all.emplace_back(ui::MenuRow{.label = each.car.name, .onAccept = [this] { choose(); }});
            if (lacking(each) > 0) {
                row.enabled = false;
                row.value = fmt::format("{} stars", career::starsForCar(each.car.id));
                row.help = fmt::format("Win {} more in the career to drive it.", lacking(each));
            }
            if (!each.own) continue;
            row.enabled = each.error.empty();
            row.value = row.enabled ? "Yours" : "Error";
            row.help =
                row.enabled
                    ? "Your own car: it sets no records, ghosts or author's laps, and wins no medals or trophies."
                    : "Your own cars are in " + content::userCarsFolder().string();
        }
        return all;
    }

    ui::MenuOutcome press(input::MenuKey key) override {
        using input::MenuKey;
        if (key == MenuKey::Left) key = MenuKey::Up;
        if (key == MenuKey::Right) key = MenuKey::Down;
        const ui::MenuOutcome outcome = menu_.handle(key);
        if (outcome == ui::MenuOutcome::Moved) sinceChange_ = 0;
        return outcome;
    }

    void choose() {
        if (!guest_) {
            app_.profile.settings.car = car().id;
            app_.profile.saveSettings();
        }
        app_.pop();
        onChosen_(car());
    }

    void drawTraits(ui::Canvas& canvas, gfx::Rect area) const {
        ui::drawPanel(canvas, area);
        float middle = area.top + 26;
        for (std::size_t i = 0; i < kTraits.size(); ++i, middle += kTraitPitch) {
            canvas.text(kTraits[i].name, {area.left + 18, middle + 6},
                        {.size = 17, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false});
            ui::drawMeter(canvas, {area.left + 138, middle - 8, area.width - 154, 16}, bars_[i],
                          mix(ui::kCool, ui::kGood, 2.5F * bars_[i] - 1.5F), faded(gfx::kWhite, 0.13F));
        }
    }

    void drawShowpiece(ui::Canvas& canvas, gfx::Rect area) {
        const float arriving = 1 - ui::easedOut(sinceChange_ / 0.45);
        const bool sound = shown().error.empty();
        drawOnTurntable(canvas, area, app_.garage, wardrobe_.dressed(modes::playerEntrant({}, car().id)), sinceChange_,
                        !sound                 ? OnTurntable::Nothing
                        : lacking(shown()) > 0 ? OnTurntable::Shadow
                                               : OnTurntable::Car);

        const float centre = area.centre().x + 50 * arriving;
        canvas.text(
            car().name, {centre, area.top + 54},
            {.size = 62, .color = sound ? gfx::kWhite : ui::kHot, .align = gfx::Align::Centre, .maxWidth = area.width});
        canvas.paragraph((sound ? car().description : shown().error).substr(0, kLongestCaption),
                         {centre, area.top + 88},
                         {.size = 20, .align = gfx::Align::Centre, .face = gfx::Face::Body, .maxWidth = area.width});
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kTraitsHeight = kTraitPitch * kTraits.size() + 18;
        constexpr float kGutter = 24;
        const gfx::Rect body = ui::pageBody(canvas);
        ui::dimBackdrop(canvas, 0.76F);
        drawShowpiece(canvas, {body.left + kShowroomColumn + kGutter, body.top, body.width - kShowroomColumn - kGutter,
                               body.height});
        ui::drawHeading(canvas, "CHOOSE A CAR", playerName_);
        menu_.draw(canvas, {body.left, body.top, kShowroomColumn, body.height - kTraitsHeight - 10});
        drawTraits(canvas, {body.left, body.bottom() - kTraitsHeight, kShowroomColumn, kTraitsHeight});
        drawFooter(canvas, "Drive");
    }

    std::vector<Exhibit> exhibits_ = showroom();
    career::Wardrobe wardrobe_{app_.profile};
    std::string playerName_;
    std::function<void(const content::CarSpec&)> onChosen_;
    bool guest_;
    std::array<float, kTraits.size()> bars_{};
    double sinceChange_ = 0;
};

}  // namespace

void chooseCar(App& app, Background background, std::string playerName,
               std::function<void(const content::CarSpec&)> onChosen, bool guest) {
    app.push(
        std::make_unique<CarScreen>(app, std::move(background), std::move(playerName), std::move(onChosen), guest));
}

}  // namespace hairpin::screens
