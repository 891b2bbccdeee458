#pragma once

#include "game/cli/command.hpp"
#include "game/content/course.hpp"

namespace hairpin::cli {

/// The flags that say how to read a track.
class ImportFlags {
public:
    std::vector<Option> options();
    road::ImportOptions importOptions() const;

private:
    bool open_ = false;
    bool closed_ = false;
    bool reverse_ = false;
    bool mirror_ = false;
    double scale_ = 1;
    std::optional<int> feature_;
    std::string columns_;
    double length_ = 0;
    std::string from_;
    std::vector<std::string> via_;
    std::string to_;
    std::vector<std::string> heights_;
};

/// The TRACK argument of a command, with the flags that say how to read it.
struct TrackArgument {
    std::string text;  ///< as typed
    ImportFlags flags;

    /// TRACK is first, and is required.
    std::vector<Option> options();
    /// Prints the diagnostics to standard error. Throws Failed if there were errors.
    std::shared_ptr<const content::Course> load() const;
    std::filesystem::path file() const { return content::findLevel(text); }
    road::ImportOptions importOptions() const { return flags.importOptions(); }
};

}  // namespace hairpin::cli
