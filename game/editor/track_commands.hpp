#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

void refuse(Desk& desk, std::string why);

void copyRoad(Desk& desk);
void pasteRoad(Desk& desk);
void simplifyRoad(Desk& desk);

/// Over the marked stretch, or around the preview.
void addSection(Desk& desk, road::Section section);
void addTokens(Desk& desk);
/// A ramp across the road, at the preview.
void addJump(Desk& desk);

}  // namespace hairpin::editor
