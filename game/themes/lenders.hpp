#pragma once

#include "game/themes/theme_source.hpp"

/// Which built-in theme a borrowed kind comes from.
namespace hairpin::themes {

/// The built-in themes: the default one, then the rest by name.
const std::vector<std::string>& lendingOrder();

/// The kinds of one of those themes, whose figures have no shapes. Its files are read only once.
const KindSources& kindsLentBy(const std::string& theme);

struct Loan {
    std::string theme;
    std::string kind;
};

/// Where `alpine/cow`, or a bare `cow`, is to be had. Nothing if no built-in theme has it.
std::optional<Loan> loanOf(std::string_view name);

/// What is wrong with a name that is not among `own` and cannot be borrowed.
std::string whyNoLoan(std::string_view name, std::vector<std::string_view> own);

}  // namespace hairpin::themes
