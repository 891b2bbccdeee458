#include "road/generate/road_names.hpp"

#include <array>

namespace hairpin::road {

std::string placeName(std::string_view noun, Random& random) {
    static constexpr std::array kWords{
        "Kestrel",  "Amber",    "Heron",      "Copper",      "Juniper",  "Osprey",     "Saffron", "Flint",
        "Marten",   "Indigo",   "Bramble",    "Comet",       "Lantern",  "Otter",      "Quartz",  "Zephyr",
        "Badger",   "Cinder",   "Curlew",     "Damson",      "Ember",    "Fennel",     "Garnet",  "Hazel",
        "Ibex",     "Jackdaw",  "Lapwing",    "Magpie",      "Nettle",   "Opal",       "Pewter",  "Raven",
        "Sorrel",   "Tinker's", "Vixen",      "Walnut",      "Yarrow",   "Anvil",      "Beacon",  "Cobalt",
        "Drover's", "Echo",     "Foxglove",   "Gannet",      "Halcyon",  "Jasper",     "Kettle",  "Lynx",
        "Miller's", "Nomad",    "Pilgrim",    "Quicksilver", "Rook",     "Smuggler's", "Thistle", "Tempest",
        "Umber",    "Vesper",   "Whistler's", "Wren",        "Marigold", "Hornet",     "Plover",  "Starling"};
    return std::string(kWords[random.below(kWords.size())]).append(" ").append(noun);
}

}  // namespace hairpin::road
