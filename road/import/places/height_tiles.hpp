#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include "road/math/vec2.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::road::places {

/// Heights from .hgt tiles, each a degree square. Places are longitude and latitude.
class HeightTiles {
public:
    /// A tile, plain, gzipped or zipped. Of several in a zip, only those near the places are unpacked.
    /// A file that is no tile gets an error under its own name.
    void load(const std::filesystem::path& file, std::span<const Vec2> places, Diagnostics& diagnostics);
    /// The same from its name and its bytes.
    void add(std::string_view name, std::string bytes, Diagnostics& diagnostics);

    /// Such as N43E007.
    static std::string nameOfTileAt(Vec2 place);
    bool covers(Vec2 place) const { return tiles_.contains(cornerOf(place)); }
    /// Nothing outside the tiles, or in a void.
    std::optional<double> heightAt(Vec2 place) const;

private:
    using Corner = std::pair<int, int>;
    struct Tile {
        int side = 0;
        std::string bytes;
    };

    static Corner cornerOf(Vec2 place);
    void loadZip(const std::filesystem::path& file, std::span<const Vec2> places, Diagnostics& diagnostics);

    std::map<Corner, Tile> tiles_;
};

}  // namespace hairpin::road::places
