#pragma once

#include <pugixml.hpp>

#include "road/import/geo/join_parts.hpp"
#include "road/text/position_finder.hpp"

namespace hairpin::road {

/// Reads KML's lists of longitude, latitude and perhaps height. It reports the first that is wrong, and reads no more.
class KmlCoordinates {
public:
    KmlCoordinates(std::string_view utf8, Diagnostics& diagnostics) : places_(utf8), diagnostics_(diagnostics) {}

    /// From a <coordinates>, where commas part the numbers and spaces the points.
    void addList(pugi::xml_node element, LinePart& points);
    /// From a <gx:coord>, where spaces part the numbers. An empty one is a missing fix.
    void addFix(pugi::xml_node element, LinePart& points);
    bool failed() const { return failed_; }

private:
    struct Number {
        double value = 0;
        SourcePosition source;
        bool afterComma = false;
        bool afterSpace = false;
    };

    std::vector<Number> numbersIn(pugi::xml_node element);
    static std::size_t numbersPerPoint(std::span<const Number> run);
    void addRun(std::span<const Number> run, std::size_t perPoint, LinePart& points);
    void fail(SourcePosition position, std::string message);

    PositionFinder places_;
    Diagnostics& diagnostics_;
    std::size_t numberCount_ = 0;
    bool failed_ = false;
};

}  // namespace hairpin::road
