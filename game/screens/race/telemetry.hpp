#pragma once

#include <filesystem>
#include <fstream>

#include "game/modes/contest.hpp"

namespace hairpin::screens {

/// Writes what the first player's car is doing to a CSV file, a row at a time, for other programs to follow.
class Telemetry {
public:
    /// Throws std::runtime_error if the file cannot be written.
    explicit Telemetry(const std::filesystem::path& file);

    /// `state` is a word for what the game is doing.
    void write(const modes::Contest& contest, std::string_view state);

private:
    std::ofstream out_;
};

}  // namespace hairpin::screens
