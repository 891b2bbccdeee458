#include "road/import/places/osm_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "road/import/places/osm_pbf.hpp"
#include "road/import/places/osm_xml.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

constexpr std::uintmax_t kMostPackedBytes = std::uintmax_t{128} << 20U;
constexpr std::uintmax_t kMostXmlBytes = std::uintmax_t{1} << 30U;
/// Real maps shrink to about a tenth, so a file that swells by this much is refused as soon as that is plain.
constexpr std::uintmax_t kMostSwelling = 60;
constexpr std::uintmax_t kHarmlessBytes = std::uintmax_t{16} << 20U;
constexpr std::size_t kHeadBytes = 1024;

bool beginsPbf(std::string_view head) {
    return head.size() > 4 && head.substr(4).starts_with("\x0a\x09OSMHeader");
}

void checkKind(std::string_view head) {
    if (trimmed(head).empty()) throw MapRefusal("the file is empty; export the map again");
    if (head.starts_with("BZh"))
        throw MapRefusal("this map is packed with bzip2; unpack it with bunzip2, or fetch the .osm.pbf in its place");
    if (head.starts_with("PK\x03\x04"))
        throw MapRefusal("this is a zip file; unpack it, and give the map that is in it");
    if (trimmed(head).starts_with('{'))
        throw MapRefusal("this is JSON, and a map must be XML or PBF; ask Overpass for [out:xml]");
    // The website's refusals are a line of plain text.
    if (!beginsPbf(head) && head.find('<') == std::string_view::npos)
        throw MapRefusal(fmt::format("this is not a map, but begins {}; export it again", excerpt(trimmed(head))));
}

void checkSize(const std::filesystem::path& file, bool packed) {
    const std::uintmax_t most = packed ? kMostPackedBytes : kMostXmlBytes;
    std::error_code error;
    if (std::filesystem::file_size(file, error) > most && !error)
        throw MapRefusal(fmt::format("this map is over the limit of {} MiB; use a smaller extract", most >> 20U));
}

/// Unpacking is far quicker than parsing, so it is done once just to measure.
void checkSwelling(GzipFile& stream) {
    constexpr std::size_t kStride = std::size_t{1} << 18U;
    for (std::uintmax_t total = 0; const std::size_t read = stream.read(kStride).size();) {
        total += read;
        if (total > std::clamp(kMostSwelling * stream.packedBytesRead(), kHarmlessBytes, kMostXmlBytes))
            throw MapRefusal(fmt::format(
                "this map unpacks to over the limit of {} MiB, or of {} times its size; use a smaller extract",
                kMostXmlBytes >> 20U, kMostSwelling));
    }
}

}  // namespace

bool holdsMap(const std::filesystem::path& file) {
    const std::string head = GzipFile(file).read(kHeadBytes);
    return beginsPbf(head) || head.find("<osm ") < head.size() || head.find("<osm>") < head.size();
}

std::optional<MapData> readOsmFile(const std::filesystem::path& file, Diagnostics& diagnostics) {
    try {
        GzipFile probe(file);
        const std::string head = probe.read(kHeadBytes);
        if (!probe.problem().empty()) throw MapRefusal(probe.problem());
        checkSize(file, probe.packed() || beginsPbf(head));
        if (probe.packed()) checkSwelling(probe);
        checkKind(head);
        OsmGatherer gatherer;
        if (beginsPbf(head)) {
            gatherPbf(file, gatherer);
        } else {
            GzipFile stream(file);
            gatherXml(stream, gatherer);
        }
        return std::move(gatherer).finish();
    } catch (const MapRefusal& refusal) {
        diagnostics.error(refusal.position, refusal.what());
        return std::nullopt;
    }
}

}  // namespace hairpin::road::places
