#include "road/import/ways/way_graph.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "road/import/projection.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road {

namespace {

bool comesBefore(Vec2 a, Vec2 b) {
    return std::tie(a.x, a.y) < std::tie(b.x, b.y);
}

}  // namespace

bool isSideTrack(std::string_view nameOrRole) {
    // In the languages of most circuits. A word that ends in a space must be whole: a Pit Straight is no pit lane.
    constexpr std::array kWords{
        " pit lane", " pit_lane",  " pit-lane",        " pitlane",     " pit road",      " pit entr",     " pit exit",
        " pit in ",  " pit out ",  " pits ",           "boxengasse",   "boxenein",       "boxenaus",      " corsia box",
        " de boxes", " dos boxes", " voie des stands", " pitstraat",   "ピットレーン",   " kart ",        "karting",
        "kartbahn",  "kartbaan",   "kartodrom",        "kartódrom",    "go-kart",        "gokart",        " long lap",
        " long_lap", " penalty",   " joker",           " escape road", " escape lane",   " service road", " pit-entr",
        " pit-exit", " pit_entr",  " pit_exit",        " pit bypass",  " paddock access"};
    const std::string name = ' ' + lowerCase(std::string(nameOrRole)) + ' ';
    return name == " pit " || name == " box " || name == " service " || name == " escape " ||
           (name.find("straight") == std::string::npos &&
            std::ranges::any_of(kWords, [&](const char* word) { return name.find(word) != std::string::npos; }));
}

WayGraph::WayGraph(std::span<const Way> ways) {
    for (const Way& way : ways) places_.insert(places_.end(), way.places.begin(), way.places.end());
    std::ranges::sort(places_, comesBefore);
    places_.erase(std::unique(places_.begin(), places_.end()), places_.end());

    std::vector<std::pair<int, Link>> found;
    for (std::size_t way = 0; way < ways.size(); ++way) {
        const std::vector<Vec2>& line = ways[way].places;
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (line[i - 1] == line[i]) continue;
            const int from = nodeAt(line[i - 1]);
            const int to = nodeAt(line[i]);
            const double metres = groundDistance(line[i - 1], line[i]);
            found.push_back({from, {to, {way, i - 1, i}, metres, ways[way].oneWay < 0}});
            found.push_back({to, {from, {way, i, i - 1}, metres, ways[way].oneWay > 0}});
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<int, Link>::first);
    firstLinks_.resize(places_.size() + 1);
    links_.reserve(found.size());
    for (const auto& [node, link] : found) {
        links_.push_back(link);
        ++firstLinks_[node + 1];
    }
    std::partial_sum(firstLinks_.begin(), firstLinks_.end(), firstLinks_.begin());
}

int WayGraph::nodeAt(Vec2 place) const {
    return static_cast<int>(std::ranges::lower_bound(places_, place, comesBefore) - places_.begin());
}

}  // namespace hairpin::road
