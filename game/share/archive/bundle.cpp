#include "game/share/archive/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::share {
namespace {

std::optional<std::string> faultOfPath(const std::string& path, const Bundle& bundle) {
    if (leadsOut(path)) return "leads out of the pack's folder";
    if (path != road::printable(path) || path.find('\\') != std::string::npos || path.find("//") != std::string::npos)
        return "has a backslash or an unprintable character in its name";
    if (!belongsInPack(path)) return "is hidden, or its name doesn't end in .toml, .svg or .png";
    if (path.size() > kLongestPackPath) return fmt::format("has a path of over {} bytes", kLongestPackPath);
    if (std::ranges::count(path, '/') > kDeepestPackFolder)
        return fmt::format("is more than {} folders deep", kDeepestPackFolder);
    const auto within = bundle.lower_bound(path + '/');
    if (within != bundle.end() && within->first.starts_with(path + '/')) return "is both a file and a folder";
    if (bundle.at(path).size() > road::kMaxFileBytes)
        return fmt::format("is over the limit of {} MiB", road::kMaxFileBytes >> 20U);
    return std::nullopt;
}

}  // namespace

bool leadsOut(const std::string& path) {
    const bool onDrive = path.size() > 2 && road::isLetter(path[0]) && path.substr(1, 2) == ":/";
    return onDrive || path.starts_with('/') || ('/' + path + '/').find("/../") != std::string::npos;
}

bool belongsInPack(std::string_view path) {
    const std::string name = '/' + road::lowerCase(path);
    return name.find("/.") == std::string::npos && name.find("/__macosx/") == std::string::npos &&
           (name.ends_with(".toml") || name.ends_with(".svg") || name.ends_with(".png"));
}

bool checkBundle(const Bundle& bundle, road::Diagnostics& diagnostics) {
    std::size_t total = 0;
    for (const auto& [path, bytes] : bundle) {
        total += bytes.size();
        if (const std::optional<std::string> fault = faultOfPath(path, bundle)) {
            diagnostics.error({}, fmt::format("a pack can't hold {}, which {}", road::excerpt(path), *fault));
            return false;
        }
    }
    if (bundle.size() <= kMostPackFiles && total <= kMostUnpackedBytes) return true;
    diagnostics.error({}, fmt::format("a pack holds {} files and {} MiB at most; use fewer or smaller pictures",
                                      kMostPackFiles, kMostUnpackedBytes >> 20U));
    return false;
}

std::string safeName(std::string_view text) {
    constexpr std::size_t kLongest = 48;
    std::string name;
    for (const char c : road::lowerCase(road::printable(text))) {
        if (name.size() >= kLongest && road::startsCharacter(c)) break;
        const bool beyondAscii = static_cast<unsigned char>(c) > '~';
        if (road::isLetter(c) || road::isDigit(c) || c == '_' || beyondAscii) {
            name += c;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() ? "track" : name;
}

}  // namespace hairpin::share
