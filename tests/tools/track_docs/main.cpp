#include <fstream>
#include <iostream>

#include "road/text/text_file.hpp"
#include "tests/tools/track_docs/track_docs.hpp"

namespace {

void rewrite(const char* file, const std::string& text) {
    if (!(std::ofstream(file) << text << std::flush)) throw std::runtime_error(std::string("cannot write ") + file);
}

}  // namespace

/// Run by scripts/track-docs, in the project's folder.
int main() try {
    hairpin::road::Diagnostics diagnostics;
    const std::optional<std::string> page = hairpin::road::readText("docs/tracks.md", diagnostics);
    if (!page) throw std::runtime_error("cannot read docs/tracks.md");
    rewrite("docs/tracks.md", hairpin::testing::withKeyTables(*page));
    rewrite("docs/track.schema.json", hairpin::testing::trackSchema());
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
