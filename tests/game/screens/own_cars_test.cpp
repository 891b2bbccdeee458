#include "game/content/car_catalog.hpp"
#include "tests/game/screens/menus_fixture.hpp"

namespace hairpin::screens {
namespace {

class OwnCars : public Menus {
protected:
    OwnCars() {
        home_.write("hairpin/levels/dash.toml", kShortStage);
        home_.write("hairpin/cars/comet.toml", "name = 'Comet'\npaint = '#1f5fe0'\nbody = 'bus'\ntop_speed = 105\n");
        home_.write("hairpin/cars/broken.toml", "paint = 0\ntop_speed = 900\n");
        home_.write("hairpin/cars/wedge.toml", "paint = 0\ntop_speed = 110\n");
        pickFromTitle("Time trial");
        pick("Dash");
    }
    ~OwnCars() override {
        std::filesystem::remove_all(home_.path() / "hairpin/cars");
        content::rereadOwnCars();
    }
};

TEST_F(OwnCars, AreListedAfterTheStockOnesWithTheBrokenOnesMarked) {
    std::vector<std::string> own;
    for (const ui::MenuRow& row : std::span(page().menu().rows()).subspan(content::builtInCars().size()))
        own.push_back(row.label + ": " + row.value);
    EXPECT_EQ(own, (std::vector<std::string>{"broken.toml: Error", "Comet: Yours", "wedge.toml: Error"}));
    EXPECT_EQ(content::carById("wedge").handling.topSpeed, 80);
    pick("broken.toml");
    EXPECT_EQ(selected().label, "broken.toml");
    expectFits();
}

TEST_F(OwnCars, AreDrivenInTheirOwnBodyAndSetNoRecord) {
    pick("Comet");
    const auto level = race().scene->level;
    EXPECT_EQ(race().config.grid.back().handling.topSpeed, 105);
    EXPECT_EQ(race().config.grid.back().paint, 0x1f5fe0);
    EXPECT_EQ(app_->garage.bodyOfCar("comet").length, app_->garage.body("bus").length);
    EXPECT_EQ(app_->garage.bodyOfCar("a-friends").length, app_->garage.body("wedge").length);
    EXPECT_EQ(content::carName("a-friends"), "a-friends");

    app_->handle({EventKind::KeyDown, Key::Up});
    for (int frame = 0; frame < 200; ++frame) app_->update(0.1);
    ASSERT_EQ(page().menu().rows().front().label, "Race again");
    EXPECT_TRUE(app_->profile.records(*level).empty());
    EXPECT_FALSE(app_->profile.bestGhost(*level));
}

}  // namespace
}  // namespace hairpin::screens
