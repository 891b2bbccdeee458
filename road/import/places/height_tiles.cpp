#include "road/import/places/height_tiles.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include "road/import/places/gzip_file.hpp"
#include "road/import/places/zip_file.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

constexpr std::array kTileSides{1201, 3601};
constexpr std::size_t kMostTileBytes = std::size_t{25} << 20U;
/// Anything else is a void, which is -32768 by the book but -32767, -9999 or 32767 from some tools.
constexpr int kLowestGround = -9000;
constexpr int kHighestGround = 9000;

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

void HeightTiles::load(const std::filesystem::path& file, std::span<const Vec2> places, Diagnostics& diagnostics) {
    Diagnostics own(file.string());
    if (lowerCase(file.extension().string()) == ".zip") {
        loadZip(file, places, own);
    } else {
        GzipFile stream(file);
        std::string bytes = stream.read(kMostTileBytes);
        bytes.shrink_to_fit();
        if (stream.problem().empty()) {
            add(file.filename().string(), std::move(bytes), own);
        } else {
            own.error({}, stream.problem());
        }
    }
    diagnostics.merge(own);
}

void HeightTiles::loadZip(const std::filesystem::path& file, std::span<const Vec2> places, Diagnostics& diagnostics) {
    constexpr double kDegreesAround = 0.02;  // takes in the land beside the road
    const std::optional<ZipFile> archive = ZipFile::open(file, ".hgt", diagnostics);
    if (!archive) return;
    std::set<Corner> wanted;
    for (const Vec2 place : places) {
        for (const Vec2 way : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}})
            wanted.insert(cornerOf(place + way * kDegreesAround));
    }
    for (const ZipFile::Entry& entry : archive->entries()) {
        const std::optional<Corner> corner = cornerNamedBy(entry.name);
        if (archive->entries().size() > 1 && (!corner || wanted.erase(*corner) == 0)) continue;
        if (std::optional<std::string> bytes = archive->unpack(entry, kMostTileBytes, diagnostics))
            add(corner ? entry.name : file.filename().string(), std::move(*bytes), diagnostics);
        if (diagnostics.hasErrors()) return;
    }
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
            if (height < kLowestGround || height > kHighestGround) continue;
            const double weight = (1 - std::abs(cell.x - column)) * (1 - std::abs(cell.y - row));
            sum += weight * height;
            weights += weight;
        }
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

}  // namespace hairpin::road::places
