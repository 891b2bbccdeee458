// usage: verify-replays FILE...
// `hairpin replay --verify` without the rest of the game, for scripts/check-determinism to build with other compilers.
#include <cstdio>

#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "road/math/hasher.hpp"

int main(int count, char** arguments) {
    using namespace hairpin;
    bool allVerified = count > 1;
    for (const char* file : std::span(arguments, count).subspan(1)) {
        road::Diagnostics diagnostics(file);
        const auto recording = replay::readReplay(file, diagnostics);
        const replay::Verification verdict =
            recording ? replay::verify(*recording, diagnostics) : replay::Verification();
        for (const road::Diagnostic& each : diagnostics.all()) std::fprintf(stderr, "%s\n", describe(each).c_str());
        std::printf("%s %s %s\n", verdict.ok ? "ok" : "FAILED", road::hashText(verdict.stateHash).c_str(), file);
        allVerified = allVerified && verdict.ok;
    }
    return allVerified ? 0 : 1;
}
