#pragma once

#include "game/themes/theme_source.hpp"

namespace hairpin::themes {

/// Reads a theme file's [[run]] tables, each of which replaces the inherited recipe for its style.
void readRecipes(const road::TomlValue& list, ThemeSource& source);

/// One recipe for each style, in the order of road::RunStyle. A style without its own borrows another's.
std::vector<RunRecipe> completeRecipes(const std::vector<RunRecipe>& written);

/// Every kind that the recipes name.
std::set<std::string> kindsUsedBy(const std::vector<RunRecipe>& recipes);

}  // namespace hairpin::themes
