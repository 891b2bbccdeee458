#include "game/audio/music/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/audio/music/notation.hpp"
#include "road/text/strings.hpp"

namespace hairpin::audio {
namespace {

constexpr int kScoreFormat = 1;
constexpr std::size_t kMaxSections = 64;
constexpr std::array<std::string_view, 3> kSectionKeys{"like", "chords", "transpose"};

struct Knob {
    std::string_view key;
    float Instrument::*value;
    road::Range range;
};

constexpr road::Range kShare{0, 1};
constexpr road::Range kSeconds{0.001, 10};
constexpr road::Range kHertz{20, 18000};
constexpr std::array<Knob, 22> kKnobs{{
    {"detune", &Instrument::detune, {0, 1200}},
    {"fm", &Instrument::fm, {0, 20}},
    {"fm_ratio", &Instrument::fmRatio, {0.1, 20}},
    {"noise", &Instrument::noise, kShare},
    {"bend", &Instrument::bend, {-60, 60}},
    {"bend_time", &Instrument::bendTime, kSeconds},
    {"vibrato", &Instrument::vibrato, {0, 1200}},
    {"attack", &Instrument::attack, kSeconds},
    {"decay", &Instrument::decay, kSeconds},
    {"sustain", &Instrument::sustain, kShare},
    {"release", &Instrument::release, kSeconds},
    {"cutoff", &Instrument::cutoff, kHertz},
    {"resonance", &Instrument::resonance, {0.5, 10}},
    {"sweep", &Instrument::sweep, {-8, 8}},
    {"sweep_time", &Instrument::sweepTime, kSeconds},
    {"drive", &Instrument::drive, {0, 30}},
    {"low_cut", &Instrument::lowCut, kHertz},
    {"level", &Instrument::level, {0, 2}},
    {"pan", &Instrument::pan, {-1, 1}},
    {"echo", &Instrument::echo, kShare},
    {"reverb", &Instrument::reverb, kShare},
    {"duck", &Instrument::duck, kShare},
}};

using Entries = std::vector<std::pair<std::string, road::TomlValue>>;
/// What a section says or inherits, by key.
using Lines = std::map<std::string_view, road::TomlValue>;

Entries entriesOf(const road::TomlValue& value, std::string_view what, std::size_t most) {
    std::optional<road::TomlTable> table = value.required().table();
    if (!table) return {};
    Entries entries = table->entries();
    if (!entries.empty() && entries.size() <= most) return entries;
    value.error(fmt::format("a score has from 1 to {} {}, and this has {}", most, what, entries.size()));
    return {};
}

Instrument readInstrument(const std::string& name, const road::TomlValue& value) {
    Instrument instrument{name};
    if (std::find(kSectionKeys.begin(), kSectionKeys.end(), name) != kSectionKeys.end()) {
        value.error(road::excerpt(name) + " is a key of sections; give the instrument another name");
    }
    std::optional<road::TomlTable> table = value.table();
    if (!table) return instrument;
    instrument.wave = (*table)["wave"].choice<Wave>(kWaveNames).value_or(instrument.wave);
    instrument.note = readPitch((*table)["note"]);
    instrument.lowest = readPitch((*table)["lowest"]).value_or(instrument.lowest);
    instrument.pumps = (*table)["pumps"].boolean().value_or(false);
    for (const Knob& knob : kKnobs) {
        if (const auto number = (*table)[knob.key].number(knob.range)) {
            instrument.*knob.value = static_cast<float>(*number);
        }
    }
    table->warnOfUnknownKeys();
    return instrument;
}

Lines readLines(road::TomlTable table, const Score& score, std::span<const std::string_view> names,
                const std::vector<Lines>& earlier) {
    Lines lines;
    if (table["like"] && earlier.empty()) {
        table["like"].error("`like` names a section further up, and this is the first");
    } else if (const std::optional<int> model = table["like"].choiceIndex(names)) {
        lines = earlier[*model];
    }
    const auto read = [&](std::string_view key) {
        if (const road::TomlValue value = table[key]) lines[key] = value;
    };
    for (const std::string_view key : kSectionKeys) read(key);
    for (const Instrument& instrument : score.instruments) read(instrument.name);
    table.warnOfUnknownKeys();
    return lines;
}

SongSection arrange(const std::string& name, Lines& lines, const Score& score) {
    const int transpose = lines["transpose"].integer({-12, 12}).value_or(0);
    const std::vector<Bar> chordBars = readBars(lines["chords"]);
    std::vector<std::vector<Bar>> parts;
    std::size_t length = chordBars.size();
    for (const Instrument& instrument : score.instruments) {
        parts.push_back(readBars(lines[instrument.name]));
        if (chordBars.empty()) length = std::max(length, parts.back().size());
    }
    SongSection section{name, static_cast<int>(length) * kTicksPerBar, readChords(chordBars, transpose)};
    for (int index = 0; index < std::ssize(parts); ++index) {
        const std::vector<Bar>& bars = parts[index];
        if (bars.empty()) continue;
        if (length % bars.size() == 0) {
            addPart(section, bars, score.instruments[index], index, transpose);
        } else {
            bars.front().line.error(fmt::format("this part's {} bars don't repeat evenly in the {} of section {}",
                                                bars.size(), length, road::excerpt(name)));
        }
    }
    std::stable_sort(section.notes.begin(), section.notes.end(),
                     [](const Note& a, const Note& b) { return a.tick < b.tick; });
    return section;
}

}  // namespace

std::optional<Score> readScore(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const auto document = road::TomlDocument::read(file, diagnostics);
    if (!document) return std::nullopt;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kScoreFormat)) return std::nullopt;

    Score score{root["title"].text().value_or(file.stem().string())};
    score.tempo = root["tempo"].required().number({40, 300}).value_or(score.tempo);
    score.hall = static_cast<float>(root["hall"].number({0.2, 6}).value_or(score.hall));
    for (const road::TomlValue& theme : root["themes"].list()) score.themes.push_back(theme.text().value_or(""));
    const Entries instruments = entriesOf(root["instruments"], "instruments", kMaxInstruments);
    for (const auto& [name, value] : instruments) score.instruments.push_back(readInstrument(name, value));

    const Entries sections = entriesOf(root["sections"], "sections", kMaxSections);
    std::vector<std::string_view> names;
    std::vector<Lines> lines;
    for (const auto& [name, value] : sections) {
        const std::optional<road::TomlTable> table = value.table();
        if (!table || diagnostics.hopeless()) return std::nullopt;
        lines.push_back(readLines(*table, score, names, lines));
        score.sections.push_back(arrange(name, lines.back(), score));
        if (score.sections.back().ticks == 0) value.error("this section has no bars; give it chords or a part");
        names.emplace_back(name);
    }
    for (const road::TomlValue& name : root["order"].list()) score.order.push_back(name.choiceIndex(names).value_or(0));
    if (score.order.empty()) {
        for (int index = 0; index < std::ssize(names); ++index) score.order.push_back(index);
    }
    root.warnOfUnknownKeys();
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(score));
}

}  // namespace hairpin::audio
