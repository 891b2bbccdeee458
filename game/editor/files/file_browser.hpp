#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace hairpin::editor {

struct FileRequest {
    std::string title;
    std::string verb;                     ///< on the button
    std::vector<std::string> extensions;  ///< in lower case, with the dot; a new file gets the first
    std::filesystem::path folder;
    std::string name;  ///< suggested
    bool creates = false;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// A dialog that picks a file.
class FileBrowser {
public:
    explicit FileBrowser(FileRequest request);
    /// Within a frame. False once it has closed.
    bool show();
    /// After it has closed: tells whoever asked, unless it was cancelled.
    void deliver() const;

private:
    struct Entry {
        bool isFile;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    bool wanted(const std::filesystem::path& file) const;
    void showPlaces();
    /// Returns whether an entry was opened.
    bool showEntries();
    void acceptName();

    FileRequest request_;
    std::vector<Entry> entries_;
    std::string complaint_;
    std::filesystem::path result_;
    bool focusName_ = true;
};

}  // namespace hairpin::editor
