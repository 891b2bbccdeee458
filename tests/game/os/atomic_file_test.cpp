#include "game/os/atomic_file.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::os {
namespace {

namespace fs = std::filesystem;
using testing::mentions;

TEST(AtomicFile, ReplacesThroughALinkAndKeepsPermissions) {
    const testing::ScratchFolder folder;
    const fs::path file = folder.write("real/a", "old");
    const fs::path link = folder.path() / "link";
    const fs::perms rights = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(file, rights);
    fs::create_symlink("real/a", link);
    EXPECT_EQ(writeAtomically(link, "new"), std::error_code());
    EXPECT_EQ(folder.read("real/a"), "new");
    EXPECT_EQ(fs::status(file).permissions(), rights);

    fs::remove(file);
    EXPECT_EQ(writeAtomically(link, "again"), std::error_code());
    EXPECT_EQ(folder.read("real/a"), "again");
    EXPECT_TRUE(fs::is_symlink(link));
}

TEST(AtomicFile, LeavesTheOldFileAndNothingElseWhenAWriteFailsHalfWay) {
    const testing::ScratchFolder folder;
    const fs::path file = folder.write("a", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{4, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const std::error_code whyNot = writeAtomically(file, "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(mentions(whyNot.message(), "cannot write"));
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(AtomicFile, WritesIntoAPipe) {
    const testing::ScratchFolder folder;
    const fs::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_EQ(writeAtomically(pipe, "abc"), std::error_code());
    std::string received(3, ' ');
    EXPECT_EQ(read(reader, received.data(), received.size()), 3);
    EXPECT_EQ(received, "abc");
    close(reader);
}

TEST(AtomicFile, ExplainsAFolderAndAMissingOne) {
    const testing::ScratchFolder folder;
    EXPECT_TRUE(mentions(writeAtomically(folder.path(), "").message(), "is a folder"));
    EXPECT_TRUE(mentions(writeAtomically(folder.path() / "no/a", "").message(), "no such folder"));
}

}  // namespace
}  // namespace hairpin::os
