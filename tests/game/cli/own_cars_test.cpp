#include <nlohmann/json.hpp>

#include "road/text/text_file.hpp"
#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

class OwnCarCommands : public ::testing::Test {
protected:
    Outcome hairpin(const std::vector<std::string>& arguments) const {
        return runHairpin(arguments, {"XDG_DATA_HOME=" + home.path().string()});
    }
    std::filesystem::path write(const std::string& name, std::string_view text) const {
        return home.write("hairpin/cars/" + name, text);
    }

    ScratchFolder home;
    std::string dash = home.write("dash.toml", "closed = false\nbends = [{ hold = 600 }]\n");
};

TEST_F(OwnCarCommands, TheManualsCarChecksAndDrivesAndItsReplayNeedsNoFile) {
    road::Diagnostics ignored;
    const std::string page = road::readText(sourceFolder() / "docs/cars.md", ignored).value();
    const auto example = [&](const std::string& name) {
        const std::size_t start = page.find("# " + name + '\n');
        return page.substr(start, page.find("```", start) - start);
    };
    write("comet.toml", example("comet.toml") + "body = 'bodies/comet.toml'\n");
    const auto body = write("bodies/comet.toml", example("bodies/comet.toml"));
    const Outcome checked = hairpin({"check", "comet", body});
    EXPECT_EQ(checked.errors, "");
    EXPECT_TRUE(mentions(checked.output, "ok: Comet, a car with a top speed of 95 m/s"));
    EXPECT_TRUE(mentions(checked.output, "ok: a car's body"));

    const std::string replay = home.path() / "a.replay";
    const auto cars = nlohmann::json::parse(
        hairpin({"simulate", dash, "--car", "comet", "--rivals", "11", "--record", replay, "--json"}).output)["cars"];
    for (const nlohmann::json& car : cars) EXPECT_EQ(car["car"] == "comet", car["player"]);
    const auto elsewhere = nlohmann::json::parse(runHairpin({"replay", replay, "--json"}).output);
    EXPECT_EQ(elsewhere["ok"], true);
    EXPECT_EQ(elsewhere["stock"], false);
}

TEST_F(OwnCarCommands, ABadFileIsReportedAndHidesNothing) {
    write("good.toml", "paint = 0xff0000\n");
    write("hull.toml", "width = 2\nlength = 4\n[[part]\n");
    home.write("hairpin/outside.toml", "");
    for (const auto& [name, text, message] : std::vector<std::array<std::string, 3>>{
             {"fast", "paint = 0\ntop_speed = 300\n", "fast.toml:2:13: error: 'top_speed'"},
             {"red", "paint = 'red'\n", "red.toml:1:9: error: 'red' is not a colour"},
             {"cut", "name = 'Cut\n", "cut.toml:1:"},
             {"empty", "", "'paint' is missing"},
             {"tank", "paint = 0\nbody = 'tank'\n", "there is no body 'tank'"},
             {"far", "paint = 0\nbody = '../outside.toml'\n", "in or under this car's folder"},
             {"bent", "paint = 0\nbody = 'hull.toml'\n", "hull.toml:3:"},
             {"Rally", "paint = 0\n", "is the id of a stock car"}}) {
        const Outcome checked = hairpin({"check", write(name + ".toml", text)});
        EXPECT_EQ(checked.status, 1);
        EXPECT_TRUE(mentions(checked.errors, message));
        EXPECT_TRUE(mentions(hairpin({"simulate", dash, "--car", name}).errors, message));
    }
    EXPECT_EQ(hairpin({"simulate", dash, "--car", "good"}).status, 0);
}

}  // namespace
}  // namespace hairpin::testing
