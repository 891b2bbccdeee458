#include "road/math/random.hpp"
#include "road/text/text_file.hpp"
#include "tests/fuzz/track_harness.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

constexpr int kMutants = 4000;

/// One to three slips of the kinds that editing, pasting and a failed save make.
std::string mutate(std::string text, Random& random) {
    constexpr auto kScraps = std::to_array<std::string_view>(
        {",", ".", ";",   "\t",    " ", "\n",   "\r",     "\"",     "'",
         "[", "]", "{",   "}",     "=", "#",    "-",      "\\",     "(",
         "e", "0", "nan", "1e308", "“", "\xFF", "\u00A0", R"(""")", "99999999999999999999"});
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    };
    for (std::size_t slips = 1 + below(3); slips > 0 && !text.empty(); --slips) {
        const std::size_t at = below(text.size());
        switch (below(6)) {
            case 0: text.erase(at, 1 + below(8)); break;
            case 1: text.resize(at); break;
            case 2: text[at] = static_cast<char>(below(256)); break;
            case 3: text.insert(at, text.substr(below(text.size()), below(30))); break;
            default: text.insert(at, kScraps[below(kScraps.size())]); break;
        }
    }
    return text;
}

class Mutation : public ::testing::TestWithParam<std::string> {};

TEST_P(Mutation, OfEachFuzzerSeedGivesASoundRoadOrAnError) {
    int seeds = 0;
    for (const auto& seed :
         std::filesystem::directory_iterator(testing::sourceFolder() / "tests/fuzz/seeds" / GetParam())) {
        SCOPED_TRACE(seed.path());
        Diagnostics diagnostics;
        const std::string original = readBytes(seed.path(), diagnostics).value();
        Random random(1);
        int accepted = 0;
        for (int i = 0; i < kMutants; ++i) {
            const std::string text = mutate(original, random);
            ASSERT_NO_THROW(accepted += testing::exerciseReader(text, GetParam()) ? 1 : 0) << text;
        }
        EXPECT_GT(accepted, kMutants / 50);
        EXPECT_LT(accepted, kMutants);
        ++seeds;
    }
    EXPECT_GT(seeds, 0);
}

INSTANTIATE_TEST_SUITE_P(Readers, Mutation, ::testing::Values("toml", "csv", "geojson", "gpx", "kml", "tcx", "svg"),
                         [](const auto& format) { return format.param; });

}  // namespace
}  // namespace hairpin::road
