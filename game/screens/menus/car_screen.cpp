#include "game/screens/menus/car_screen.hpp"

#include <numbers>

#include "game/content/folders.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/themes/car_check.hpp"
#include "game/ui/page.hpp"
#include "game/world/car_painter.hpp"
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
// The turntable and its camera, in metres.
constexpr float kTableRadius = 3;
constexpr float kTableDistance = 10;
constexpr float kTableDepth = 2.5F;
constexpr float kFirstYaw = 3.7F;
constexpr float kTurnRate = 0.55F;  ///< radians a second
constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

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

/// A lit platform under the car, in the car's own perspective.
void drawTurntable(ui::Canvas& canvas, const world::CarPose& pose, gfx::Color glow) {
    constexpr int kSteps = 72;
    constexpr float kThickness = 0.16F;
    const auto at = [&](int step, float radius, float drop) {
        const gfx::Point way = ui::bearing(pose.yaw + kFullTurn * static_cast<float>(step) / kSteps) * radius;
        return pose.centre + gfx::Point{way.x, drop - pose.y} * (pose.focalLength / (pose.z - way.y));
    };
    gfx::DrawList& list = canvas.list();
    const gfx::Point hub = at(0, 0, 0);
    const float reach = kTableRadius * pose.focalLength / pose.z;
    list.ellipse(hub - gfx::Point{0, 0.25F * reach}, {1.5F * reach, reach}, faded(glow, 0.55F), faded(glow, 0));
    std::array<gfx::Point, kSteps + 1> rim;
    for (int step = 0; step < kSteps; ++step) {
        list.quad(at(step, kTableRadius, 0), at(step + 1, kTableRadius, 0), at(step + 1, kTableRadius, kThickness),
                  at(step, kTableRadius, kThickness), step / 3 % 2 == 0 ? ui::kHot : gfx::kWhite);
    }
    for (int step = 0; step < kSteps; ++step) {
        list.quad(hub, hub, at(step, kTableRadius, 0), at(step + 1, kTableRadius, 0), gfx::rgb(0x8d94bd),
                  gfx::rgb(step / 6 % 2 == 0 ? 0x30355e : 0x383e6b));
    }
    for (int step = 0; step <= kSteps; ++step) rim[step] = canvas.fromPixels(at(step, kTableRadius, 0));
    canvas.stroke(rim, 2.5F, ui::kCool);
}

class CarScreen : public MenuScreen {
public:
    CarScreen(App& app, Background background, std::string playerName,
              std::function<void(const content::CarSpec&)> onChosen, bool guest)
        : MenuScreen(app, std::move(background)),
          playerName_(std::move(playerName)),
          onChosen_(std::move(onChosen)),
          guest_(guest) {
        menu_.rowHeight = 48;
        refresh();
        const auto last = std::ranges::find_if(exhibits_, [&](const Exhibit& each) {
            return each.error.empty() && each.car.id == app.profile.settings.car;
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

    std::vector<ui::MenuRow> rows() final {
        std::vector<ui::MenuRow> all;
        for (const Exhibit& each : exhibits_) {
            ui::MenuRow& row = all.emplace_back(ui::MenuRow{.label = each.car.name, .onAccept = [this] { choose(); }});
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
        const float radius = std::min(0.46F * area.width, 370.0F);
        const float focalLength = radius * kTableDistance / kTableRadius;
        const gfx::Point hub{area.centre().x, area.bottom() - 0.41F * 370};
        const world::CarPose pose{
            .centre = canvas.toPixels(hub - gfx::Point{0, kTableDepth * focalLength / kTableDistance}),
            .focalLength = focalLength * canvas.scale(),
            .y = -kTableDepth,
            .z = kTableDistance,
            .yaw = std::fmod(kFirstYaw + kTurnRate * static_cast<float>(sinceChange_) - 1.3F * arriving, kFullTurn),
            .steer = -0.3F};
        const gfx::Color paint = gfx::rgb(car().paint);
        drawTurntable(canvas, pose, shaded(paint, 0.2F));
        const bool sound = shown().error.empty();
        if (sound)
            paintCar(canvas.list(), app_.garage.bodyOfCar(car().id), pose, {.paint = paint, .sky = gfx::rgb(0xa8d4ff)});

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
