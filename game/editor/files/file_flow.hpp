#pragma once

#include "game/editor/desk.hpp"

/// Opening, saving and leaving, with the questions that keep work from being lost.
namespace hairpin::editor {

using Then = std::function<void()>;

void newTrack(Desk& desk);
void chooseAndOpen(Desk& desk);
void chooseAndImport(Desk& desk);
/// At once. If it cannot, it says why, and the track stays.
void openTrack(Desk& desk, const std::filesystem::path& file, const road::ImportOptions& options = {});
/// Whether opening it means choosing a drive on a map first.
bool needsChoosing(const std::filesystem::path& file, const road::ImportOptions& options);
/// Opens the drive through the map's stops, or without any its circuit.
void takeDrive(Desk& desk);
void chooseHeights(Desk& desk);

/// `then` is called only if the track was saved.
void saveTrack(Desk& desk, const Then& then = {});
void saveTrackAs(Desk& desk, const Then& then = {});
/// Saves it first.
void packTrack(Desk& desk);
void copyCode(Desk& desk);
void openCode(Desk& desk);
/// Calls `then` once nothing is left unsaved, unless the author would rather stay.
void leave(Desk& desk, const Then& then);

void offerUnsavedWork(Desk& desk);
/// Reloads a file that another program has changed, or asks. Returns whether anything happened.
bool watchDisk(Desk& desk, double seconds);

}  // namespace hairpin::editor
