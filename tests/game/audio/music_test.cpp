#include <gtest/gtest.h>

#include <future>
#include <set>

#include "game/audio/music/library.hpp"
#include "game/audio/music/notation.hpp"
#include "game/content/folders.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::audio {
namespace {

using namespace hairpin::testing;

/// Its first section's keys start on line 6.
constexpr std::string_view kScoreHead = R"(format = 1
tempo = 120
[instruments]
lead = { wave = "sine", lowest = "C4", attack = 0.02, sustain = 1, release = 0.1, reverb = 0.3 }
[sections.a]
)";

struct ScoreText {
    explicit ScoreText(std::string_view body, std::string_view head = kScoreHead) {
        road::Diagnostics diagnostics("tune.toml");
        score = readScore(ScratchFolder().write("tune.toml", std::string(head).append(body)), diagnostics);
        for (const road::Diagnostic& diagnostic : diagnostics.all()) messages += describe(diagnostic) + "\n";
    }
    std::vector<int> pitches(int section = 0) const {
        std::vector<int> all;
        for (const Note& note : score.value().sections[section].notes) all.push_back(note.pitch);
        return all;
    }

    std::optional<Score> score;
    std::string messages;
};

std::vector<Score> builtInScores() {
    std::vector<Score> scores;
    for (const auto& entry : std::filesystem::directory_iterator(content::assetsFolder() / "music")) {
        road::Diagnostics diagnostics(entry.path().string());
        scores.push_back(readScore(entry.path(), diagnostics).value());
        for (const road::Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << describe(diagnostic);
    }
    return scores;
}

TEST(Score, ReadsNotesHoldsAndRests) {
    const ScoreText text(R"(lead = ["C4 - . F#4! | - Bb3?", "%"])");
    EXPECT_EQ(text.pitches(), (std::vector{60, 66, 58, 58}));
    const std::vector<Note>& notes = text.score->sections[0].notes;
    EXPECT_EQ(notes[0].ticks, 48);
    EXPECT_EQ(notes[1].tick, 72);
    EXPECT_EQ(notes[1].ticks, 24 + 48);
    EXPECT_GT(notes[1].velocity, notes[0].velocity);
    EXPECT_LT(notes[2].velocity, notes[0].velocity);
    EXPECT_DOUBLE_EQ(text.score->seconds(), 6);
}

TEST(Score, PartsFollowTheChordsAndSectionsCanBeTransposedCopies) {
    const ScoreText text("chords = 'Dm | G7'\nlead = \"1 3' 7 x\"\n[sections.b]\nlike = 'a'\ntranspose = 2");
    EXPECT_EQ(text.pitches(0), (std::vector{62, 77, 74, 62, 65, 69, 67, 83, 77, 67, 71, 62, 65}));
    EXPECT_EQ(text.pitches(1), (std::vector{64, 79, 76, 64, 67, 71, 69, 85, 79, 69, 61, 64, 67}));
}

TEST(Score, MistakesAreReportedWithFileLineAndCause) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"lead = [\n'C4',\n'C4 | H4']", "tune.toml:8:1: error: bar 2 of this line: "},
        {"lead = 'C4 D4 E4 F4 G4'", "tune.toml:6:8: error: bar 1 of this line: it has 5 steps"},
        {"lead = 'C4 | | C4'", "tune.toml:6:8: error: bar 2 of this line: it has 0 steps"},
        {"lead = '1'", "tune.toml:6:8: error: bar 1 of this line: it plays from the chords"},
        {"chords = 'Cm11'", "is not a chord"},
        {"chords = 'C | F | G'\nlead = 'x | x'", "tune.toml:7:8: error: this part's 2 bars don't repeat evenly"},
        {"lead = 7", "tune.toml:6:8: error: "},
        {"like = 'a'", "tune.toml:6:8: error: `like` names a section further up"},
        {"leed = 'C4'", "tune.toml:6:1: warning: "},
        {"lead = 'C4", "tune.toml:6:"},
    };
    for (const auto& [body, message] : cases) {
        const ScoreText text(body);
        EXPECT_FALSE(text.score) << body;
        EXPECT_NE(text.messages.find(message), std::string::npos) << text.messages;
    }
    for (const char* head : {"format = 2\n", "tempo = 0\n", "order = ['b']\n", "", "sections = {}\n"}) {
        const ScoreText text("", head);
        EXPECT_FALSE(text.score) << head;
        EXPECT_TRUE(text.messages.starts_with("tune.toml:1:")) << text.messages;
    }
}

TEST(Music, IsInTuneAndInTime) {
    const Frames frames = record(stationOf(ScoreText("lead = '. A4 . A5'").score.value()), 2);
    EXPECT_EQ(peakOf(between(frames, 0, 0.495)), 0);
    EXPECT_GT(peakOf(between(frames, 0.5, 0.52)), 0.05F);
    EXPECT_NEAR(strongestFrequency(between(frames, 0.6, 0.9), 200, 1000), 440, 3);
    EXPECT_NEAR(strongestFrequency(between(frames, 1.6, 1.9), 200, 1000), 880, 6);
}

TEST(Music, ANoteAndItsHallRingOnAcrossTheLoopWithoutAClick) {
    const Frames frames = record(stationOf(ScoreText("lead = '. . . C3'").score.value()), 4.5);
    EXPECT_GT(levelOf(between(frames, 2, 2.02)), levelOf(between(frames, 1.9, 1.98)) - 6);
    EXPECT_LT(steepestStep(between(frames, 1.99, 2.01)), 1.1F * steepestStep(between(frames, 1.6, 1.98)));
    EXPECT_NEAR(levelOf(between(frames, 3.5, 4)), levelOf(between(frames, 1.5, 2)), 0.2);
}

TEST(BuiltInMusic, SixPiecesAreLongAndVaried) {
    const std::vector<Score> scores = builtInScores();
    EXPECT_GE(scores.size(), 6U);
    for (const Score& score : scores) {
        EXPECT_GE(score.seconds(), 90) << score.title;
        EXPECT_GE(std::set(score.order.begin(), score.order.end()).size(), 6U) << score.title;
    }
}

TEST(BuiltInMusic, ANoteOfABeatOrMoreBelongsToItsChord) {
    for (const Score& score : builtInScores()) {
        for (const SongSection& section : score.sections) {
            for (const Note& note : section.notes) {
                const Instrument& instrument = score.instruments[note.instrument];
                if (instrument.note || note.ticks < kTicksPerBar / 4) continue;
                // By its middle, because a note may come in ahead of its chord.
                const Chord& chord = *chordAt(section, note.tick + note.ticks / 2);
                const std::set tones{0, 2, chord.third, chord.fifth, chord.seventh};
                EXPECT_TRUE(tones.contains((note.pitch - chord.root) % 12))
                    << score.title << ", " << section.name << ", " << instrument.name << ", bar "
                    << note.tick / kTicksPerBar + 1;
            }
        }
    }
}

void expectSeamlessLoop(const Score& score) {
    const double end = score.seconds();
    const Frames frames = record(stationOf(score), end + 4);
    // The first beat has drums, so the join is held to the same beat played out of silence.
    const float allowed =
        steepestStep(between(frames, 0, 0.05)) + steepestStep(between(frames, end - 0.05, end - 0.005));
    EXPECT_LT(steepestStep(between(frames, end - 0.005, end + 0.003)), allowed) << score.title;
    EXPECT_NEAR(levelOf(between(frames, end + 1, end + 4)), levelOf(between(frames, 1, 4)), 1) << score.title;
    EXPECT_NEAR(levelOf(frames), -16, 2) << score.title;
}

TEST(BuiltInMusic, LoopsWithoutAClickOrAGap) {
    // Each takes seconds to play through, so they play side by side.
    std::vector<std::future<void>> playing;
    for (const Score& score : builtInScores())
        playing.push_back(std::async(std::launch::async, expectSeamlessLoop, score));
    for (std::future<void>& piece : playing) piece.get();
}

TEST(Radio, FollowsLinkedFoldersOnceAndTakesMp3WhereItCanBeDecoded) {
    const testing::ScratchFolder home;
    home.write("albums/a/song.mp3", "x");
    std::filesystem::create_directory(home.path() / "music");
    for (const char* link : {"music/one", "music/two", "albums/a/round"})
        std::filesystem::create_directory_symlink(home.path() / "albums", home.path() / link);
    std::filesystem::create_directory_symlink(home.path() / "gone", home.path() / "music/broken");
    for (const bool withMp3 : {true, false}) {
        int opened = 0;
        road::Diagnostics diagnostics;
        const auto count = [&](const std::filesystem::path&) {
            ++opened;
            return nullptr;
        };
        stationsIn(home.path() / "music", count, diagnostics, withMp3);
        EXPECT_EQ(opened, withMp3 ? 1 : 0);
        EXPECT_EQ(diagnostics.all().size(), 1U);
    }
}

}  // namespace
}  // namespace hairpin::audio
