#include "game/themes/theme_recipes.hpp"

#include <fmt/format.h>

#include "game/themes/lenders.hpp"
#include "game/themes/theme_colors.hpp"

namespace hairpin::themes {
namespace {

constexpr std::array<std::string_view, 3> kRowSideNames{"both", "land", "view"};
constexpr std::size_t kMostRows = 16;
// Kinds of the common theme, which every theme has: what a car can hit must never be invisible.
constexpr std::string_view kSpareProp = "tyres";
constexpr std::string_view kSpareArch = "arch";

/// A recipe borrows only by a full name, so that a drawing that failed to load is not quietly replaced.
std::optional<std::string> refuseInRecipe(const std::string& name, const KindSources& kinds) {
    if (kinds.contains(name)) return std::nullopt;
    const std::optional<Loan> loan = loanOf(name);
    if (name.find('/') != std::string::npos) return loan ? std::nullopt : std::optional(whyNoLoan(name, {}));
    if (!loan) return refuseKind(name, kinds);
    return fmt::format("the theme has no kind '{0}'; draw it, or borrow it as '{1}/{0}'", name, loan->theme);
}

/// One kind, or a list of them.
std::vector<std::string> readKindNames(const road::TomlValue& value, const KindSources& kinds) {
    std::vector<std::string> names;
    for (const road::TomlValue& entry : value.isText() ? std::vector{value} : value.list()) {
        const std::optional<std::string> name = entry.text();
        if (!name) continue;
        if (const auto refusal = refuseInRecipe(*name, kinds)) entry.error(*refusal);
        names.push_back(*name);
    }
    return names;
}

/// One number, or the least and the most.
road::Range readSpread(const road::TomlValue& value, road::Range limits, road::Range fallback) {
    if (!value.isList()) {
        const std::optional<double> number = value.number(limits);
        return number ? road::Range{*number, *number} : fallback;
    }
    const std::vector<road::TomlValue> ends = value.list();
    if (ends.size() == 2) {
        const road::Range range{ends[0].number(limits).value_or(limits.min),
                                ends[1].number(limits).value_or(limits.max)};
        if (range.min <= range.max) return range;
    }
    value.error("give one number, or two with the smaller first");
    return fallback;
}

Row readRow(road::TomlTable table, const KindSources& kinds) {
    Row row;
    const road::TomlValue names = table["kinds"];
    row.kinds = readKindNames(names.required(), kinds);
    if (names.isList() && names.list().empty()) names.error("a row needs at least one kind");
    row.side = table["side"].choice<RowSide>(kRowSideNames).value_or(row.side);
    row.every = readSpread(table["every"], {2, 5000}, row.every);
    row.offset = readSpread(table["offset"], {0, 1000}, row.offset);
    row.scale = readSpread(table["scale"], {0.1, 10}, row.scale);
    row.floats = table["floats"].boolean().value_or(row.floats);
    table.warnOfUnknownKeys();
    return row;
}

RunRecipe readRecipe(road::TomlTable table, const KindSources& kinds) {
    RunRecipe recipe;
    recipe.style = table["style"].required().choice<road::RunStyle>(road::kRunStyleNames).value_or(recipe.style);
    recipe.props = readKindNames(table["props"], kinds);
    recipe.water = table["water"].boolean().value_or(false);
    recipe.cliff = static_cast<float>(table["cliff"].number({0, 100}).value_or(0));
    recipe.ground = readThemeColor(table["ground"]);
    const road::TomlValue rows = table["rows"];
    for (const road::TomlValue& entry : rows.list()) {
        if (const auto row = entry.table()) recipe.rows.push_back(readRow(*row, kinds));
    }
    if (recipe.rows.size() > kMostRows) rows.error(fmt::format("a run may have {} rows at most", kMostRows));
    table.warnOfUnknownKeys();
    return recipe;
}

const RunRecipe* recipeOfStyle(const std::vector<RunRecipe>& recipes, road::RunStyle style) {
    const auto found =
        std::find_if(recipes.begin(), recipes.end(), [&](const RunRecipe& recipe) { return recipe.style == style; });
    return found != recipes.end() ? &*found : nullptr;
}

}  // namespace

void readRecipes(const road::TomlValue& list, ThemeSource& source) {
    std::vector<RunRecipe> recipes;
    for (const road::TomlValue& entry : list.list()) {
        const std::optional<road::TomlTable> table = entry.table();
        if (!table) continue;
        RunRecipe recipe = readRecipe(*table, source.kinds);
        if (recipeOfStyle(recipes, recipe.style) != nullptr) {
            entry.error(fmt::format("there is already a run of style '{}'; join the two",
                                    road::kRunStyleNames[static_cast<std::size_t>(recipe.style)]));
        } else {
            recipes.push_back(std::move(recipe));
        }
    }
    for (RunRecipe& inherited : source.runs) {
        if (recipeOfStyle(recipes, inherited.style) == nullptr) recipes.push_back(std::move(inherited));
    }
    source.runs = std::move(recipes);
}

std::vector<RunRecipe> completeRecipes(const std::vector<RunRecipe>& written) {
    std::vector<RunRecipe> recipes;
    for (std::size_t index = 0; index < road::kRunStyleNames.size(); ++index) {
        const auto style = static_cast<road::RunStyle>(index);
        const RunRecipe* own = recipeOfStyle(written, style);
        if (own == nullptr && !written.empty()) own = &written[index % written.size()];
        RunRecipe recipe = own != nullptr ? *own : RunRecipe{};
        // A tree cannot span the road, nor an arch stand beside it.
        const bool spans = style == road::RunStyle::Arches;
        if (recipe.props.empty() || spans != (recipe.style == road::RunStyle::Arches)) {
            recipe.props = {std::string(spans ? kSpareArch : kSpareProp)};
        }
        recipe.style = style;
        recipes.push_back(std::move(recipe));
    }
    return recipes;
}

std::set<std::string> kindsUsedBy(const std::vector<RunRecipe>& recipes) {
    std::set<std::string> kinds;
    for (const RunRecipe& recipe : recipes) {
        kinds.insert(recipe.props.begin(), recipe.props.end());
        for (const Row& row : recipe.rows) kinds.insert(row.kinds.begin(), row.kinds.end());
    }
    return kinds;
}

}  // namespace hairpin::themes
