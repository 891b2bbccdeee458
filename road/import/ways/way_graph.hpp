#pragma once

#include <span>
#include <vector>

#include "road/import/ways/way.hpp"

namespace hairpin::road {

/// The ways' places, each once, and the steps between them.
class WayGraph {
public:
    struct Link {
        int node = 0;  ///< that it leads to
        WayStep step;
        double metres = 0;
        bool wrongWay = false;
    };

    explicit WayGraph(std::span<const Way> ways);

    int count() const { return static_cast<int>(places_.size()); }
    Vec2 place(int node) const { return places_[node]; }
    /// For one of the ways' places.
    int nodeAt(Vec2 place) const;
    /// Every step is there in both directions.
    std::span<const Link> linksOf(int node) const {
        return std::span(links_).subspan(firstLinks_[node], firstLinks_[node + 1] - firstLinks_[node]);
    }

private:
    std::vector<Vec2> places_;
    std::vector<Link> links_;
    std::vector<std::size_t> firstLinks_;
};

}  // namespace hairpin::road
