#pragma once

#include <span>
#include <string_view>

#include "game/audio/music/score.hpp"
#include "road/text/toml_reader.hpp"

/// The text in which a score's chords and parts are written. Mistakes are reported at the line that holds them.
namespace hairpin::audio {

inline constexpr int kMaxBars = 128;

struct Bar {
    std::string text;
    road::TomlValue line;
    int number = 1;  ///< within the line

    void error(std::string_view cause) const;
};

/// The bars of a text or a list of texts, with each % replaced by the bar before it.
std::vector<Bar> readBars(const road::TomlValue& part);

/// A value such as "F#3".
std::optional<int> readPitch(const road::TomlValue& value);

std::vector<Chord> readChords(std::span<const Bar> bars, int transpose);

/// Null if there are no chords.
const Chord* chordAt(const SongSection& section, int tick);

/// Adds an instrument's notes to a section that has its length and chords, repeating the bars to fill it.
void addPart(SongSection& section, std::span<const Bar> bars, const Instrument& instrument, int index, int transpose);

}  // namespace hairpin::audio
