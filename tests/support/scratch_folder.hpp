#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hairpin::testing {

/// A new, empty folder that is removed with everything in it when the test ends.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Writes the bytes as they are, making any folders on the way, and returns the file's full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    std::string read(const std::filesystem::path& name) const;

private:
    std::filesystem::path path_;
};

}  // namespace hairpin::testing
