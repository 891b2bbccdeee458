#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "game/cli/command.hpp"

namespace hairpin::cli {

enum class OutputKind : std::uint8_t { Track, Map, Picture, Replay, Telemetry, Pack };

/// The one way in which a command writes a file. It never replaces one of the command's inputs, and without --force
/// it replaces only an earlier output of the same kind. Failures go to standard error.
class OutputFile {
public:
    /// Make it before the work. Throws Failed if the file can't or mayn't be written.
    OutputFile(std::filesystem::path file, OutputKind kind, bool force, std::span<const std::filesystem::path> inputs);

    /// Whole or not at all. Throws Failed if not.
    void write(std::string_view bytes) const;
    /// The same for a race that goes on regardless. False if not.
    [[nodiscard]] bool tryWrite(std::string_view bytes) const;
    /// Writes the start of a file that grows, and opens it for the rest. After a failure the stream is bad.
    std::ofstream begin(std::string_view start) const;
    /// Reports a failure of this file's, and returns false.
    bool fail(std::string cause) const;

private:
    std::filesystem::path file_;
};

/// -o, which is required.
Option outputOption(std::string& file, std::string help);
Option forceOption(bool& force);

}  // namespace hairpin::cli
