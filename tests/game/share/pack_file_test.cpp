#include "game/share/archive/pack_file.hpp"

#include <gtest/gtest.h>

#include "game/share/archive/pack_folder.hpp"
#include "road/text/text_file.hpp"
#include "road/track/limits.hpp"
#include "tests/fuzz/share/forgery.hpp"
#include "tests/fuzz/share/share_harness.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::share {
namespace {

using testing::forgedZip;

void expectPackRefused(const std::string& bytes, std::string_view cause) {
    road::Diagnostics diagnostics;
    EXPECT_FALSE(readPack(bytes, diagnostics)) << cause;
    const std::string message = diagnostics.firstError().value_or(road::Diagnostic()).message;
    EXPECT_NE(message.find(cause), std::string::npos) << message;
}

TEST(PackFile, ZipsAsPeopleMakeThemGiveTheSameFiles) {
    const Bundle clean{{"a.toml", "A"}, {"look/é.svg", "B"}};
    for (const std::string& zip :
         {forgedZip({{"My pack/", ""}, {"My pack/a.toml", "A"}, {"My pack/look/é.svg", "B"}, {"README.txt", "Hi"}}),
          forgedZip({{"a.toml", "A"}, {"look/é.svg", "B"}, {"__MACOSX/._a.toml", "x"}, {"look/.DS_Store", "x"}}),
          forgedZip({{"x\\y\\a.toml", "A"}, {"x\\y\\look\\é.svg", "B"}, {"x\\Thumbs.db", "x"}}),
          forgedZip({{"./a.toml", "A"}, {"./look//é.svg", "B"}})}) {
        road::Diagnostics diagnostics;
        EXPECT_EQ(readPack(zip, diagnostics), clean);
    }
}

TEST(PackFile, NoEntryLeadsOutOfItsFolder) {
    for (const char* name : {"../b.toml", "x/../../b.toml", "..\\b.toml", "/b.toml", "\\b.toml", "C:\\b.toml", "../b"})
        expectPackRefused(forgedZip({{"a.toml", ""}, {name, ""}}), "leads out");
    expectPackRefused(forgedZip({{"top/a.toml", ""}, {"top/C:/b.toml", ""}}), "leads out");
    expectPackRefused(forgedZip({{"a.toml", ""}, {"look", "-> .."}}), "is a link");
}

TEST(PackFile, AmbiguousEntriesAreRefused) {
    expectPackRefused(forgedZip({{"x/a.toml", "1"}, {"x\\a.toml", "2"}}), "twice");
    expectPackRefused(forgedZip({{"a.toml", ""}, {"a.toml/b.toml", ""}}), "both a file and a folder");
    expectPackRefused(forgedZip({{"a\u202e.toml", ""}}), "unprintable");
}

TEST(PackFile, EachLimitHolds) {
    expectPackRefused(forgedZip({{"a.png", std::string(road::kMaxFileBytes + 1, 0)}}), "16 MiB");
    std::vector<std::pair<std::string, std::string>> files;
    files.reserve(kMostPackFiles + 1);
    for (int i = 0; i < 5; ++i) files.emplace_back(std::to_string(i) + ".png", std::string(13 << 20U, 0));
    expectPackRefused(forgedZip(files), "64 MiB");
    files.clear();
    for (std::size_t i = 0; i <= kMostPackFiles; ++i) files.emplace_back(std::to_string(i) + ".png", "");
    expectPackRefused(forgedZip(files), "512 files");
    expectPackRefused(forgedZip({{"a.toml", ""}, {"1/2/3/4/5/6/7/b.svg", ""}}), "6 folders deep");
    expectPackRefused(forgedZip({{std::string(240, 'a') + ".toml", ""}}), "240 bytes");
}

TEST(PackFile, DamageIsNeverMisread) {
    road::Diagnostics diagnostics;
    const std::string whole = writePack({{"a.toml", "xyz"}}, diagnostics).value();
    expectPackRefused(whole.substr(0, whole.size() - 30), "cut off");
    expectPackRefused("<html>", "not a pack");
    expectPackRefused("", "pack");
    std::string changed = whole;
    changed[whole.find("a.toml") + 7] ^= 1;
    expectPackRefused(changed, "damaged");
    // The directory's size of the entry, 24 bytes into its record.
    std::string understated = whole;
    understated[whole.find("PK\1\2") + 24] = 1;
    expectPackRefused(understated, "damaged");
}

TEST(PackFile, UnpackingReplacesNothingAndRepeatsNothing) {
    const testing::ScratchFolder levels;
    road::Diagnostics diagnostics;
    const Bundle bundle{{"a.toml", "theirs"}};
    levels.write("gift.pack/a.toml", "mine");
    const Unpacked first = unpack(bundle, levels.path(), "../Gift", diagnostics).value();
    EXPECT_EQ(first.folder, levels.path() / "gift-2.pack");
    EXPECT_FALSE(first.wasThere);
    const Unpacked again = unpack(bundle, levels.path(), "gift (1)", diagnostics).value();
    EXPECT_EQ(again.folder, first.folder);
    EXPECT_TRUE(again.wasThere);
    EXPECT_EQ(levels.read("gift.pack/a.toml"), "mine");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(levels.path()), {}), 2);
}

TEST(PackFile, TheFuzzersSeedsAreAccepted) {
    road::Diagnostics diagnostics;
    for (const auto& [kind, exercise] : {std::pair("pack", &testing::exercisePack), {"code", &testing::exerciseCode}}) {
        for (const auto& seed :
             std::filesystem::directory_iterator(testing::sourceFolder() / "tests/fuzz/seeds" / kind))
            EXPECT_TRUE(exercise(road::readBytes(seed, diagnostics).value())) << seed;
    }
}

}  // namespace
}  // namespace hairpin::share
