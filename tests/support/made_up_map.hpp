#pragma once

#include <map>
#include <string>
#include <vector>

#include "road/math/vec2.hpp"

namespace hairpin::testing {

/// Builds OpenStreetMap XML from places in metres east and north of 43.5 N, 7.5 E. Ways join where they share one.
class MadeUpMap {
public:
    /// As longitude and latitude.
    static road::Vec2 degrees(road::Vec2 metres);

    // Tags are written as "highway=primary;name=High Street". Each gives the id.
    int node(road::Vec2 at, std::string_view tags = "");
    int way(const std::vector<road::Vec2>& places, std::string_view tags);
    int box(road::Vec2 corner, road::Vec2 opposite, std::string_view tags);
    /// Of ways, each with its role.
    void relation(const std::vector<std::pair<int, std::string>>& members, std::string_view tags);

    const std::string& nodes() const { return nodes_; }
    const std::string& ways() const { return ways_; }
    const std::string& relations() const { return relations_; }
    std::string xml() const;

private:
    std::map<std::pair<double, double>, int> ids_;
    std::string nodes_;
    std::string ways_;
    std::string relations_;
    int lastId_ = 0;
};

/// A map's file round its elements, which begin on line 3.
std::string osmFileOf(std::string_view elements);

}  // namespace hairpin::testing
