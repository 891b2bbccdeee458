#include "road/import/places/height_tiles.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include "road/import/places/zip_entry.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

constexpr std::array kTileSides{1201, 3601};
constexpr std::size_t kMostTileBytes = std::size_t{25} << 20U;
constexpr int kVoid = -32768;

/// From a name such as N43E007.hgt or n43e007.SRTMGL1.hgt.
std::optional<std::pair<int, int>> cornerNamedBy(std::string_view fileName) {
    const std::string name = lowerCase(fileName);
    const auto number = [&](std::size_t from, std::size_t digits) {
        return std::all_of(&name[from], &name[from + digits], isDigit) ? std::stoi(name.substr(from, digits)) : -1;
    };
    for (std::size_t at = 0; at + 7 <= name.size(); ++at) {
        if ((name[at] != 'n' && name[at] != 's') || (name[at + 3] != 'e' && name[at + 3] != 'w')) continue;
        const int latitude = number(at + 1, 2);
        const int longitude = number(at + 4, 3);
        if (latitude >= 0 && longitude >= 0)
            return std::pair(name[at + 3] == 'e' ? longitude : -longitude, name[at] == 'n' ? latitude : -latitude);
    }
    return std::nullopt;
}

}  // namespace

void HeightTiles::load(const std::filesystem::path& file, Diagnostics& diagnostics) {
    Diagnostics own(file.string());
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        own.error({}, "this tile of heights can't be read: " + error.message());
    } else if (lowerCase(file.extension().string()) == ".zip") {
        if (auto entry = readZipEntry(file, ".hgt", kMostTileBytes, own))
            add(entry->name, std::move(entry->bytes), own);
    } else {
        std::string bytes(size <= kMostTileBytes ? size : 0, '\0');
        if (std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
            add(file.filename().string(), std::move(bytes), own);
        } else {
            own.error({}, "this tile of heights can't be read");
        }
    }
    diagnostics.merge(own);
}

void HeightTiles::add(std::string_view name, std::string bytes, Diagnostics& diagnostics) {
    const auto* const side =
        std::ranges::find_if(kTileSides, [&](std::size_t each) { return bytes.size() == 2 * each * each; });
    if (side == kTileSides.end())
        return diagnostics.error(
            {}, "this is not a whole .hgt tile, which has 2,884,802 or 25,934,402 bytes; fetch it again");
    const std::optional<Corner> corner = cornerNamedBy(name);
    if (!corner)
        return diagnostics.error({},
                                 "only its name says where a tile lies; give it back its name, such as N43E007.hgt");
    tiles_[*corner] = {*side, std::move(bytes)};
}

HeightTiles::Corner HeightTiles::cornerOf(Vec2 place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

std::string HeightTiles::nameOfTileAt(Vec2 place) {
    const auto [east, north] = cornerOf(place);
    return fmt::format("{}{:02}{}{:03}", north < 0 ? 'S' : 'N', std::abs(north), east < 0 ? 'W' : 'E', std::abs(east));
}

std::optional<double> HeightTiles::heightAt(Vec2 place) const {
    const auto found = tiles_.find(cornerOf(place));
    if (found == tiles_.end()) return std::nullopt;
    const Tile& tile = found->second;
    const Vec2 cell = Vec2{place.x - found->first.first, found->first.second + 1 - place.y} * (tile.side - 1);
    const int left = std::min(static_cast<int>(cell.x), tile.side - 2);
    const int top = std::min(static_cast<int>(cell.y), tile.side - 2);
    double sum = 0;
    double weights = 0;
    for (const int column : {left, left + 1}) {
        for (const int row : {top, top + 1}) {
            const char* pair = &tile.bytes[2 * (static_cast<std::size_t>(row) * tile.side + column)];
            const auto height = static_cast<std::int16_t>(static_cast<std::uint8_t>(pair[0]) << 8U |
                                                          static_cast<std::uint8_t>(pair[1]));
            const double weight = height == kVoid ? 0 : (1 - std::abs(cell.x - column)) * (1 - std::abs(cell.y - row));
            sum += weight * height;
            weights += weight;
        }
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

}  // namespace hairpin::road::places
