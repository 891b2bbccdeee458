#include "game/gfx/system_fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <map>
#include <stdexcept>
#include "game/gfx/owned.hpp"

namespace hairpin::gfx {
namespace {

std::unique_ptr<Font> openMatch(FcPattern* match) {
    FcChar8* file = nullptr;
    int index = 0;
    FcBool colour = FcFalse;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    FcPatternGetBool(match, FC_COLOR, 0, &colour);
    if (colour == FcTrue || FcPatternGetString(match, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
    try {
        return std::make_unique<Font>(reinterpret_cast<const char*>(file), index);
    } catch (const std::runtime_error&) {
        return nullptr;  // such as a bitmap font; the next may do
    }
}

}  // namespace

struct SystemFonts::State {
    Owned<FcConfig*, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    Owned<FcFontSet*, FcFontSetDestroy> matches;
    std::map<int, std::unique_ptr<Font>> opened;
};

SystemFonts::SystemFonts() : state_(std::make_unique<State>()) {
    const Owned<FcPattern*, FcPatternDestroy> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold:scalable=true:color=false")));
    if (!state_->config || !wanted) return;
    FcConfigSubstitute(state_->config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    state_->matches.reset(FcFontSort(state_->config.get(), wanted.get(), FcTrue, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

Font* SystemFonts::find(char32_t character) {
    for (int rank = 0; state_->matches && rank < state_->matches->nfont; ++rank) {
        FcPattern* match = state_->matches->fonts[rank];
        FcCharSet* characters = nullptr;
        if (FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) != FcResultMatch ||
            FcCharSetHasChar(characters, character) == FcFalse)
            continue;
        const auto [font, isNew] = state_->opened.try_emplace(rank);
        if (isNew) font->second = openMatch(match);
        if (font->second) return font->second.get();
    }
    return nullptr;
}

}  // namespace hairpin::gfx
