#include "game/screens/sharing/sharer.hpp"

#include <fmt/format.h>

#include "game/save/authorship.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/share/pack.hpp"
#include "game/share/track_code.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

/// A fault of the whole needs no place, and neither does one in a code.
std::string problemIn(const road::Diagnostics& diagnostics) {
    const std::optional<road::Diagnostic> error = diagnostics.firstError();
    if (!error) return {};
    const bool whole = error->file == diagnostics.file() && error->position.line == 1;
    return whole || error->file.empty() ? road::printable(error->message) : errorText(*error);
}

}  // namespace

void Sharer::start(std::string failing, const std::filesystem::path& file,
                   std::function<Outcome(road::Diagnostics&)> work) {
    if (work_.valid()) return app_.sound.play(audio::Cue::MenuError);
    work_ = app_.jobs.start([failing = std::move(failing), file, work = std::move(work)] {
        road::Diagnostics diagnostics(file.string());
        Outcome outcome = work(diagnostics);
        if (outcome.news.empty()) outcome.problem = fmt::format("{}: {}.", failing, problemIn(diagnostics));
        return outcome;
    });
}

Sharer::Outcome Sharer::outcomeOf(std::optional<share::Installed> installed) {
    if (!installed) return {};

    return {.news = fmt::format("{} is {} among your {}s.", installed->name, installed->wasThere ? "already" : "now",
                                installed->kindName()),
            .installed = installed};
}

void Sharer::copyCode(const std::filesystem::path& file) {
    start("Not copied", file, [file](road::Diagnostics& diagnostics) {
        const auto level = content::loadLevel(file, diagnostics);
        const std::optional<std::string> code = level ? share::trackCode(level->track, diagnostics) : std::nullopt;
        if (!code) return Outcome();
        return Outcome{fmt::format("Copied the code of {}: {} characters to paste in a message.",
                                   road::printable(level->track.name), code->size()),
                       *code};
    });
}

void Sharer::pasteCode() {
    start("Not pasted", {}, [text = app_.clipboard->read()](road::Diagnostics& diagnostics) {
        return outcomeOf(share::installCode(text, diagnostics));
    });
}

void Sharer::savePack(const std::filesystem::path& file) {
    app_.profile.flush();  // the pack takes its lap from the disk
    start("Not saved", file, [file](road::Diagnostics& diagnostics) {
        const std::optional<std::filesystem::path> pack = share::savePack(file, diagnostics, save::usersLapToShare);
        return Outcome{pack ? "Saved as " + road::printable(pack->string()) : ""};
    });
}

void Sharer::installPack(const std::filesystem::path& pack) {
    start("Not installed", pack,
          [pack](road::Diagnostics& diagnostics) { return outcomeOf(share::installPack(pack, diagnostics)); });
}

void Sharer::keep(std::shared_ptr<const content::Level> level) {
    start("Not kept", {}, [level = std::move(level)](road::Diagnostics& diagnostics) {
        return outcomeOf(share::installLevel(*level, diagnostics));
    });
}

void Sharer::handleShortcut(const input::Event& event, const std::filesystem::path& file) {
    if (event.control && event.pressed(input::Key::C) && !file.empty()) copyCode(file);
    if (event.control && event.pressed(input::Key::V)) pasteCode();
}

std::optional<share::Installed> Sharer::poll() {
    if (!isReady(work_)) return std::nullopt;
    Outcome outcome = work_.get();
    const bool failed = outcome.news.empty();
    if (!outcome.code.empty()) app_.clipboard->write(outcome.code);
    if (failed) app_.sound.play(audio::Cue::MenuError);
    app_.notices.show(kTopic, failed ? outcome.problem : outcome.news,
                      failed ? ui::Notices::Tone::Error : ui::Notices::Tone::News);
    return std::move(outcome.installed);
}

}  // namespace hairpin::screens
