#include "game/cli/career_argument.hpp"

#include "game/career/progress.hpp"
#include "game/cli/output.hpp"

namespace hairpin::cli {

LoadedCareer loadCareerArgument(const std::string& text) {
    const std::vector<content::SeriesFile> all = content::listSeries(content::SeriesKind::Career);
    const std::filesystem::path wanted = text.empty() ? "" : content::findLevel(text);
    const auto listed = std::ranges::find_if(all, [&](const content::SeriesFile& each) {
        std::error_code ignored;
        return text.empty() ? each.key == career::kOwnCareer : std::filesystem::equivalent(each.file, wanted, ignored);
    });
    const content::SeriesFile file = listed != all.end() ? *listed : content::SeriesFile{wanted};
    road::Diagnostics diagnostics(file.file.string());
    return {file, orFail(career::loadCareer(file.file, diagnostics), diagnostics)};
}

}  // namespace hairpin::cli
