#include "game/input/rebinding.hpp"
#include "tests/game/save/saved_files.hpp"
#include "tests/support/project_paths.hpp"

namespace hairpin::save {
namespace {

using SavedSettings = SavedFiles;

Settings everythingChanged() {
    Settings settings{.masterVolume = 0.9F,
                      .musicVolume = 0.1F,
                      .engineVolume = 0.2F,
                      .effectsVolume = 0.3F,
                      .station = Settings::kRadioOff,
                      .fullscreen = true,
                      .verticalSync = false,
                      .frameCap = 144,
                      .drawDistance = 900,
                      .miles = true,
                      .shake = false,
                      .flashes = false,
                      .assists = {true, true, true},
                      .difficulty = modes::Difficulty::Hard,
                      .rivals = 19,
                      .catchUp = false,
                      .name = "Zoë \"Z\"",
                      .car = "some-car",
                      .level = "some-level",
                      .lastAddress = "localhost:4000",
                      .seenControls = true};
    settings.bindings.solo[input::Action::Left] = {input::Key::J, input::Key::Unknown};
    settings.bindings.solo[input::Action::Radio] = {input::Key::Unknown, input::Key::Unknown};
    return settings;
}

TEST_F(SavedSettings, AFirstStartHasTheDefaultsAndMakesNoFiles) {
    Profile profile = start();
    EXPECT_EQ(profile.settings, Settings());
    EXPECT_EQ(told(profile), "");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(SavedSettings, TheLastSaveBeforeExitHolds) {
    {
        Profile profile = start();
        for (int i = 0; i < 100; ++i) profile.saveSettings();
        profile.settings = everythingChanged();
        profile.saveSettings();
    }
    Profile again = start();
    EXPECT_EQ(again.settings, everythingChanged());
    EXPECT_EQ(told(again), "");
    EXPECT_EQ(countFiles("config"), 1U);
}

TEST_F(SavedSettings, FilesOfFormatOneOpen) {
    std::filesystem::copy(testing::sourceFolder() / "tests/stored/format-1", folder.path(),
                          std::filesystem::copy_options::recursive);
    Profile profile = start();
    EXPECT_EQ(profile.settings, everythingChanged());
    EXPECT_EQ(profile.records(someLevel()),
              (TrackRecords{LapRecord{61.25, {20.5, 41.125}, "some-car", "Zoë"}, {}, {2, 48200}}));
    EXPECT_EQ(told(profile), "");
}

TEST_F(SavedSettings, TheCameraActionsTakeNoControlThatAnOlderFileHasBound) {
    using input::Action;
    using input::Key;
    using input::PadControl;
    const std::string older = "format = 1\n[bindings]\nsolo_boost = ['C']\npad_pause = ['Button 11', 'Trigger V+']\n";
    folder.write("config/settings.toml", older);
    Profile profile = start();
    const input::Bindings& bindings = profile.settings.bindings;
    EXPECT_EQ(bindings.solo[Action::Boost][0], Key::C);
    EXPECT_EQ(bindings.solo[Action::Camera], (std::array{Key::Unknown, Key::Unknown}));
    EXPECT_EQ(bindings.solo[Action::LookBack][0], Key::V);
    EXPECT_EQ(bindings.pad[Action::Camera][0], PadControl());
    EXPECT_EQ(bindings.pad[Action::LookBack], (std::array{PadControl::button(input::kPadLeftStick), PadControl()}));
    EXPECT_EQ(profile.settings.camera, content::CameraKind::Chase);
    EXPECT_TRUE(profile.settings.cameraSway);
    EXPECT_EQ(told(profile), "");

    rebind(profile.settings.bindings, {input::Device::Solo, Action::Camera, 0}, Key::C);
    profile.saveSettings();
    profile.flush();
    EXPECT_EQ(start().settings, profile.settings);
}

TEST_F(SavedSettings, AnyTextStaysText) {
    Profile profile = start();
    profile.settings.name = "é\"\nrivals = 3\n\\";
    profile.settings.level = "caf\xe9.toml";
    profile.saveSettings();
    profile.flush();
    Profile again = start();
    EXPECT_EQ(again.settings.name, profile.settings.name);
    EXPECT_EQ(again.settings.level, "caf\uFFFD.toml");
    EXPECT_EQ(told(again), "");
}

TEST_F(SavedSettings, MistakesLoseNothingElse) {
    const std::string edited =
        "format = 1\nrivals = 900\nmiles = true\nfulscreen = true\n"
        "[bindings]\nsolo_right = [\"No such key\"]\nsolo_brake = 3\nsolo_left = [\"J\"]\n";
    folder.write(kSettings, edited);
    Profile profile = start();
    Settings expected{.miles = true};
    expected.bindings.solo[input::Action::Left] = {input::Key::J, input::Key::Unknown};
    EXPECT_EQ(profile.settings, expected);
    EXPECT_TRUE(tells(profile, "settings.toml:2:10: error: 'rivals' is 900"));
    EXPECT_EQ(folder.read(kSettings), edited);

    profile.saveSettings();
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(folder.read(kSettings), edited);
    EXPECT_EQ(start().settings, expected);
}

TEST_F(SavedSettings, SavingChangesOnlyTheValuesThatChanged) {
    folder.write(
        kSettings,
        "# Mine\r\nname = 'Zoë' # é\r\nrivals  =  3   # few\r\n\r\n# Keys\r\n[bindings]\r\nsolo_left = ['J'] # vi");
    Profile profile = start();
    profile.settings.rivals = 12;
    profile.settings.seenControls = true;
    profile.settings.bindings.setFromNames("solo_right", {"L"});
    profile.saveSettings();
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(folder.read(kSettings),
              "# Mine\r\nname = 'Zoë' # é\r\nrivals  =  12   # few\r\nseen_controls = true\r\n\r\n# "
              "Keys\r\n[bindings]\r\nsolo_right = [\"L\"]\r\nsolo_left = ['J'] # vi");
}

TEST_F(SavedSettings, EverySettingCanBeSavedIntoAFileOfAnyShape) {
    for (const std::string shape :
         {"", "miles = false", "[bindings]", "bindings = {}", "bindings = { solo_left = ['K'] }",
          "bindings.solo_left = [\n'K',\n]", "name = \'\'\'\nx\'\'\'\n[other]\nrivals = 1"}) {
        folder.write(kSettings, "# Mine\n" + shape);
        Profile profile = start();
        profile.settings = everythingChanged();
        profile.saveSettings();
        profile.flush();
        EXPECT_EQ(start().settings, everythingChanged()) << shape;
        EXPECT_NE(folder.read(kSettings).find("# Mine\n"), std::string::npos) << shape;
    }
}

TEST_F(SavedSettings, ALinkedFileWithATypoIsLeftAsItIs) {
    std::filesystem::create_directory(folder.path() / "config");
    std::filesystem::create_symlink(folder.write("dotfiles/hairpin", "miles = tru"), folder.path() / kSettings);
    Profile profile = start();
    EXPECT_TRUE(tells(profile, "settings.toml:1:"));
    profile.saveSettings();
    profile.flush();
    EXPECT_TRUE(std::filesystem::is_symlink(folder.path() / kSettings));
    EXPECT_EQ(folder.read(kSettings), "miles = tru");
    EXPECT_EQ(countFiles("config"), 1U);
}

TEST_F(SavedSettings, DocumentsComeBackAtOnceAndAfterARestart) {
    const auto wins = [](Profile& profile) {
        int count = 0;
        profile.loadDocument("cups", 1, [&](road::TomlTable& root) {
            count = root["wins"].integer({0, 9}).value_or(-1);
        });
        return count;
    };
    folder.write("data/cups.toml", "format = 1\nwins = 99\n");
    Profile profile = start();
    EXPECT_FALSE(profile.loadDocument("scores", 1, {}));
    EXPECT_EQ(wins(profile), -1);
    profile.saveDocument("cups", 1, "wins = 3\n");
    EXPECT_EQ(wins(profile), 3);
    profile.flush();
    EXPECT_EQ(folder.read("data/cups.toml.damaged-1"), "format = 1\nwins = 99\n");
    Profile again = start();
    EXPECT_EQ(wins(again), 3);
}

}  // namespace
}  // namespace hairpin::save
