#pragma once

#include "road/generate/relief.hpp"

namespace hairpin::road {

/// A circuit being built. Until it has points, the places in its track are metres from the start line.
struct CircuitDraft {
    const RoadCharacter& character;
    Lap lap;
    Relief relief;
    Track track;

    Section& addSection(LapStretch stretch) {
        return track.sections.emplace_back(Section{.range = {stretch.from, stretch.to}});
    }
    /// With no offset, tokens lie on the ideal line.
    ItemRule& addItems(ItemKind kind, LapStretch stretch, double every, std::optional<double> offset = {}) {
        return track.items.emplace_back(
            ItemRule{.range = {stretch.from, stretch.to}, .kind = kind, .offset = offset, .every = every});
    }
    ItemRule& addItem(ItemKind kind, double at, double offset) {
        return addItems(kind, {at, at}, ItemRule().every, offset);
    }
};

/// Builds the overpasses and the character's features. False if the lap has no room for one that it needs.
bool addFeatures(CircuitDraft& draft, Random& random);

/// Adds what any lap has room for: tokens, the banks' rails and pads, and things to look at.
void addTrimmings(CircuitDraft& draft, Random& random);

/// The track, with points, and its places counted in them.
Track plotTrack(const CircuitDraft& draft);

}  // namespace hairpin::road
