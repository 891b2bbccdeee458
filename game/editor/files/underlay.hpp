#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

void chooseUnderlay(Desk& desk);
/// Puts back the picture that this track was last traced over, if it had one.
void recallUnderlay(Desk& desk);
/// For a track that has a file of its own.
void rememberUnderlay(Desk& desk);

}  // namespace hairpin::editor
