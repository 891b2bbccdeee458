#include "game/editor/files/file_flow.hpp"

#include <fmt/format.h>
#include <random>
#include <utility>
#include "game/editor/files/underlay.hpp"
#include "game/share/pack.hpp"
#include "game/share/track_code.hpp"
#include "road/generate/circuit.hpp"
#include "road/import/places/read_source.hpp"
#include "road/import/projection.hpp"
#include "road/text/strings.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor {
namespace {

namespace fs = std::filesystem;
using model::SaveStatus;

void tell(Desk& desk, std::string title, std::string text) {
    desk.dialogs.ask({std::move(title), std::move(text), {{"OK"}}});
}

void tellErrors(Desk& desk, std::string title, const road::Diagnostics& diagnostics) {
    if (const auto error = diagnostics.firstError())
        tell(desk, std::move(title), error->file.empty() ? error->message : describe(*error));
}

void settleUnsaved(Desk& desk, const Then& then) {
    desk.document().endGesture();
    if (!desk.document().dirty()) return then();
    desk.dialogs.ask({"Unsaved changes",
                      fmt::format("Save the changes to \"{}\"?", desk.track().name),
                      {{"Save", [&desk, then] { saveTrack(desk, then); }}, {"Don't save", then}, {"Cancel"}}});
}

/// To the track's own file, if no other is given.
void write(Desk& desk, const std::optional<fs::path>& file, model::Consent consent, const Then& then) {
    const model::SaveResult result = file ? desk.workspace.saveAs(*file, consent) : desk.workspace.save(consent);
    const Answer elsewhere{"Save under another name", [&desk, then] { saveTrackAs(desk, then); }};
    const auto anyway = [&](const char* label) {
        return Answer{label, [&desk, file, consent, then] { write(desk, file, consent, then); }};
    };
    switch (result.status) {
        case SaveStatus::Saved:
            desk.app.notices.show("editor", result.message);
            rememberUnderlay(desk);
            if (then) then();
            break;
        case SaveStatus::Invalid:
            consent.invalid = true;
            desk.dialogs.ask({"The track has errors", result.message, {elsewhere, anyway("Save anyway"), {"Cancel"}}});
            break;
        case SaveStatus::ChangedOnDisk:
        case SaveStatus::Exists:
            consent.overwrite = true;
            desk.dialogs.ask({"Replace the file?", result.message, {elsewhere, anyway("Replace it"), {"Cancel"}}});
            break;
        case SaveStatus::Failed: desk.dialogs.ask({"Not saved", result.message, {elsewhere, {"Cancel"}}}); break;
    }
}

void startFrom(Desk& desk, const std::optional<std::string>& text) {
    desk.workspace.startNew(text);
    desk.underlay = {};
    desk.lookAfresh();
}

void load(Desk& desk, const fs::path& file, const road::ImportOptions& options) {
    road::Diagnostics diagnostics(file.string());
    if (!desk.workspace.open(file, diagnostics, options)) return tellErrors(desk, "It cannot be opened", diagnostics);
    desk.lookAfresh();
    recallUnderlay(desk);
}

void chooseTrack(Desk& desk, FileRequest request) {
    request.chosen = [&desk](const fs::path& file) { settleUnsaved(desk, [&desk, file] { openTrack(desk, file); }); };
    desk.dialogs.browse(std::move(request));
}

}  // namespace

void newTrack(Desk& desk) {
    const auto answer = [&desk](const char* label, const std::optional<std::string>& text) {
        return Answer{label, [&desk, text] { startFrom(desk, text); }};
    };
    settleUnsaved(desk, [&desk, answer] {
        const road::Circuit generated = road::generateCircuit(std::random_device()(), themes::builtInThemes());
        desk.dialogs.ask({"A new track",
                          "What shall it start from?",
                          {answer("A blank page", std::string(model::kBlankTrack)),
                           answer("The starter", std::nullopt),
                           answer("A generated circuit", road::commentedToml(generated)),
                           {"Cancel"}}});
    });
}

void openTrack(Desk& desk, const fs::path& file, const road::ImportOptions& options) {
    if (!needsChoosing(file, options)) return load(desk, file, options);
    road::Diagnostics diagnostics(file.string());
    desk.map = MapSheet::read(file, options, diagnostics);
    desk.wantsFit = true;
    if (!desk.map) tellErrors(desk, "It cannot be opened", diagnostics);
}

void chooseAndOpen(Desk& desk) {
    const fs::path usual = desk.workspace.saveTarget().parent_path();
    std::error_code error;
    chooseTrack(desk,
                {"Open a track", "Open", {".toml"}, fs::exists(usual, error) ? usual : content::builtInLevelsFolder()});
}

void chooseAndImport(Desk& desk) {
    chooseTrack(
        desk, {"Import a road or a circuit's map",
               "Import",
               {".csv", ".tsv", ".txt", ".geojson", ".json", ".gpx", ".tcx", ".kml", ".kmz", ".osm", ".osm.gz", ".pbf"},
               "."});
}

bool needsChoosing(const fs::path& file, const road::ImportOptions& options) {
    return options.stops.empty() && !options.feature && road::places::isMap(file);
}

void takeDrive(Desk& desk) {
    if (!desk.map) return;
    const fs::path file = desk.map->file;
    road::ImportOptions options = desk.map->options;
    for (const road::Vec2 stop : std::exchange(desk.map->stops, {}))
        options.stops.push_back(road::Projection(desk.map->frame).toDegrees(stop));
    load(desk, file, options);
}

void chooseHeights(Desk& desk) {
    if (!desk.map) return;
    desk.dialogs.browse({.title = "A tile of heights",
                         .verb = "Add",
                         .extensions = {".hgt", ".zip"},
                         .folder = fs::absolute(desk.map->file).parent_path(),
                         .chosen = [&desk](const fs::path& file) {
                             if (desk.map) desk.map->options.heights.push_back(file);
                         }});
}

void saveTrack(Desk& desk, const Then& then) {
    if (!desk.workspace.hasOwnFile()) return saveTrackAs(desk, then);
    write(desk, std::nullopt, {}, then);
}

void saveTrackAs(Desk& desk, const Then& then) {
    const fs::path target = desk.workspace.saveTarget();
    desk.dialogs.browse({"Save the track",
                         "Save",
                         {".toml"},
                         target.parent_path(),
                         target.stem().string(),
                         true,
                         [&desk, then](const fs::path& file) { write(desk, file, {}, then); }});
}

void packTrack(Desk& desk) {
    saveTrack(desk, [&desk] {
        road::Diagnostics diagnostics(desk.document().file().string());
        const std::optional<fs::path> pack = share::savePack(desk.document().file(), diagnostics);
        if (!pack) return tellErrors(desk, "It cannot be packed", diagnostics);
        tell(desk, "Packed", "Give this one file to a friend:\n" + road::printable(pack->string()));
    });
}

void copyCode(Desk& desk) {
    road::Diagnostics diagnostics;
    const std::optional<std::string> code = share::trackCode(desk.track(), diagnostics);
    if (!code) return tellErrors(desk, "It has no code", diagnostics);
    desk.app.clipboard->write(*code);
    desk.app.notices.show("editor", "The track's code is on the clipboard.");
}

void openCode(Desk& desk) {
    road::Diagnostics diagnostics;
    const std::optional<road::Track> track = share::readTrackCode(desk.app.clipboard->read(), diagnostics);
    if (!track) return tellErrors(desk, "It cannot be opened", diagnostics);
    settleUnsaved(desk, [&desk, text = road::trackToToml(*track)] {
        startFrom(desk, text);
        desk.document().setSaved(desk.document().file(), std::nullopt);
    });
}

void leave(Desk& desk, const Then& then) {
    settleUnsaved(desk, [&desk, then] {
        desk.workspace.discardEdits();
        desk.leaving = true;
        then();
    });
}

void offerUnsavedWork(Desk& desk) {
    const std::vector<model::UnsavedWork> found = desk.workspace.unsavedWork();
    if (found.empty()) return;
    const model::UnsavedWork& work = found.front();
    const auto recover = [&desk, work] {
        if (!desk.workspace.recover(work)) return tell(desk, "Not recovered", "Another editor has taken that work.");
        desk.lookAfresh();
    };
    const auto discard = [&desk, work] { desk.workspace.discard(work); };
    desk.dialogs.ask({"Unsaved work was found",
                      fmt::format("The editor stopped before the changes to \"{}\" were saved.", work.name),
                      {{"Recover them", recover}, {"Throw them away", discard}, {"Ask next time"}}});
}

bool watchDisk(Desk& desk, double seconds) {
    const model::DiskChange change = desk.workspace.update(seconds);
    const std::string name = desk.document().file().filename().string();
    if (change == model::DiskChange::Reloaded) desk.app.notices.show("editor", name + " changed, and was reloaded");
    if (change == model::DiskChange::Conflict) {
        desk.dialogs.ask({"The file has changed",
                          "Another program has changed " + name + ", and there are unsaved edits here.",
                          {{"Load the file (can be undone)", [&desk] { desk.workspace.takeTheirs(); }},
                           {"Keep my edits", [&desk] { desk.workspace.keepMine(); }},
                           {"Decide later"}}});
    }
    return change != model::DiskChange::None;
}

}  // namespace hairpin::editor
