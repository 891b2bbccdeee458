#include "game/editor/model/workspace.hpp"

#include <gtest/gtest.h>

#include "tests/game/editor/model/documents.hpp"
#include "tests/support/authored_track.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::editor::model {
namespace {

namespace fs = std::filesystem;

class Files : public ::testing::Test {
protected:
    Files() { open("mine.toml", kTidy); }

    Folders folders() const {
        return {folder.path() / "built-in", folder.path() / "levels", folder.path() / "recovery"};
    }
    bool open(const fs::path& name, std::string_view bytes) {
        road::Diagnostics diagnostics;
        return editor->open(folder.write(name, bytes), diagnostics);
    }
    Document& document() { return editor->document(); }
    /// The editor goes without saving or discarding, and another starts.
    void crash() { editor = std::make_unique<Workspace>(content::TrackCheck{}, folders()); }

    testing::ScratchFolder folder;
    std::unique_ptr<Workspace> editor = std::make_unique<Workspace>(content::TrackCheck{}, folders());
    std::string theirs = with(kTidy, "Tidy", "Theirs");
};

TEST_F(Files, OpeningAndSavingChangesNoByte) {
    const std::string bytes = asUtf16(withLineBreaks(kTidy, "\r\n") + "# \xE9");
    ASSERT_TRUE(open("odd.toml", bytes));
    EXPECT_EQ(editor->saveAs("copy").status, SaveStatus::Saved);
    EXPECT_EQ(folder.read("levels/copy.toml"), bytes);
}

TEST_F(Files, SavingRemovesARetiredLapAndOneUndoBringsItBack) {
    const std::string lap = encodeClaim(testing::claimOn(testing::kKidney, ai::DriverKind::Ai));
    const std::string authored = testing::withAuthorLap(testing::kKidney, lap);
    ASSERT_TRUE(open("lap.toml", authored));
    setProperty(document(), "Set name", &road::Track::name, "Kidney");
    editor->save();
    EXPECT_NE(folder.read("lap.toml").find(lap), std::string::npos);
    const std::string renamed = document().bytes();

    setHeight(document(), 1, 5);
    EXPECT_EQ(editor->save().status, SaveStatus::Saved);
    EXPECT_EQ(folder.read("lap.toml").find("author_lap"), std::string::npos);
    EXPECT_EQ(folder.read("lap.toml"), document().bytes());
    EXPECT_EQ(document().track().points[1].height, 5);
    EXPECT_FALSE(document().dirty());

    document().undo();
    EXPECT_EQ(document().bytes(), renamed);
    document().redo();
    EXPECT_FALSE(document().dirty());
}

TEST_F(Files, NewTracksGetNamesOfTheirOwnAmongTheUsersLevels) {
    for (const char* name : {"my-track.toml", "my-track-2.toml"}) {
        editor->startNew();
        EXPECT_FALSE(document().dirty());
        EXPECT_FALSE(editor->hasOwnFile());
        EXPECT_EQ(editor->save().file, folders().userLevels / name);
        EXPECT_TRUE(editor->hasOwnFile());
    }
    editor->startNew();
    setProperty(document(), "Set name", &road::Track::name, "../Harbour Run!");
    EXPECT_EQ(editor->save().file, folders().userLevels / "harbour-run.toml");
}

TEST_F(Files, ABuiltInLevelIsSavedAsACopy) {
    open("built-in/tidy.toml", kTidy);
    setHeight(document(), 0, 1);
    EXPECT_EQ(editor->save().status, SaveStatus::Saved);
    EXPECT_EQ(folder.read("levels/tidy-2.toml"), document().bytes());
    EXPECT_EQ(editor->saveAs(folder.path() / "built-in/tidy.toml", {.overwrite = true}).file,
              folders().userLevels / "tidy.toml");
    EXPECT_EQ(folder.read("built-in/tidy.toml"), kTidy);
}

TEST_F(Files, AnImportIsAnUnsavedTrackFile) {
    ASSERT_TRUE(open("line.csv", "x,y\n0,0\n0,400\n300,400\n300,0\n"));
    EXPECT_TRUE(document().dirty());
    EXPECT_EQ(document().track().points.size(), 4U);
    EXPECT_EQ(editor->save().file, folders().userLevels / "line.toml");
    EXPECT_FALSE(document().dirty());
}

TEST_F(Files, WhatCannotBeOpenedLeavesTheDocumentAlone) {
    EXPECT_FALSE(open("bad.gpx", "<gpx"));
    EXPECT_FALSE(open("binary.toml", std::string("PK\3\4\0\1\2\3", 8)));
    EXPECT_EQ(document().bytes(), kTidy);
}

TEST_F(Files, AnInvalidTrackIsSavedOnlyWithConsent) {
    scale(document(), 0.01);
    EXPECT_EQ(editor->save().status, SaveStatus::Invalid);
    EXPECT_EQ(folder.read("mine.toml"), kTidy);
    EXPECT_EQ(editor->save({.invalid = true}).status, SaveStatus::Saved);
    EXPECT_EQ(folder.read("mine.toml"), document().bytes());
}

TEST_F(Files, OtherFilesAreReplacedOnlyWithConsent) {
    const fs::path other = folder.write("other.toml", theirs);
    EXPECT_EQ(editor->saveAs(other).status, SaveStatus::Exists);
    EXPECT_EQ(folder.read("other.toml"), theirs);
    EXPECT_EQ(editor->saveAs(other, {.overwrite = true}).status, SaveStatus::Saved);
    EXPECT_EQ(document().file(), other);
}

TEST_F(Files, AFailedSaveLeavesTheEditsUnsaved) {
    setHeight(document(), 0, 1);
    EXPECT_EQ(editor->saveAs(folder.path() / "mine.toml/inside.toml").status, SaveStatus::Failed);
    EXPECT_TRUE(document().dirty());
}

TEST_F(Files, AChangeOnDiskIsReloadedAndCanBeUndone) {
    EXPECT_EQ(editor->update(1), DiskChange::None);
    folder.write("mine.toml", theirs);
    EXPECT_EQ(editor->update(1), DiskChange::Reloaded);
    EXPECT_EQ(document().track().name, "Theirs");
    EXPECT_FALSE(document().dirty());
    document().undo();
    EXPECT_EQ(document().bytes(), kTidy);
    EXPECT_TRUE(document().dirty());
}

TEST_F(Files, WithUnsavedEditsAChangeIsAConflict) {
    setHeight(document(), 0, 1);
    folder.write("mine.toml", theirs);
    EXPECT_EQ(editor->save().status, SaveStatus::ChangedOnDisk);
    EXPECT_EQ(editor->update(1), DiskChange::Conflict);
    EXPECT_EQ(editor->update(1), DiskChange::None);
    editor->keepMine();
    EXPECT_EQ(editor->save().status, SaveStatus::Saved);

    setHeight(document(), 0, 2);
    folder.write("mine.toml", theirs);
    EXPECT_EQ(editor->update(1), DiskChange::Conflict);
    editor->takeTheirs();
    EXPECT_EQ(document().bytes(), theirs);
    EXPECT_FALSE(document().dirty());
}

TEST_F(Files, ADeletedFileMakesTheDocumentUnsaved) {
    fs::remove(document().file());
    editor->update(1);
    EXPECT_TRUE(document().dirty());
    EXPECT_EQ(editor->save().status, SaveStatus::Saved);
    EXPECT_EQ(folder.read("mine.toml"), kTidy);
}

TEST_F(Files, UnsavedWorkIsOfferedBackAfterACrash) {
    setHeight(document(), 0, 1);
    const std::string edited = document().bytes();
    editor->update(1);
    crash();
    const std::vector<UnsavedWork> found = editor->unsavedWork();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].name, "Tidy");
    ASSERT_TRUE(editor->recover(found[0]));
    EXPECT_EQ(document().bytes(), edited);
    EXPECT_TRUE(document().dirty());
    EXPECT_EQ(editor->save().file, folder.path() / "mine.toml");
    EXPECT_TRUE(fs::is_empty(folders().recovery));
}

TEST_F(Files, RecoveredWorkDoesNotOverwriteANewerFile) {
    setHeight(document(), 0, 1);
    editor->update(1);
    crash();
    folder.write("mine.toml", theirs);
    ASSERT_TRUE(editor->recover(editor->unsavedWork().at(0)));
    EXPECT_EQ(editor->save().status, SaveStatus::ChangedOnDisk);
}

TEST_F(Files, TwoEditorsDoNotTakeEachOthersWork) {
    setHeight(document(), 0, 1);
    editor->update(1);
    Workspace other({}, folders());
    EXPECT_TRUE(other.unsavedWork().empty());
    crash();
    const UnsavedWork work = other.unsavedWork().at(0);
    ASSERT_TRUE(editor->recover(work));
    EXPECT_FALSE(other.recover(work));
    other.discard(work);
    EXPECT_TRUE(fs::exists(work.record));
}

TEST_F(Files, WorkThatIsDiscardedOrUndoneIsNotOffered) {
    setHeight(document(), 0, 1);
    editor->update(1);
    document().undo();
    editor->update(1);
    EXPECT_TRUE(fs::is_empty(folders().recovery));
    document().redo();
    editor->update(1);
    editor->discardEdits();
    editor->update(1);
    EXPECT_TRUE(fs::is_empty(folders().recovery));
    setHeight(document(), 0, 2);
    editor->update(1);
    crash();
    editor->discard(editor->unsavedWork().at(0));
    EXPECT_TRUE(fs::is_empty(folders().recovery));
}

TEST_F(Files, SaysWhenUnsavedWorkCannotBeKept) {
    folder.write("recovery", "a file in the folder's place");
    setHeight(document(), 0, 1);
    editor->update(1);
    EXPECT_NE(editor->recoveryProblem(), "");
}

}  // namespace
}  // namespace hairpin::editor::model
