#include "game/ui/menu.hpp"

#include <gtest/gtest.h>

#include "game/content/folders.hpp"

namespace hairpin::ui {
namespace {

using input::MenuKey;

TEST(Menu, WrapsAndCallsTheSelectedRow) {
    int accepted = 0;
    int total = 0;
    Menu menu;
    menu.setRows({{.label = "Go", .onAccept = [&] { ++accepted; }},
                  {.label = "Shut", .help = "Why", .onAccept = [&] { ++accepted; }, .enabled = false},
                  {.label = "Count", .onAdjust = [&](int direction) { total += direction; }}});
    EXPECT_EQ(menu.handle(MenuKey::Left), MenuOutcome::Nothing);
    EXPECT_EQ(menu.handle(MenuKey::Accept), MenuOutcome::Accepted);
    EXPECT_EQ(menu.handle(MenuKey::Up), MenuOutcome::Moved);
    EXPECT_EQ(menu.handle(MenuKey::Left), MenuOutcome::Adjusted);
    EXPECT_EQ(total, -1);
    menu.handle(MenuKey::Up);
    EXPECT_EQ(menu.help(), "Why");
    EXPECT_EQ(menu.handle(MenuKey::Accept), MenuOutcome::Refused);
    EXPECT_EQ(menu.handle(MenuKey::Back), MenuOutcome::Back);
    EXPECT_EQ(accepted, 1);
}

TEST(Menu, ARowMayEmptyTheMenu) {
    Menu menu;
    menu.setRows({{}, {.onAccept = [&] { menu.setRows({}); }}});
    menu.select(1);
    EXPECT_EQ(menu.handle(MenuKey::Accept), MenuOutcome::Accepted);
    EXPECT_EQ(menu.selected(), 0);
    EXPECT_EQ(menu.handle(MenuKey::Down), MenuOutcome::Nothing);
}

TEST(Menu, ALongOneScrollsWithinItsArea) {
    gfx::TextPainter text(content::assetsFolder() / "fonts");
    Menu menu;
    menu.setRows(std::vector<MenuRow>(40, {.label = "Row"}));
    for (int step = 0; step < 45; ++step) {
        menu.handle(MenuKey::Down);
        menu.update(1);
        gfx::DrawList list;
        list.reset(1280, 720);
        Canvas canvas(list, text, list.bounds());
        menu.draw(canvas, {100, 100, 400, 300});
        canvas.flush();
        ASSERT_FALSE(list.vertices().empty());
        for (const gfx::Vertex& vertex : list.vertices()) ASSERT_NEAR(vertex.position.y, 250, 151);
    }
}

}  // namespace
}  // namespace hairpin::ui
