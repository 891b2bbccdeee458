#include "game/screens/career/garage_screen.hpp"

#include <fmt/format.h>
#include <climits>
#include "game/career/wardrobe.hpp"
#include "game/content/car_catalog.hpp"
#include "game/screens/career/rewards_screen.hpp"
#include "game/screens/menus/turntable.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

class GarageScreen : public MenuScreen {
public:
    GarageScreen(App& app, Background background) : MenuScreen(app, std::move(background)) {
        for (const content::CarSpec& car : content::builtInCars()) {
            if (career::starsForCar(car.id) <= wardrobe_.stars()) cars_.push_back(car.id);
        }
        for (const content::OwnCar& car : content::ownCars()) {
            if (car.spec) cars_.push_back(car.id());
        }
        chosen_ = (std::ranges::find(cars_, app.profile.settings.car) - cars_.begin()) % std::ssize(cars_);
    }

private:
    const std::string& car() const { return cars_[chosen_]; }

    template <typename Prize>
    ui::MenuRow choiceRow(const char* label, std::string_view none, std::string career::Wardrobe::Choice::*part) {
        std::vector<std::string> names{""};
        for (const career::Reward* reward : career::rewardsWon<Prize>(wardrobe_.stars()))
            names.emplace_back(reward->name);
        const auto count = static_cast<int>(names.size());
        const auto index =
            static_cast<int>(std::ranges::find(names, wardrobe_.of(car()).*part) - names.begin()) % count;
        return {.label = label,
                .value = index > 0 ? names[index] : std::string(none),
                .help = fmt::format("You have {} of {}. Stars in the career win the rest.", count - 1,
                                    career::rewardsWon<Prize>(INT_MAX).size()),
                .onAdjust = [this, names, index, count, part](int direction) {
                    career::Wardrobe::Choice choice = wardrobe_.of(car());
                    choice.*part = names[ui::cycled(index, direction, count)];
                    wardrobe_.choose(car(), std::move(choice));
                }};
    }

    std::vector<ui::MenuRow> rows() override {
        const auto changeCar = [this](int direction) {
            chosen_ = ui::cycled(static_cast<int>(chosen_), direction, static_cast<int>(cars_.size()));
            changedAt_ = age();
        };
        return {{.label = "Car",
                 .value = std::string(content::carName(car())),
                 .help = "Each keeps its own paint and livery.",
                 .onAdjust = changeCar},
                choiceRow<career::Paint>("Paint", "As built", &career::Wardrobe::Choice::paint),
                choiceRow<content::Livery>("Livery", "As built", &career::Wardrobe::Choice::livery),
                {.label = "Rewards", .help = "What you have won, and what is left.", .onAccept = [this] {
                     openRewards(app_, background_);
                 }}};
    }

    void drawPage(ui::Canvas& canvas) override {
        ui::dimBackdrop(canvas, 0.4F);
        const gfx::Rect room = drawList(canvas, "GARAGE", 380);
        drawOnTurntable(canvas, room, app_.garage, wardrobe_.dressed(modes::playerEntrant({}, car())),
                        age() - changedAt_);
    }

    career::Wardrobe wardrobe_{app_.profile};
    std::vector<std::string> cars_;
    std::size_t chosen_ = 0;
    double changedAt_ = 0;
};

}  // namespace

void openGarage(App& app, Background background) {
    app.push(std::make_unique<GarageScreen>(app, std::move(background)));
}

}  // namespace hairpin::screens
