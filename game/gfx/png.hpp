#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/gfx/draw_list.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::gfx {

inline constexpr int kMaxPngSide = 4096;

/// Nothing, with an error, for a file that is missing, damaged, not a PNG or over kMaxPngSide either way.
std::optional<Texture> readPng(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// The same for a PNG or a JPEG of up to twice that size.
std::optional<Texture> readPhoto(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// The bytes of a PNG file. The picture must not be empty.
std::string encodePng(const Texture& texture);

/// Whether a file that starts so is laid out as encodePng lays one out, which cameras and editors don't.
bool isOwnPng(std::string_view start);

}  // namespace hairpin::gfx
