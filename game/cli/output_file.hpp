#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/cli/command.hpp"

namespace hairpin::cli {

enum class OutputKind : std::uint8_t { Track, Map, Picture, Replay, Telemetry };

/// The one way in which a command writes a file. It never replaces one of the command's inputs, and without --force
/// it replaces only an earlier output of the same kind. Failures go to standard error.
class OutputFile {
public:
    /// Call before the work. Nothing if the file can't or mayn't be written.
    static std::optional<OutputFile> claim(const std::filesystem::path& file, OutputKind kind, bool force,
                                           std::span<const std::filesystem::path> inputs);

    /// Whole or not at all. False if not.
    [[nodiscard]] bool write(std::string_view bytes) const;
    /// Writes the start of a file that grows, and opens it for the rest. After a failure the stream is bad.
    std::ofstream begin(std::string_view start) const;
    /// Reports a failure of this file's, and returns false.
    bool fail(std::string cause) const;

private:
    explicit OutputFile(std::filesystem::path file) : file_(std::move(file)) {}

    std::filesystem::path file_;
};

Option forceOption(bool& force);

}  // namespace hairpin::cli
