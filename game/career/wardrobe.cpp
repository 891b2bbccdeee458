#include "game/career/wardrobe.hpp"

#include <fmt/format.h>
#include "game/career/progress.hpp"

namespace hairpin::career {
namespace {

constexpr const char* kWardrobeDocument = "garage";

}  // namespace

Wardrobe::Wardrobe(save::Profile& profile) : profile_(profile), stars_(starsWon(profile)) {
    profile.loadDocument(kWardrobeDocument, save::kGarageFormat, [this](road::TomlTable& root) {
        for (const road::TomlValue& entry : root["cars"].list()) {
            std::optional<road::TomlTable> table = entry.table();
            const std::optional<std::string> id = table ? (*table)["id"].required().text() : std::nullopt;
            if (!id) continue;
            choices_[*id] = {(*table)["paint"].text().value_or(""), (*table)["livery"].text().value_or("")};
            table->warnOfUnknownKeys();
        }
        root.warnOfUnknownKeys();
    });
}

Wardrobe::Choice Wardrobe::of(std::string_view car) const {
    const auto found = choices_.find(car);
    return found != choices_.end() ? found->second : Choice();
}

void Wardrobe::choose(const std::string& car, Choice choice) {
    choices_[car] = std::move(choice);
    std::string text = "cars = [\n";
    for (const auto& [id, each] : choices_)
        text += fmt::format("  {{ id = {}, paint = {}, livery = {} }},\n", save::quote(id), save::quote(each.paint),
                            save::quote(each.livery));
    profile_.saveDocument(kWardrobeDocument, save::kGarageFormat, text + "]\n");
}

modes::Entrant Wardrobe::dressed(modes::Entrant entrant) const {
    const Choice choice = entrant.player ? of(entrant.car) : Choice();
    for (const Reward* reward : rewardsWon<Paint>(stars_)) {
        if (reward->name == choice.paint) entrant.paint = std::get<Paint>(reward->prize).color;
    }
    for (const Reward* reward : rewardsWon<content::Livery>(stars_)) {
        if (reward->name == choice.livery) entrant.livery = std::get<content::Livery>(reward->prize);
    }
    return entrant;
}

}  // namespace hairpin::career
