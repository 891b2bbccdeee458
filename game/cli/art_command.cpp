#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/gfx/png.hpp"
#include "game/themes/contact_sheet.hpp"
#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

class ArtCommand : public Command {
public:
    std::vector<Option> options() override {
        Option output = outputOption(output_, "Draw a contact sheet in this PNG file, instead of listing");
        output.required = false;
        return {
            {.names = "THEME", .target = &theme_, .help = "A built-in theme, or a theme file", .required = true},
            output,
            {.names = "--json", .target = &json_, .help = "Print one JSON object for each kind"},
            {.names = "--kind", .target = &kinds_, .help = "Only this kind; may be repeated", .placeholder = "KIND"},
            {.names = "--time",
             .target = &time_,
             .help = "Light the sheet for this time of day",
             .choices = road::kTimeNames},
            forceOption(force_)};
    }

    void run() override {
        const std::shared_ptr<const themes::Theme> theme = load();
        const std::vector<std::string> kinds = chosenKinds(*theme);
        if (!output_.empty()) drawSheet(*theme, kinds);
        for (const std::string& kind : kinds) {
            const std::size_t variants = theme->kinds.at(kind).size();
            if (json_) {
                printJson({{"kind", road::printable(kind)}, {"variants", variants}});
            } else if (output_.empty()) {
                printLine(fmt::format("{} {}", kind, variants));
            }
        }
    }

private:
    std::shared_ptr<const themes::Theme> load() const {
        road::Track track{.theme = theme_};
        if (const auto time = std::ranges::find(road::kTimeNames, time_); time != road::kTimeNames.end())
            track.time = static_cast<road::TimeOfDay>(time - road::kTimeNames.begin());
        road::Diagnostics diagnostics(theme_);
        const std::filesystem::path file(theme_);
        if (road::lowerCase(file.extension().string()) == ".svg") {
            diagnostics.error({}, fmt::format("this is a drawing, not a theme; list it in a theme file, as art = [{}]",
                                              road::excerpt(file.filename().string())));
            return orFail(std::shared_ptr<const themes::Theme>(), diagnostics);
        }
        const bool isFile = file.has_extension() || file.has_parent_path();
        const auto theme =
            isFile ? themes::loadThemeFile(file, track, diagnostics) : themes::loadTheme(track, {}, diagnostics);
        return orFail(theme, diagnostics);
    }

    std::vector<std::string> chosenKinds(const themes::Theme& theme) const {
        std::vector<std::string_view> all;
        all.reserve(theme.kinds.size());
        for (const auto& entry : theme.kinds) all.emplace_back(entry.first);
        for (const std::string& kind : kinds_) {
            if (theme.kinds.contains(kind)) continue;
            throw std::runtime_error(
                fmt::format("the theme has no kind {}; {}", road::excerpt(kind), road::suggestName(kind, all)));
        }
        return kinds_.empty() ? std::vector<std::string>(all.begin(), all.end()) : kinds_;
    }

    void drawSheet(const themes::Theme& theme, const std::vector<std::string>& kinds) const {
        std::size_t variants = 0;
        for (const std::string& kind : kinds) variants += theme.kinds.at(kind).size();
        if (variants > themes::kMostSheetVariants) {
            throw std::runtime_error(fmt::format("a sheet holds {} variants at most, not {}; choose some with --kind",
                                                 themes::kMostSheetVariants, variants));
        }
        const OutputFile file(output_, OutputKind::Picture, force_, theme.files);
        file.write(gfx::encodePng(themes::contactSheetOf(theme, kinds)));
    }

    std::string theme_;
    std::string output_;
    std::string time_;
    std::vector<std::string> kinds_;
    bool json_ = false;
    bool force_ = false;
};

}  // namespace

CommandPointer artCommand() {
    return std::make_unique<ArtCommand>();
}

}  // namespace hairpin::cli
