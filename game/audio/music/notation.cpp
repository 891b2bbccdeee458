#include "game/audio/music/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/text/strings.hpp"

namespace hairpin::audio {
namespace {

constexpr int kOctave = 12;
constexpr float kPlain = 0.8F;
constexpr float kGhost = 0.4F;

constexpr std::array<std::pair<std::string_view, Chord>, 14> kChordKinds{{
    {"", {}},
    {"m", {.third = 3}},
    {"6", {.seventh = 9}},
    {"m6", {.third = 3, .seventh = 9}},
    {"7", {.seventh = 10}},
    {"m7", {.third = 3, .seventh = 10}},
    {"maj7", {.seventh = 11}},
    {"9", {.seventh = 10, .ninth = 14}},
    {"m9", {.third = 3, .seventh = 10, .ninth = 14}},
    {"maj9", {.seventh = 11, .ninth = 14}},
    {"sus2", {.third = 2}},
    {"sus4", {.third = 5}},
    {"7sus4", {.third = 5, .seventh = 10}},
    {"m7b5", {.third = 3, .fifth = 6, .seventh = 10}},
}};

/// One of the equal parts of a bar.
struct Step {
    char sign = '.';  ///< as written, or 'n' for a named note
    int pitch = 0;    ///< a named note's, or the octaves added to any other
    float velocity = kPlain;
};

bool take(std::string_view& text, char wanted) {
    if (!text.starts_with(wanted)) return false;
    text.remove_prefix(1);
    return true;
}

/// Semitones above C of a name such as F#.
std::optional<int> takeLetter(std::string_view& text) {
    const std::size_t letter = text.empty() ? std::string_view::npos : std::string_view("C D EF G A B").find(text[0]);
    if (letter == std::string_view::npos || text[0] == ' ') return std::nullopt;
    text.remove_prefix(1);
    return static_cast<int>(letter) + (take(text, '#') ? 1 : take(text, 'b') ? -1 : 0);
}

std::optional<int> takePitch(std::string_view& text) {
    const std::optional<int> letter = takeLetter(text);
    if (!letter || text.empty() || !road::isDigit(text[0])) return std::nullopt;
    const int octave = text[0] - '0' + 1;
    text.remove_prefix(1);
    return *letter + kOctave * octave;
}

std::optional<Step> takeStep(std::string_view& text) {
    Step step{text[0]};
    if (std::string_view(".-xXop135789").find(step.sign) != std::string_view::npos) {
        text.remove_prefix(1);
    } else if (const std::optional<int> pitch = takePitch(text)) {
        step = {'n', *pitch};
    } else {
        return std::nullopt;
    }
    if (step.sign == 'X' || step.sign == 'o') step = {'x', 0, step.sign == 'X' ? 1 : kGhost};
    step.pitch += take(text, '\'') ? kOctave : take(text, ',') ? -kOctave : 0;
    if (take(text, '!')) step.velocity = 1;
    if (take(text, '?')) step.velocity = kGhost;
    return step;
}

bool dividesBar(const Bar& bar, std::size_t count) {
    if (count > 0 && kTicksPerBar % count == 0) return true;
    bar.error(fmt::format("it has {} steps; use 1, 2, 3, 4, 6, 8, 12, 16, 24 or 32", count));
    return false;
}

/// None after a mistake.
std::vector<Step> readSteps(const Bar& bar) {
    std::vector<Step> steps;
    for (std::string_view rest = bar.text; !rest.empty();) {
        if (take(rest, ' ')) continue;
        const std::string_view start = rest;
        const std::optional<Step> step = takeStep(rest);
        if (!step) {
            bar.error(road::excerpt(start.substr(0, start.find(' '))) +
                      " is not a step; write a note such as F#4, a chord tone (1 3 5 7 8 9), or one of x X o p - .");
            return {};
        }
        steps.push_back(*step);
    }
    return dividesBar(bar, steps.size()) ? steps : std::vector<Step>{};
}

std::optional<Chord> chordNamed(std::string_view name, int transpose) {
    const std::optional<int> root = takeLetter(name);
    for (auto [suffix, chord] : kChordKinds) {
        if (!root || name != suffix) continue;
        chord.root = (*root + transpose + 2 * kOctave) % kOctave;
        return chord;
    }
    return std::nullopt;
}

/// The lowest pitch from `lowest` up that has the same letter as `pitch`.
int folded(int pitch, int lowest) {
    return lowest + ((pitch - lowest) % kOctave + kOctave) % kOctave;
}

std::vector<int> pitchesFromChord(char sign, const Chord& chord, int lowest) {
    const int root = folded(chord.root, lowest);
    switch (sign) {
        case '1': return {root};
        case '3': return {root + chord.third};
        case '5': return {root + chord.fifth};
        case '7': return {root + (chord.seventh > 0 ? chord.seventh : kOctave)};
        case '8': return {root + kOctave};
        case '9': return {root + kOctave + 2};
        case 'p': return {root, root + chord.fifth, root + kOctave};
        default: break;
    }
    // Keeping every chord within one octave makes each voice move by small steps. A ninth takes the root's place.
    std::vector<int> pitches{root + chord.ninth, root + chord.third, root + chord.fifth};
    if (chord.seventh > 0) pitches.push_back(root + chord.seventh);
    for (int& pitch : pitches) pitch = folded(pitch, lowest);
    return pitches;
}

/// None if the step needs a chord and there is none.
std::vector<int> pitchesOf(const Step& step, const Chord* chord, const Instrument& instrument, int transpose) {
    if (step.sign == 'n') return {step.pitch + (instrument.note ? 0 : transpose)};
    if (step.sign == 'x' && instrument.note) return {*instrument.note + step.pitch};
    if (chord == nullptr) return {};
    std::vector<int> pitches = pitchesFromChord(step.sign, *chord, instrument.lowest);
    for (int& pitch : pitches) pitch += step.pitch;
    return pitches;
}

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(road::trimmed(text.substr(0, text.find(separator))));
        text.remove_prefix(std::min(text.size() - 1, text.find(separator)) + 1);
    }
    return pieces;
}

}  // namespace

void Bar::error(std::string_view cause) const {
    line.error(fmt::format("bar {} of this line: {}", number, cause));
}

std::vector<Bar> readBars(const road::TomlValue& part) {
    std::vector<Bar> bars;
    for (const road::TomlValue& line : part.isList() ? part.list() : std::vector{part}) {
        const std::string text = line.text().value_or("");
        int number = 0;
        for (const std::string_view piece : piecesOf(road::trimmed(text), '|')) {
            if (bars.size() == kMaxBars) {
                line.error(fmt::format("a section has {} bars at most; split it", kMaxBars));
                return {};
            }
            bars.push_back({piece == "%" && !bars.empty() ? bars.back().text : std::string(piece), line, ++number});
        }
    }
    return bars;
}

std::optional<int> readPitch(const road::TomlValue& value) {
    const std::optional<std::string> text = value.text();
    if (!text) return std::nullopt;
    std::string_view rest = *text;
    const std::optional<int> pitch = takePitch(rest);
    if (pitch && rest.empty()) return pitch;
    value.error(road::excerpt(*text) + " is not a note; write a letter and an octave, such as C4, F#2 or Bb5");
    return std::nullopt;
}

std::vector<Chord> readChords(std::span<const Bar> bars, int transpose) {
    std::vector<Chord> chords;
    int tick = 0;
    for (const Bar& bar : bars) {
        std::vector<std::string_view> names = piecesOf(bar.text, ' ');
        std::erase(names, "");
        if (!dividesBar(bar, names.size())) continue;
        for (const std::string_view name : names) {
            if (const std::optional<Chord> chord = chordNamed(name, transpose)) {
                chords.emplace_back(*chord).tick = tick;
            } else if (name != "-" || chords.empty()) {
                bar.error(road::excerpt(name) + " is not a chord; write one such as C, F#m, Bb7, Dm9 or Gsus4");
            }
            tick += kTicksPerBar / static_cast<int>(names.size());
        }
    }
    return chords;
}

const Chord* chordAt(const SongSection& section, int tick) {
    const auto after = std::partition_point(section.chords.begin(), section.chords.end(),
                                            [&](const Chord& chord) { return chord.tick <= tick; });
    return after == section.chords.begin() ? nullptr : &*(after - 1);
}

void addPart(SongSection& section, std::span<const Bar> bars, const Instrument& instrument, int index, int transpose) {
    std::size_t sounding = 0;
    for (int tick = 0; tick < section.ticks;) {
        const Bar& bar = bars[tick / kTicksPerBar % bars.size()];
        const std::vector<Step> steps = readSteps(bar);
        if (steps.empty()) return;
        const int ticks = kTicksPerBar / static_cast<int>(steps.size());
        for (const Step& step : steps) {
            if (step.sign == '-') {
                for (Note& note : std::span(section.notes).last(sounding)) note.ticks += ticks;
            } else if (step.sign == '.') {
                sounding = 0;
            } else {
                const std::vector<int> pitches = pitchesOf(step, chordAt(section, tick), instrument, transpose);
                if (pitches.empty()) return bar.error("it plays from the chords; give the section `chords`");
                for (const int pitch : pitches) section.notes.push_back({tick, ticks, index, pitch, step.velocity});
                sounding = pitches.size();
            }
            tick += ticks;
        }
    }
}

}  // namespace hairpin::audio
