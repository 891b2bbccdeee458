#include "road/text/text_file.hpp"

#include <sys/stat.h>

#include "road/math/random.hpp"
#include "road/text/charset.hpp"
#include "road/text/confined_path.hpp"
#include "road/track/limits.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::mentions;
using testing::ScratchFolder;

std::string decodedOrMessage(std::string_view bytes) {
    Diagnostics diagnostics;
    const std::optional<std::string> text = decodeText(bytes, diagnostics);
    return text.value_or(testing::messagesOf(diagnostics));
}

std::string refusalOf(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    EXPECT_FALSE(readText(file, diagnostics));
    return testing::messagesOf(diagnostics);
}

std::string utf16Bytes(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
    }
    return bytes;
}

TEST(DecodeText, ReadsUtf16InEitherOrderWithOrWithoutAMark) {
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(decodedOrMessage(utf16Bytes(u"\uFEFFname = Côte 🏁", bigEndian)), "name = Côte 🏁");
        EXPECT_EQ(decodedOrMessage(utf16Bytes(u"name = Côte 🏁", bigEndian)), "name = Côte 🏁");
    }
}

TEST(DecodeText, ReadsWindows1252AndKeepsUtf8) {
    EXPECT_EQ(decodedOrMessage("Br\xFBl\xE9 \x80 \x93q\x94"), "Brûlé € “q”");
    EXPECT_EQ(decodedOrMessage("\xEF\xBB\xBFБерег"), "Берег");
    EXPECT_EQ(decodedOrMessage("\uFEFFЯ \xE9 ю"), "Я \uFFFD ю");
}

TEST(DecodeText, ReadsNamesAmongNumbersAndAfterThem) {
    const std::string numbers = testing::repeated("1250.5,-300.25\n", 5000);
    for (const std::string name : {"Zoë", "Côte d’Azur", "Genève", "Logroño", "Åre", "45°", "Берег", "峠の道"}) {
        const std::string heading = "# " + name + '\n';
        for (const std::string& text : {heading + "0,0\n", heading + numbers, numbers + name}) {
            for (const std::string charset : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
                EXPECT_TRUE(decodedOrMessage(fromUtf8(text, charset)) == text) << name << charset;
                EXPECT_TRUE(decodedOrMessage(fromUtf8("\uFEFF" + text, charset)) == text) << name << charset;
            }
            if (name == "Берег" || name == "峠の道") continue;
            EXPECT_TRUE(decodedOrMessage(fromUtf8(text, "windows-1252")) == text) << name;
        }
    }
}

TEST(DecodeText, ReadsTinyFilesAsThemselves) {
    for (const char* text : {"", "0", "é", "0,0\n", "Я", "道"}) EXPECT_EQ(decodedOrMessage(text), text);
    EXPECT_EQ(decodedOrMessage("Zo\xEB"), "Zoë");
    EXPECT_EQ(decodedOrMessage("\xFF\xFE"), "");
}

TEST(DecodeText, ReplacesEncodedSurrogatesAndOverlongForms) {
    EXPECT_EQ(decodedOrMessage("\xED\xB0\x80"), "\uFFFD\uFFFD\uFFFD");
    EXPECT_EQ(decodedOrMessage("\xC0\xAF"), "\uFFFD\uFFFD");
}

TEST(DecodeText, TurnsLoneReturnsIntoLineFeeds) {
    EXPECT_EQ(decodedOrMessage("a\rb\r\nc\r"), "a\nb\r\nc\n");
}

TEST(DecodeText, RefusesBinaryData) {
    EXPECT_TRUE(mentions(decodedOrMessage(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)), "binary"));
    EXPECT_TRUE(mentions(decodedOrMessage(std::string("PK\x03\x04\x14\0\0\0", 8)), "export it as CSV"));
    Random random(1);
    for (int file = 0; file < 50; ++file) {
        std::string noise(1000, ' ');
        for (char& byte : noise) byte = static_cast<char>(random.below(256));
        EXPECT_TRUE(mentions(decodedOrMessage(noise), "binary"));
    }
}

TEST(ReadText, ExplainsWhatIsNotAReadableFile) {
    const ScratchFolder folder;
    EXPECT_TRUE(mentions(refusalOf(folder.path()), "folder"));
    EXPECT_TRUE(mentions(refusalOf(folder.path() / "absent"), "no such file"));
    ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), S_IRWXU), 0);
    EXPECT_TRUE(mentions(refusalOf(folder.path() / "pipe"), "pipe"));
}

TEST(ReadText, AcceptsAFileUpToTheLimitAndNoMore) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("größe/big.csv", "");
    std::filesystem::resize_file(file, kMaxFileBytes);
    Diagnostics diagnostics;
    EXPECT_EQ(readBytes(file, diagnostics).value_or("").size(), kMaxFileBytes);
    std::filesystem::resize_file(file, kMaxFileBytes + 1);
    EXPECT_TRUE(mentions(refusalOf(file), "16 MiB"));
}

TEST(ConfinedPath, AllowsOnlyWhatLiesInOrUnderTheFolder) {
    const ScratchFolder scratch;
    const auto inside = std::filesystem::canonical(scratch.write("level/art/theme.toml", ""));
    const auto outside = scratch.write("level2/theme.toml", "");
    const auto folder = scratch.path() / "level";
    std::filesystem::create_symlink(outside, folder / "link.toml");
    std::filesystem::create_symlink(scratch.path() / "absent", folder / "dangling.toml");
    std::filesystem::create_directory_symlink(outside.parent_path(), folder / "door");

    EXPECT_EQ(confinedPath(folder, "art/theme.toml"), inside);
    EXPECT_EQ(confinedPath(folder / "", "art/../art/theme.toml"), inside);
    EXPECT_TRUE(confinedPath(folder, "not-yet-made.toml"));
    for (const char* path : {"../level2/theme.toml", "link.toml", "dangling.toml", "door/theme.toml",
                             "absent/../door/theme.toml", "", outside.c_str()}) {
        EXPECT_FALSE(confinedPath(folder, path)) << path;
    }
}

}  // namespace
}  // namespace hairpin::road
