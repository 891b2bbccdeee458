#include <set>

#include "game/content/car_catalog.hpp"
#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/game/screens/menus_fixture.hpp"
#include "tests/support/recorded_lap.hpp"

namespace hairpin::screens {
namespace {

TEST_F(Menus, TheMouseAloneStartsARaceForThree) {
    settle();
    click(0, 0);
    click(0.5F, 6.5F / static_cast<float>(page().menu().rows().size()));
    click(0.5F, 0.1F);
    ASSERT_EQ(selected().label, "Players");
    click(0.5F, 3);
    EXPECT_EQ(selected().value, "2");
    click(0.98F, 0.5F);
    ASSERT_EQ(selected().value, "3");
    click(0.1F, 0.5F);
    click(0.5F, 0.5F, input::MouseButton::Right);
    ASSERT_EQ(selected().label, "Players");
    for (int step = 0; step < 5; ++step) click(0.1F, 0.01F);
    EXPECT_EQ(std::ranges::count(race().config.grid, true, &modes::Entrant::player), 3);
}

TEST_F(Menus, FourPressesOfEnterStartARace) {
    for (int page = 0; page < 4; ++page) {
        settle();
        expectFits();
        press({Key::Enter});
    }
    EXPECT_EQ(race().config.mode, modes::Mode::Race);
    EXPECT_EQ(race().config.grid.size(), modes::kUsualRivals + 1);
    EXPECT_EQ(race().scene->level->track.name, "Palm Bay");
}

TEST_F(Menus, AnEnterThatComesBeforeTheTrackHasLoadedStillCounts) {
    for (int count = 0; count < 3; ++count) app_->handle({EventKind::KeyDown, Key::Enter});
    settle();
    press({Key::Enter});
    EXPECT_EQ(race().scene->level->track.name, "Palm Bay");
}

TEST_F(Menus, AGamepadAloneSetsUpARaceAndTheChoicesAreRemembered) {
    pushButton(input::kPadStart);
    pushButton(input::kPadA);
    flick(input::Axis::HatY, 1);
    const std::string track = selected().label;
    flick(input::Axis::X, 1);  // to the race's settings
    flick(input::Axis::X, 1);
    flick(input::Axis::Y, 1);
    flick(input::Axis::X, -1);
    pushButton(input::kPadA);
    pushButton(input::kPadB);
    pushButton(input::kPadA);
    flick(input::Axis::HatY, 1);
    pushButton(input::kPadA);
    const auto expectChoices = [&] {
        EXPECT_NE(track, "Palm Bay");
        EXPECT_EQ(race().scene->level->track.name, track);
        EXPECT_EQ(race().config.difficulty, modes::Difficulty::Hard);
        EXPECT_EQ(race().config.grid.size(), modes::kUsualRivals);
        EXPECT_EQ(race().config.grid.back().car, content::builtInCars()[1].id);
    };
    expectChoices();
    launch();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    expectChoices();
}

TEST_F(Menus, LapsCanBeChanged) {
    pickFromTitle("Time trial");
    press({Key::Right, Key::Right, Key::Right});
    expectFits();
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().config.mode, modes::Mode::TimeTrial);
    EXPECT_EQ(race().config.laps, race().scene->level->track.laps + 2);
}

TEST_F(Menus, LapsAreRememberedUntilTheyGoBelowOne) {
    press({Key::Enter, Key::Enter, Key::Right, Key::Down, Key::Down, Key::Left});
    launch();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    EXPECT_EQ(race().config.laps, 2);
    launch();
    press({Key::Enter, Key::Enter, Key::Right, Key::Down, Key::Down, Key::Left, Key::Left, Key::Enter, Key::Enter});
    EXPECT_EQ(race().config.laps, race().scene->level->track.laps);
}

TEST_F(Menus, ANewProfileIsOfferedFirstDriveUntilItHasRaced) {
    home_.write("config/settings.toml", "format = 1\n");
    launch();
    press({Key::Enter});
    expectFits();
    press({Key::Enter});
    EXPECT_EQ(race().scene->level->track.name, "First Drive");
    launch();
    press({Key::Enter});
    EXPECT_EQ(selected().label, "Race");
}

TEST_F(Menus, TracksAreInGroupsAndAreFoundByTyping) {
    home_.write("hairpin/levels/dash.toml", kShortStage);
    home_.write("hairpin/levels/ride.csv", "x,y\n0,0\n0,200\n50,400\n");
    pickFromTitle("Race");
    EXPECT_FALSE(offers("Serpentine") || offers("Every Key") || offers("Dash"));
    for (const char* next : {"Serpentine", "Dash", "ride", "Palm Bay"}) {
        pushButton(input::kPadRightBumper);
        EXPECT_TRUE(offers(next)) << next;
    }
    // The first two letters are also keys of the menus.
    for (const auto& [key, letter] : {std::pair(Key::D, U'd'), {Key::A, U'a'}, {Key::S, U's'}, {Key::H, U'h'}}) {
        for (const input::Event& event : {input::Event{EventKind::KeyDown, key},
                                          {.kind = EventKind::Text, .text = letter},
                                          {EventKind::KeyUp, key}})
            app_->handle(event);
    }
    settle();
    expectFits();
    ASSERT_EQ(page().menu().rows().size(), 1U);
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().scene->level->track.name, "Dash");
    EXPECT_EQ(race().config.difficulty, modes::Difficulty::Normal);
}

TEST_F(Menus, UpAndDownGoOnThroughEveryGroupWhateverItsLength) {
    home_.write("hairpin/levels/dash.toml", kShortStage);
    pickFromTitle("Race");
    for (const Key key : {Key::Down, Key::Up}) {
        std::set<std::string> passed;
        while (passed.insert(selected().label).second) {
            tap(key);
        }
        EXPECT_EQ(selected().label, "Palm Bay");
        EXPECT_TRUE(passed.contains("Serpentine") && passed.contains("Dash"));
        // Dash makes up for Every Key, which is not listed.
        EXPECT_EQ(passed.size(), content::levelFilesUnder(content::builtInLevelsFolder()).size());
    }
}

TEST_F(Menus, ASearchFromTheFootOfTheTrackListKeepsWhatItFinds) {
    pickFromTitle("Race");
    while (page().menu().selected() + 1 < page().menu().rows().size()) {
        tap(Key::Down);
    }
    for (const char32_t letter : std::u32string_view(U"palm b"))
        app_->handle({.kind = EventKind::Text, .text = letter});
    EXPECT_EQ(selected().label, "Palm Bay");
}

TEST_F(Menus, ALoadThatWasGivenUpIsNotOpenedWhenASearchFindsNothing) {
    pickFromTitle("Race");
    press({Key::Right, Key::Up});
    const Screen* tracks = &app_->top();
    for (const Key key : {Key::Right, Key::Left, Key::Enter}) {
        tap(key);
        if (key == Key::Right) app_->update(0.2);
    }
    for (const char32_t letter : std::u32string_view(U"qqq")) app_->handle({.kind = EventKind::Text, .text = letter});
    settle();
    EXPECT_EQ(&app_->top(), tracks);
    EXPECT_TRUE(page().menu().rows().empty());
}

TEST_F(Menus, TheAttractRaceIsLetGoWhileUnseenAndComesBack) {
    const auto raceShowsAfter = [this](int frames) {
        gfx::DrawList list;
        for (int frame = 0; frame < frames; ++frame) {
            settle();
            list.reset(320, 180);
            app_->draw(list);
        }
        return app_->raceDrawn;
    };
    ASSERT_TRUE(raceShowsAfter(3));
    pickFromTitle("Race");
    ASSERT_TRUE(raceShowsAfter(4));
    press({Key::Escape});
    EXPECT_FALSE(raceShowsAfter(1));
    EXPECT_TRUE(raceShowsAfter(3));
}

TEST_F(Menus, EveryEnterThatComesDuringLoadingCounts) {
    for (int count = 0; count < 4; ++count) app_->handle({EventKind::KeyDown, Key::Enter});
    settle();
    EXPECT_EQ(race().scene->level->track.name, "Palm Bay");
}

TEST_F(Menus, ASavedReplayIsListedByItsTrackAndResult) {
    home_.write("hairpin/levels/x.toml", kShortStage);
    home_.write("config/settings.toml", "format = 1\nseen_controls = true\nrivals = 0\nlevel = 'x.toml'\n");
    launch();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    driveToResults();
    pick("Save the replay");
    launch();
    pickFromTitle("Replays");
    EXPECT_EQ(selected().label, "Dash");
    EXPECT_NE(selected().value.find(" · 0:0"), std::string::npos) << selected().value;
}

TEST_F(Menus, ABrokenLevelShowsItsErrorAndOpensOnceMended) {
    home_.write("hairpin/levels/Dash.toml", "\nbends = [{ hold = }]\n");
    pickFromTitle("Arcade");
    pick("Dash");
    for (std::size_t level = 0; level < page().menu().rows().size(); ++level) settle();
    EXPECT_EQ(selected().value, "Error");
    EXPECT_TRUE(selected().help.starts_with("Dash.toml:2:")) << selected().help;
    expectFits();

    home_.write("hairpin/levels/Dash.toml", kShortStage);
    press({Key::Escape, Key::Enter});
    pick("Dash");
    press({Key::Enter});
    EXPECT_EQ(race().config.mode, modes::Mode::Arcade);
    EXPECT_EQ(race().scene->level->track.name, "Dash");
}

TEST_F(Menus, EachPlayerOfASplitScreenChoosesACar) {
    pickFromTitle("Split screen");
    press({Key::Left});
    expectFits();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Down, Key::Enter, Key::Enter, Key::Up, Key::Enter});
    // The last three are still to be won.
    press({Key::Up, Key::Up, Key::Up, Key::Enter});
    std::vector<std::string> cars;
    for (const modes::Entrant& entrant : race().config.grid) {
        if (entrant.player) cars.push_back(entrant.car);
    }
    const std::vector<content::CarSpec>& all = content::builtInCars();
    EXPECT_EQ(cars, (std::vector{all[0].id, all[1].id, all[0].id, all[4].id}));
}

TEST_F(Menus, AFriendsReplayCanBeRacedAndADamagedOneIsRefused) {
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(home_.write("dash.toml", kShortStage), diagnostics);
    const std::string bytes = encodeReplay(testing::recordedLap(*level, ai::DriverKind::Ai));
    const std::filesystem::path file = home_.write("hairpin/replays/friend.replay", bytes);
    home_.write("hairpin/replays/cut.replay", bytes.substr(0, bytes.size() / 2));

    pickFromTitle("Replays");
    pick("cut");
    EXPECT_EQ(selected().label, "cut");
    const Screen* list = &app_->top();
    pick("Dash");
    EXPECT_NE(&app_->top(), list);
    press({Key::Escape, Key::Right});
    expectFits();
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().ghostFile, file);
    EXPECT_EQ(race().scene->road().hash, level->road.hash);
}

TEST_F(Menus, EscapeOnTheTitleOnlyOffersToQuit) {
    press({Key::Escape});
    EXPECT_EQ(selected().label, "Quit");
    press({Key::Enter});
    EXPECT_FALSE(app_->running());
}

TEST_F(Menus, ATrackIsRacedInReverseWithRecordsOfItsOwn) {
    const auto raceAfter = [&](std::initializer_list<Key> keys) {
        launch();
        press({Key::Enter, Key::Enter});
        press(keys);
        press({Key::Enter, Key::Enter});
        return race();
    };
    const RaceRequest forwards = raceAfter({});
    app_->profile.submitLap(*forwards.scene->level, {.time = 60}, {});
    const RaceRequest reversed = raceAfter({Key::Right, Key::Up, Key::Right});
    EXPECT_TRUE(reversed.importOptions.reverse);
    EXPECT_NEAR(reversed.scene->road().curvatureAt(-500), -forwards.scene->road().curvatureAt(500), 1e-4);
    EXPECT_FALSE(app_->profile.records(*reversed.scene->level).bestLap);
    EXPECT_TRUE(app_->profile.records(*forwards.scene->level).bestLap);
}

TEST_F(Menus, ARestartDealsNewTrafficUnlessTheSeedWasGiven) {
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    for (const bool fixed : {false, true}) {
        RaceRequest request = race();
        request.config.traffic = 10;
        request.fixedSeed = fixed;
        RaceScreen screen(*app_, request);
        const std::uint64_t first = stateHash(screen.session().contest().race());
        const double firstVehicle = screen.session().contest().race().trafficSlots[0].distance;
        screen.restart();
        EXPECT_EQ(stateHash(screen.session().contest().race()) == first, fixed);
        EXPECT_EQ(screen.session().contest().race().trafficSlots[0].distance == firstVehicle, fixed);
    }
}

}  // namespace
}  // namespace hairpin::screens
