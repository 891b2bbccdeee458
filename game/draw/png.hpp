#pragma once

#include <filesystem>
#include <optional>

#include "game/draw/draw_list.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::draw {

inline constexpr int kMaxPngSide = 4096;

/// Nothing, with an error, for a file that is missing, damaged, not a PNG or over kMaxPngSide either way.
std::optional<Texture> readPng(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// False if the picture is empty or the file could not be written in full.
[[nodiscard]] bool writePng(const std::filesystem::path& file, const Texture& texture);

}  // namespace hairpin::draw
