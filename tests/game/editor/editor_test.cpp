#include "game/editor/editor.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include <cmath>
#include "game/content/folders.hpp"
#include "game/editor/files/theme_list.hpp"
#include "game/editor/gui/gui.hpp"
#include "game/editor/palette.hpp"
#include "tests/support/editor_plan.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {
namespace {

using input::EventKind;
using input::Key;
using road::Vec2;

constexpr gfx::Point kWindow{1280, 720};

/// The editor on the diamond, worked by events alone.
class EditorAtWork : public ::testing::Test {
protected:
    void SetUp() override {
        setenv("XDG_DATA_HOME", home_.path().c_str(), 1);
        open(file_);
    }
    void TearDown() override { unsetenv("XDG_DATA_HOME"); }

    void open(const std::optional<std::filesystem::path>& file) {
        app_.emplace();
        editor::openEditor(*app_, file);
        pass(0.1);
    }

    void pass(double seconds) {
        for (int frame = 0; frame < 5 && app_->running(); ++frame) {
            app_->update(seconds / 5);
            list_.reset(kWindow.x, kWindow.y);
            if (app_->running()) app_->draw(list_);
        }
    }
    void send(const input::Event& event) {
        app_->handle(event);
        pass(0.05);
    }
    void click(Vec2 position, input::MouseButton button = input::MouseButton::Left) {
        const gfx::Point pixel = diamondCamera(kWindow).toPixels(position);
        for (const EventKind kind : {EventKind::MouseMove, EventKind::MouseDown, EventKind::MouseUp})
            send({.kind = kind, .mouseButton = button, .x = pixel.x, .y = pixel.y});
    }
    void type(std::string_view text) {
        for (const char letter : text) send({.kind = EventKind::Text, .text = static_cast<char32_t>(letter)});
    }
    road::Track savedAs(const std::string& name) {
        press(Key::S, true);
        type(name);
        press(Key::Enter);
        road::Diagnostics diagnostics;
        return road::readTrack(content::userLevelsFolder() / (name + ".toml"), diagnostics).value();
    }
    void press(Key key, bool control = false) {
        send({.kind = EventKind::KeyDown, .key = key, .control = control});
        send({.kind = EventKind::KeyUp, .key = key});
    }
    void mouse(EventKind kind, Vec2 position) {
        const gfx::Point pixel = diamondCamera(kWindow).toPixels(position);
        send({.kind = kind, .x = pixel.x, .y = pixel.y});
    }
    void drag(Vec2 from, Vec2 to) {
        mouse(EventKind::MouseDown, from);
        mouse(EventKind::MouseMove, lerp(from, to, 0.5));
        mouse(EventKind::MouseMove, to);
        mouse(EventKind::MouseUp, to);
    }
    std::string text() const { return home_.read("diamond.toml"); }
    std::vector<road::Waypoint> savedPoints() {
        press(Key::S, true);
        road::Diagnostics diagnostics;
        return road::readTrack(file_, diagnostics).value().points;
    }

    ScratchFolder home_;
    std::filesystem::path file_ = home_.write("diamond.toml", kDiamondTrack);
    std::optional<screens::App> app_;
    gfx::DrawList list_;
};

TEST_F(EditorAtWork, ADragIsOneStepToUndo) {
    drag({-200, 0}, {-280, 30});
    EXPECT_LT(length(savedPoints()[1].position - Vec2{-280, 30}), 2);
    press(Key::Z, true);
    press(Key::S, true);
    EXPECT_EQ(text(), kDiamondTrack);
}

TEST_F(EditorAtWork, EscapeCancelsADrag) {
    mouse(EventKind::MouseDown, {-200, 0});
    mouse(EventKind::MouseMove, {-300, 0});
    press(Key::Escape);
    mouse(EventKind::MouseUp, {-300, 0});
    EXPECT_EQ(savedPoints()[1].position, (Vec2{-200, 0}));
}

TEST_F(EditorAtWork, AClickShorterThanAFrameAddsAPoint) {
    const gfx::Point pixel = diamondCamera(kWindow).toPixels({220, 200});
    app_->handle({.kind = EventKind::MouseDown, .x = pixel.x, .y = pixel.y});
    send({.kind = EventKind::MouseUp, .x = pixel.x, .y = pixel.y});
    const std::vector<road::Waypoint> points = savedPoints();
    ASSERT_EQ(points.size(), 5U);
    EXPECT_LT(length(points[3].position - Vec2{220, 200}), 2);
}

TEST_F(EditorAtWork, ABoxSelectsWhatTheArrowsThenNudge) {
    drag({-260, 230}, {40, -40});
    press(Key::Up);
    const std::vector<road::Waypoint> points = savedPoints();
    EXPECT_EQ(points[0].position, (Vec2{0, -200}));
    EXPECT_EQ(points[1].position, (Vec2{-200, 1}));
    EXPECT_EQ(points[2].position, (Vec2{0, 201}));
}

TEST_F(EditorAtWork, ClosingTheWindowAsksEvenDuringATestDrive) {
    drag({-200, 0}, {-280, 30});
    press(Key::T);
    send({EventKind::Closed});
    press(Key::Escape);
    ASSERT_TRUE(app_->running());
    EXPECT_EQ(text(), kDiamondTrack);

    send({EventKind::Closed});
    press(Key::Enter);
    EXPECT_FALSE(app_->running());
    EXPECT_NE(text(), kDiamondTrack);
}

TEST_F(EditorAtWork, AnInvalidTrackIsNotSavedOverAValidOneByEnter) {
    home_.write("diamond.toml", "closed = false\npoints = [[0, -200], [-200, 0], [0, 200], [200, 0]]\n");
    pass(1);
    const std::string valid = text();
    drag({-260, 230}, {260, 100});
    press(Key::Delete);
    drag({-200, 0}, {-20, -190});
    drag({200, 0}, {-40, -170});
    press(Key::S, true);
    press(Key::Enter);
    EXPECT_EQ(text(), valid);
}

TEST_F(EditorAtWork, UnsavedWorkIsOfferedBack) {
    drag({-200, 0}, {-280, 30});
    pass(1);
    open(std::nullopt);
    press(Key::Enter);
    EXPECT_LT(length(savedPoints()[1].position - Vec2{-280, 30}), 2);
}

TEST_F(EditorAtWork, ANewTrackIsSavedAmongTheUsersLevels) {
    open(std::nullopt);
    press(Key::S, true);
    type("ridge");
    press(Key::Enter);
    EXPECT_TRUE(std::filesystem::exists(content::userLevelsFolder() / "ridge.toml"));
}

TEST_F(EditorAtWork, ThePenDrawsOnABlankPageAndClosesOnItsFirstPoint) {
    press(Key::N, true);
    press(Key::Enter);
    for (const Vec2 at : {Vec2{-200, 100}, {200, -100}, {200, 100}, {-200, -100}, {-200, 100}}) click(at);
    const road::Track track = savedAs("eight");
    EXPECT_TRUE(track.closed);
    ASSERT_EQ(track.points.size(), 4U);
    EXPECT_LT(track.points[1].position.y, 0);
    EXPECT_GT(track.points[2].position.y, 0);
}

TEST_F(EditorAtWork, AStrokeThatEndsAtItsStartIsALoop) {
    press(Key::N, true);
    press(Key::Enter);
    mouse(EventKind::MouseDown, {200, 0});
    for (int step = 1; step <= 40; ++step)
        mouse(EventKind::MouseMove, {200 * std::cos(step * 0.158), 150 * std::sin(step * 0.158)});
    mouse(EventKind::MouseUp, {200, 5});
    const road::Track track = savedAs("oval");
    EXPECT_TRUE(track.closed);
    EXPECT_GT(track.points.size(), 4U);
    EXPECT_LT(track.points.size(), 16U);
}

TEST_F(EditorAtWork, AStretchIsCopiedThroughTheClipboard) {
    press(Key::E);
    drag({-125, -125}, {-125, 125});
    press(Key::C, true);
    EXPECT_EQ(app_->clipboard->read(), "") << "one point is no road";
    mouse(EventKind::MouseDown, {-125, -125});
    for (const Vec2 at : {Vec2{-200, 0}, {-125, 125}, {0, 200}, kOnDiamond}) mouse(EventKind::MouseMove, at);
    mouse(EventKind::MouseUp, kOnDiamond);
    press(Key::C, true);
    EXPECT_NE(app_->clipboard->read().find("[-200, 0],\n  [0, 200],\n]"), std::string::npos);
    press(Key::V, true);
    EXPECT_EQ(savedPoints().size(), 5U);
}

TEST_F(EditorAtWork, AJumpIsAddedDraggedAndDeleted) {
    click(kOnDiamond, input::MouseButton::Right);
    press(Key::Escape);
    press(Key::J);
    drag(kOnDiamond, {125, -125});
    press(Key::S, true);
    road::Diagnostics diagnostics;
    EXPECT_NEAR(road::readTrack(file_, diagnostics).value().items.at(0).range.from, 3.5, 0.05);
    press(Key::Delete);
    press(Key::S, true);
    EXPECT_TRUE(road::readTrack(file_, diagnostics).value().items.empty());
}

TEST_F(EditorAtWork, TwoClicksOnAMapGiveTheDriveBetweenThem) {
    std::string map = "<osm version='0.6'>";
    std::string way = "<way id='1'><tag k='highway' v='primary'/><tag k='name' v='Long Lane'/>";
    for (int id = 1; id <= 51; ++id) {
        map += "<node id='" + std::to_string(id) + "' lat='10' lon='" + std::to_string(20 + id * 2e-4) + "'/>";
        way += "<nd ref='" + std::to_string(id) + "'/>";
    }
    open(home_.write("lane.osm", map + way + "</way></osm>"));
    click({200, 20});
    click({-200, -20});
    press(Key::S, true);
    type((home_.path() / "lane").string());
    press(Key::Enter);
    road::Diagnostics diagnostics;
    const road::Track track = road::readTrack(home_.path() / "lane.toml", diagnostics).value();
    EXPECT_EQ(track.name, "Long Lane");
    EXPECT_LT(track.points.back().position.x, -300);
}

TEST(ThemeList, HasTheThemesInTheTracksFolder) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "moon");
    folder.write("moon/theme.toml", "base = 'snow'\n");
    folder.write("other.toml", kDiamondTrack);
    const std::vector<std::string> names = editor::themesOnOffer(folder.path() / "mine.toml");
    EXPECT_EQ(names.front(), "alpine");
    EXPECT_EQ(names.back(), "moon/theme.toml");
    EXPECT_EQ(std::ranges::count(names, "other.toml"), 0);
}

TEST(Palette, OffersEveryThemesSceneryAndKeepsLargeThingsOffTheRoad) {
    editor::Palette palette;
    palette.follow({}, "mine.toml");
    EXPECT_EQ(std::ranges::count(palette.kinds(), "landmark"), 1);
    EXPECT_EQ(std::ranges::count(palette.kinds(), "alpine/landmark"), 1);
    EXPECT_GT(palette.clearanceOf(road::SceneryRule{.kind = "landmark"}), 8);
    EXPECT_LT(palette.clearanceOf(road::SceneryRule{.kind = "lamp"}), 0);
}

TEST_F(EditorAtWork, ItIsStillUnlessSomethingMoves) {
    pass(1);
    EXPECT_TRUE(app_->still());
    press(Key::M);
    pass(1);
    EXPECT_FALSE(app_->still());
    press(Key::Space);
    pass(1);
    EXPECT_TRUE(app_->still());
}

TEST(Gui, OnlyLettersAreTexturedAndAllIsClipped) {
    const auto clipboard = std::make_unique<input::Clipboard>();
    gfx::TextPainter text(content::assetsFolder() / "fonts");
    editor::Gui gui(clipboard, text);
    gui.frame(kWindow, 0.1, [] {
        ImDrawList& ink = *ImGui::GetForegroundDrawList();
        ink.PushClipRect({10, 20}, {110, 70});
        ink.AddRectFilled({0, 0}, {300, 300}, IM_COL32(1, 2, 3, 255));
        ink.AddText({20, 30}, IM_COL32_WHITE, "abc");
        ink.PopClipRect();
    });
    gfx::DrawList list;
    list.reset(kWindow.x, kWindow.y);
    gui.draw(list);
    ASSERT_EQ(list.batches().size(), 2U);
    EXPECT_EQ(list.batches()[0].texture, nullptr);
    EXPECT_EQ(list.batches()[0].clip, (gfx::Rect{10, 20, 100, 50}));
    EXPECT_EQ(list.vertices()[0].color, gfx::rgb(0x010203));
    EXPECT_NE(list.batches()[1].texture, nullptr);
    EXPECT_EQ(list.batches()[1].count, 3U * 6);
}

TEST(PlanCamera, ZoomKeepsWhatIsUnderThePointer) {
    editor::PlanCamera camera = diamondCamera(kWindow);
    const Vec2 before = camera.toMetres({100, 80});
    const double zoom = camera.pixelsPerMetre();
    camera.zoomAt({100, 80}, 3);
    EXPECT_DOUBLE_EQ(camera.pixelsPerMetre(), 3 * zoom);
    EXPECT_LT(length(camera.toMetres({100, 80}) - before), 1e-6);
}

}  // namespace
}  // namespace hairpin::testing
