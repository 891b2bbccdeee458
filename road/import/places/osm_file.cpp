#include "road/import/places/osm_file.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <memory>
#include <osmium/handler.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/visitor.hpp>
#include "road/import/places/osm_tags.hpp"
#include "road/import/ways/way.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

using OsmId = osmium::object_id_type;

constexpr std::uintmax_t kMostPackedBytes = std::uintmax_t{128} << 20U;
constexpr std::uintmax_t kMostXmlBytes = std::uintmax_t{1} << 30U;
/// Real maps shrink to about a tenth, so a file that swells by this much is refused as soon as that is plain.
constexpr std::uintmax_t kMostSwelling = 60;
constexpr std::uintmax_t kHarmlessBytes = std::uintmax_t{16} << 20U;
/// Nodes, and the members of ways and relations; a way or a relation itself counts as several.
constexpr std::size_t kMostOsmParts = 40'000'000;
constexpr std::size_t kPartsPerObject = 8;
constexpr std::string_view kSmallerExtract = "use a smaller extract";

OsmTags tagsOf(const osmium::OSMObject& object) {
    return [&object](const char* key) { return std::string_view(object.tags().get_value_by_key(key, "")); };
}

/// A file may list its parts in any order, so they are put together at its end.
class MapGatherer : public osmium::handler::Handler {
public:
    void node(const osmium::Node& node) {
        count(1);
        if (!node.visible() || !node.location().valid()) return;
        nodes_.emplace_back(node.id(), node.location());
        if (isStartLine(node.tags().get_value_by_key("raceway", "")))
            map_.startLines.push_back(placeOf(node.location()));
    }

    void way(const osmium::Way& way) {
        count(kPartsPerObject + way.nodes().size());
        if (!way.visible()) return;
        Line line{way.id(), refs_.size(), way.nodes().size()};
        for (const osmium::NodeRef& ref : way.nodes()) {
            refs_.push_back(ref.ref());
            if (ref.location().valid()) nodes_.emplace_back(ref.ref(), ref.location());
        }
        if (way.tags().has_key("highway")) {
            line.street = static_cast<int>(streets_.size());
            streets_.push_back(streetOf(tagsOf(way)));
        } else if (auto feature = featureOf(tagsOf(way))) {
            features_.push_back({std::move(*feature), {way.id()}});
        }
        lines_.push_back(line);
    }

    void relation(const osmium::Relation& relation) {
        count(kPartsPerObject + relation.members().size());
        const OsmTags tags = tagsOf(relation);
        if (!relation.visible()) return;
        if (tags("type") == "circuit" || tags("route") == "raceway") return addCircuit(relation);
        std::optional<MapData::Feature> feature = tags("type") == "multipolygon" ? featureOf(tags) : std::nullopt;
        if (!feature) return;
        features_.push_back({std::move(*feature), {}});
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way) features_.back().ways.push_back(member.ref());
        }
    }

    MapData finish() && {
        std::ranges::stable_sort(nodes_, {}, &Node::first);
        std::ranges::stable_sort(lines_, {}, &Line::id);
        for (const Line& line : lines_) {
            if (line.street >= 0 && streets_[line.street].cost > 0) addStreets(line, map_.streets);
        }
        for (PendingFeature& feature : features_) finishFeature(feature);
        for (const PendingCircuit& circuit : circuits_) finishCircuit(circuit);
        return std::move(map_);
    }

private:
    using Node = std::pair<OsmId, osmium::Location>;
    struct Line {
        OsmId id = 0;
        std::size_t firstRef = 0;
        std::size_t refs = 0;
        int street = -1;
    };
    struct PendingFeature {
        MapData::Feature feature;
        std::vector<OsmId> ways;
    };
    struct PendingCircuit {
        std::string name;
        std::vector<std::pair<OsmId, bool>> ways;  ///< and whether each is a side track
        std::optional<OsmId> start;
    };

    static Vec2 placeOf(osmium::Location location) { return {location.lon(), location.lat()}; }

    void count(std::size_t parts) {
        if ((parts_ += parts) > kMostOsmParts)
            throw std::length_error(fmt::format("it is over the limit of {} nodes and members; {}",
                                                readableNumber(kMostOsmParts), kSmallerExtract));
    }

    void addCircuit(const osmium::Relation& relation) {
        PendingCircuit& circuit = circuits_.emplace_back(PendingCircuit{printable(trimmed(tagsOf(relation)("name")))});
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way)
                circuit.ways.emplace_back(member.ref(), isSideTrack(member.role()));
            if (member.type() == osmium::item_type::node && isStartLine(member.role()) && !circuit.start)
                circuit.start = member.ref();
        }
    }

    std::optional<Vec2> findNode(OsmId id) const {
        const auto found = std::ranges::lower_bound(nodes_, id, {}, &Node::first);
        return found != nodes_.end() && found->first == id ? std::optional(placeOf(found->second)) : std::nullopt;
    }

    const Line* findLine(OsmId id) const {
        const auto found = std::ranges::lower_bound(lines_, id, {}, &Line::id);
        return found != lines_.end() && found->id == id ? &*found : nullptr;
    }

    /// An extract may cut a way into several pieces.
    std::vector<std::vector<Vec2>> piecesOf(const Line& line) {
        count(line.refs / 2);  // as many relations may name one long way
        std::vector<std::vector<Vec2>> pieces(1);
        for (const OsmId ref : std::span(refs_).subspan(line.firstRef, line.refs)) {
            if (const std::optional<Vec2> place = findNode(ref)) {
                pieces.back().push_back(*place);
            } else if (!pieces.back().empty()) {
                pieces.emplace_back();
            }
        }
        std::erase_if(pieces, [](const std::vector<Vec2>& piece) { return piece.size() < 2; });
        return pieces;
    }

    void addStreets(const Line& line, std::vector<MapData::Street>& streets, bool sideTrack = false) {
        for (std::vector<Vec2>& piece : piecesOf(line)) {
            MapData::Street& street =
                streets.emplace_back(line.street >= 0 ? streets_[line.street] : MapData::Street());
            street.places = std::move(piece);
            street.sideTrack = street.sideTrack || sideTrack;
        }
    }

    void finishFeature(PendingFeature& pending) {
        std::vector<std::vector<Vec2>>& outlines = pending.feature.outlines;
        for (const OsmId id : pending.ways) {
            if (const Line* line = findLine(id)) std::ranges::move(piecesOf(*line), std::back_inserter(outlines));
        }
        if (!outlines.empty()) map_.features.push_back(std::move(pending.feature));
    }

    void finishCircuit(const PendingCircuit& pending) {
        MapData::Circuit circuit{.name = pending.name,
                                 .start = pending.start ? findNode(*pending.start) : std::nullopt};
        for (const auto& [id, sideTrack] : pending.ways) {
            if (const Line* line = findLine(id)) addStreets(*line, circuit.streets, sideTrack);
        }
        if (!circuit.streets.empty()) map_.circuits.push_back(std::move(circuit));
    }

    MapData map_;
    std::vector<Node> nodes_;
    std::vector<OsmId> refs_;
    std::vector<Line> lines_;
    std::vector<MapData::Street> streets_;
    std::vector<PendingFeature> features_;
    std::vector<PendingCircuit> circuits_;
    std::size_t parts_ = 0;
};

bool unpacksWithinLimit(const std::filesystem::path& file) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.string().c_str(), "rb"), gzclose);
    std::vector<char> chunk(std::size_t{1} << 18U);
    for (std::uintmax_t total = 0; stream;) {
        const int read = gzread(stream.get(), chunk.data(), static_cast<unsigned>(chunk.size()));
        if (read <= 0) break;
        total += read;
        if (total > std::clamp(kMostSwelling * static_cast<std::uintmax_t>(gzoffset(stream.get())), kHarmlessBytes,
                               kMostXmlBytes))
            return false;
    }
    return true;
}

std::optional<std::string> reasonToRefuse(const std::filesystem::path& file, OsmPacking packing) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return "this map can't be read: " + error.message();
    if (size == 0) return "the file is empty; export the map again";
    const std::uintmax_t most = packing == OsmPacking::Xml ? kMostXmlBytes : kMostPackedBytes;
    if (size > most) return fmt::format("this map is over the limit of {} MiB; {}", most >> 20U, kSmallerExtract);
    if (packing == OsmPacking::Gzip && !unpacksWithinLimit(file))
        return fmt::format("this map unpacks to over the limit of {} MiB, or of {} times its size; {}",
                           kMostXmlBytes >> 20U, kMostSwelling, kSmallerExtract);
    return std::nullopt;
}

}  // namespace

std::optional<MapData> readOsmFile(const std::filesystem::path& file, OsmPacking packing, Diagnostics& diagnostics) {
    constexpr std::array kOsmiumFormats{"osm", "osm.gz", "pbf"};
    if (const std::optional<std::string> reason = reasonToRefuse(file, packing)) {
        diagnostics.error({}, *reason);
        return std::nullopt;
    }
    try {
        // Given a relative name that looks like an address, libosmium would download it.
        const osmium::io::File source(std::filesystem::absolute(file).string(),
                                      kOsmiumFormats[static_cast<std::size_t>(packing)]);
        osmium::io::Reader reader(source, osmium::osm_entity_bits::nwr, osmium::io::read_meta::no);
        MapGatherer gatherer;
        osmium::apply(reader, gatherer);
        reader.close();
        return std::move(gatherer).finish();
    } catch (const osmium::xml_error& error) {
        diagnostics.error(
            {std::max(1, static_cast<int>(error.line)), static_cast<int>(error.column) + 1},
            fmt::format("this is not a whole OpenStreetMap file: {}; export it again", error.error_string));
    } catch (const std::exception& error) {
        diagnostics.error({}, fmt::format("this map can't be read: {}", error.what()));
    }
    return std::nullopt;
}

}  // namespace hairpin::road::places
