#include <gtest/gtest.h>

#include <cmath>

#include "game/editor/model/within_limits.hpp"
#include "road/track/limits.hpp"
#include "tests/game/editor/model/documents.hpp"

namespace hairpin::editor::model {
namespace {

TEST(Document, UndoAndRedoRestoreTheTextAndTheSelection) {
    Document document = documentOf(kTidy);
    document.select({3, 1, 3, 99});
    ASSERT_TRUE(deleteSelection(document));
    const std::string deleted = document.bytes();
    EXPECT_TRUE(document.dirty());
    EXPECT_EQ(document.undoName(), "Delete points");

    ASSERT_TRUE(document.undo());
    EXPECT_EQ(document.bytes(), kTidy);
    EXPECT_EQ(document.selection(), (Selection{1, 3}));
    EXPECT_FALSE(document.dirty());
    EXPECT_FALSE(document.undo());

    ASSERT_TRUE(document.redo());
    EXPECT_EQ(document.bytes(), deleted);
    EXPECT_TRUE(document.selection().empty());
    document.undo();
    setHeight(document, 0, 1);
    EXPECT_FALSE(document.redo());
}

TEST(Document, AGestureRebuildsTheRoadAtEachStepAndIsUndoneInOne) {
    Document document = documentOf(kTidy);
    document.beginGesture();
    ASSERT_TRUE(insertPoint(document, 0.5));
    for (int step = 1; step <= 3; ++step) {
        const std::uint64_t hash = document.level()->road.hash;
        const std::uint64_t revision = document.revision();
        dragPoint(document, 1, {-50.0 - 10 * step, 200});
        EXPECT_NE(document.level()->road.hash, hash);
        EXPECT_NE(document.revision(), revision);
    }
    const std::uint64_t shown = document.level()->road.hash;
    document.endGesture();
    EXPECT_EQ(document.level()->road.hash, shown);
    EXPECT_EQ(document.undoName(), "Insert point");
    document.undo();
    EXPECT_EQ(document.bytes(), kTidy);
}

TEST(Document, AGestureThatIsCancelledOrComesBackLeavesNoStep) {
    Document document = documentOf(kTidy);
    document.beginGesture();
    dragPoint(document, 0, {30, 30});
    document.cancelGesture();
    EXPECT_EQ(document.track().points[0].position, road::Vec2{});
    document.beginGesture();
    dragPoint(document, 0, {30, 30});
    dragPoint(document, 0, {0, 0});
    document.endGesture();
    EXPECT_EQ(document.undoName(), "");
    EXPECT_FALSE(document.dirty());
}

TEST(Document, AnInvalidRoadKeepsTheLastValidLevel) {
    Document document = documentOf(kTidy);
    const auto level = document.level();
    ASSERT_TRUE(scale(document, 0.01));
    EXPECT_FALSE(document.valid());
    EXPECT_TRUE(document.diagnostics().hasErrors());
    EXPECT_EQ(document.level(), level);
    EXPECT_EQ(document.track().points[1].position.y, 4);
    scale(document, 100);
    EXPECT_TRUE(document.valid());
}

TEST(Document, ReportsFaults) {
    Document document = documentOf(kTidy);
    EXPECT_TRUE(document.faults().empty());
    setHeight(document, 0, 300);
    ASSERT_FALSE(document.faults().empty());
    EXPECT_EQ(document.faults()[0].kind, road::FaultKind::SteepSlope);
}

TEST(Document, TextWithASyntaxErrorIsNotEdited) {
    Document document = documentOf("points = [[0, 0");
    EXPECT_FALSE(document.editable());
    EXPECT_FALSE(addPoint(document, {1, 1}));
    EXPECT_EQ(document.level(), nullptr);
    EXPECT_TRUE(document.diagnostics().hasErrors());
}

TEST(Document, ValuesAreHeldToTheLimits) {
    Document document = documentOf(kTidy);
    setProperty(document, "Set lanes", &road::Track::lanes, 500);
    setWidth(document, 0, 1);
    EXPECT_EQ(document.track().lanes, 8);
    EXPECT_EQ(document.track().points[0].width, 4);
    EXPECT_FALSE(setHeight(document, 0, std::nan("")));
    EXPECT_FALSE(setPosition(document, 5, {1, 1}));
    EXPECT_TRUE(document.valid());
}

TEST(Document, PromptsAreHeldToTheLimits) {
    road::Track track;
    track.prompts.resize(road::kMaxPlacements, {.at = -1});
    EXPECT_TRUE(holdWithinLimits(track));
    EXPECT_EQ(track.prompts.back().at, 0);
    track.prompts.emplace_back();
    EXPECT_FALSE(holdWithinLimits(track));
}

}  // namespace
}  // namespace hairpin::editor::model
