#pragma once

#include <stdexcept>
#include "road/import/places/map_data.hpp"

namespace hairpin::road::places {

using OsmId = std::int64_t;

/// In ten-millionths of a degree, as OpenStreetMap keeps them, so that every format gives the same numbers.
struct OsmPlace {
    static constexpr double kPerDegree = 1e7;

    std::int32_t east = 0;
    std::int32_t north = 0;

    Vec2 degrees() const { return {east / kPerDegree, north / kPerDegree}; }
};

struct OsmObject {
    enum class Kind : std::uint8_t { Node, Way, Relation };
    /// A way's node, or a relation's member.
    struct Part {
        Kind kind = Kind::Node;
        OsmId id = 0;
        std::optional<OsmPlace> place;
        std::string role;
    };

    Kind kind = Kind::Node;
    OsmId id = 0;
    std::optional<OsmPlace> place;
    std::vector<std::pair<std::string, std::string>> tags;
    std::vector<Part> parts;
};

/// Why a map is not read, in words for its user.
struct MapRefusal : std::runtime_error {
    explicit MapRefusal(const std::string& message, SourcePosition at = {})
        : std::runtime_error(message), position(at) {}

    SourcePosition position;
};

/// A file may list its objects in any order, and more than once, so they are put together at its end.
/// Both steps throw MapRefusal if the map is over the limit.
class OsmGatherer {
public:
    void add(const OsmObject& object);
    MapData finish() &&;

private:
    using Node = std::pair<OsmId, OsmPlace>;
    struct Line {
        OsmId id = 0;
        std::size_t firstRef = 0;
        std::size_t refs = 0;
        int street = -1;
        bool tagged = false;
    };
    struct PendingFeature {
        MapData::Feature feature;
        std::pair<OsmObject::Kind, OsmId> source;
        std::vector<OsmId> outer;
        std::vector<OsmId> inner;
    };
    struct PendingCircuit {
        OsmId id = 0;
        std::string name;
        std::vector<std::pair<OsmId, bool>> ways;  ///< and whether each is a side track
        std::optional<OsmId> start;
    };

    void count(std::size_t parts);
    void addWay(const OsmObject& way);
    void addRelation(const OsmObject& relation);
    void addCircuit(const OsmObject& relation);
    std::optional<Vec2> findNode(OsmId id) const;
    const Line* findLine(OsmId id) const;
    std::vector<std::vector<Vec2>> piecesOf(const Line& line);
    void addStreets(const Line& line, std::vector<MapData::Street>& streets, bool sideTrack = false);
    void finishFeature(PendingFeature& pending);
    void finishCircuit(const PendingCircuit& pending);

    MapData map_;
    std::vector<Node> nodes_;
    std::vector<OsmId> refs_;
    std::vector<Line> lines_;
    std::vector<MapData::Street> streets_;
    std::vector<PendingFeature> features_;
    std::vector<PendingCircuit> circuits_;
    std::size_t parts_ = 0;
};

}  // namespace hairpin::road::places
