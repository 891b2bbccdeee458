#include "road/build/sections.hpp"

#include "road/build/stretch.hpp"

namespace hairpin::road {
namespace {

template <typename Stated, typename Stored>
void applyProperty(const std::vector<Section>& sections, std::optional<Stated> Section::*stated, Road& road,
                   Stored Segment::*stored) {
    const std::vector<int> owners =
        lastRuleCovering(sections, road, [stated](const Section& section) { return (section.*stated).has_value(); });
    for (int i = 0; i < road.count(); ++i) {
        if (owners[i] != kUncovered) road.segments[i].*stored = static_cast<Stored>(*(sections[owners[i]].*stated));
    }
}

}  // namespace

void applySections(const std::vector<Section>& sections, Road& road) {
    if (sections.empty()) return;
    applyProperty(sections, &Section::structure, road, &Segment::structure);
    applyProperty(sections, &Section::left, road, &Segment::left);
    applyProperty(sections, &Section::right, road, &Segment::right);
    applyProperty(sections, &Section::surface, road, &Segment::surface);
    applyProperty(sections, &Section::lanes, road, &Segment::lanes);
}

}  // namespace hairpin::road
