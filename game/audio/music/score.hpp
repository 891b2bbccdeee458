#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/audio/dsp/wavetable.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::audio {

/// Every bar has four beats. This many ticks divide into both triplets and thirty-second notes.
inline constexpr int kTicksPerBar = 96;
inline constexpr int kMaxInstruments = 32;

/// Settings of the one synthesiser that plays every tune, drum and cue. docs/sound.md describes each.
/// Pitches count semitones, with middle C at 60.
struct Instrument {
    std::string name;
    Wave wave = Wave::Saw;
    std::optional<int> note;  ///< a drum's
    int lowest = 55;          ///< of the notes that it takes from chords
    float detune = 0;
    float fm = 0;
    float fmRatio = 1;
    float noise = 0;
    float bend = 0;
    float bendTime = 0.03F;
    float vibrato = 0;

    float attack = 0.002F;
    float decay = 0.3F;
    float sustain = 0;
    float release = 0.05F;

    float cutoff = 18000;
    float resonance = 0.7F;
    float sweep = 0;
    float sweepTime = 0.15F;

    float drive = 0;
    float lowCut = 20;
    float level = 0.2F;
    float pan = 0;
    float echo = 0;
    float reverb = 0;
    float duck = 0;
    bool pumps = false;
};

struct Note {
    int tick = 0;  ///< from the start of its section
    int ticks = 0;
    int instrument = 0;
    int pitch = 0;
    float velocity = 1;
};

struct Chord {
    int tick = 0;
    int root = 0;  ///< 0 for C to 11 for B
    /// Semitones above the root. Without a seventh or a ninth, that one is 0.
    int third = 4;
    int fifth = 7;
    int seventh = 0;
    int ninth = 0;
};

struct SongSection {
    std::string name;
    int ticks = 0;
    std::vector<Chord> chords;
    std::vector<Note> notes;  ///< by tick
};

struct Score {
    std::string title;
    double tempo = 120;  ///< beats a minute
    float hall = 1.8F;   ///< the reverberation's length in seconds
    std::vector<Instrument> instruments;
    std::vector<SongSection> sections;
    std::vector<int> order;           ///< of the sections
    std::vector<std::string> themes;  ///< whose races start with it

    double tickSeconds() const { return 4 * 60 / tempo / kTicksPerBar; }
    /// Once through.
    double seconds() const {
        double ticks = 0;
        for (const int section : order) ticks += sections[section].ticks;
        return ticks * tickSeconds();
    }
};

/// Nothing if there were errors.
std::optional<Score> readScore(const std::filesystem::path& file, road::Diagnostics& diagnostics);

}  // namespace hairpin::audio
