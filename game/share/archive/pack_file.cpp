#include "game/share/archive/pack_file.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <memory>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::share {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Room for folders, and for the twin that macOS gives each file.
constexpr std::size_t kMostEntries = 8 * kMostPackFiles;

ZipSource sourceOf(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

/// The source outlives the archive.
Archive openArchive(const ZipSource& source, int flags) {
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive) zip_source_keep(source.get());
    return archive;
}

bool addEntry(zip_t* archive, const std::string& path, std::string_view bytes) {
    constexpr zip_uint16_t kFirstDayOf1980 = 0x21;
    constexpr zip_uint32_t kPlainFile = 0100644U << 16U;
    ZipSource source = sourceOf(bytes);
    const zip_int64_t index = zip_file_add(archive, path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) return false;
    std::ignore = source.release();
    return zip_file_set_dostime(archive, index, 0, kFirstDayOf1980, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kPlainFile) == 0;
}

std::optional<std::string> zipped(const Bundle& bundle) {
    const ZipSource output = sourceOf({});
    Archive archive = openArchive(output, ZIP_TRUNCATE);
    const auto add = [&](const auto& file) { return addEntry(archive.get(), file.first, file.second); };
    if (!archive || !std::ranges::all_of(bundle, add) || zip_close(archive.get()) != 0) return std::nullopt;
    std::ignore = archive.release();
    zip_stat_t facts;
    if (zip_source_stat(output.get(), &facts) != 0 || zip_source_open(output.get()) != 0) return std::nullopt;
    std::string bytes(facts.size, '\0');
    if (zip_source_read(output.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) return std::nullopt;
    return bytes;
}

bool isLink(zip_t* archive, zip_uint64_t index) {
    constexpr zip_uint32_t kTypeBits = 0170000U << 16U;
    constexpr zip_uint32_t kLink = 0120000U << 16U;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes & kTypeBits) == kLink;
}

/// Nothing unless it is just as long as it claims, and its checksum holds.
std::optional<std::string> inflateEntry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(archive, entry.index, 0),
                                                                    zip_fclose);
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    const bool whole = stream && zip_fread(stream.get(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
                       zip_fread(stream.get(), &beyond, 1) == 0;
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

/// Adds an entry to the bundle if it belongs there. Returns what is wrong with it, or nothing.
std::string takeEntry(zip_t* archive, const zip_stat_t& entry, Bundle& bundle, std::size_t& room) {
    std::string written = entry.name;
    std::ranges::replace(written, '\\', '/');
    if (leadsOut(written)) return "leads out of the pack's folder";
    const std::string path = std::filesystem::path(written).lexically_normal().generic_string();
    if (isLink(archive, entry.index)) return "is a link, not a file";
    if (!belongsInPack(path)) return {};
    if (bundle.contains(path)) return "is there twice";
    if (entry.encryption_method != ZIP_EM_NONE) return "needs a password";
    if (entry.size > std::min(room, road::kMaxFileBytes)) {
        return fmt::format("unpacks to over the limit of {} MiB for a file, or {} MiB in all",
                           road::kMaxFileBytes >> 20U, kMostUnpackedBytes >> 20U);
    }
    std::optional<std::string> bytes = inflateEntry(archive, entry);
    if (!bytes) return "is damaged, or is compressed in an unusual way";
    room -= bytes->size();
    bundle.emplace(path, std::move(*bytes));
    return {};
}

Bundle unwrapped(Bundle bundle) {
    // They are sorted, so what the first and the last begin with, all do.
    const std::string& first = bundle.begin()->first;
    const std::string shared(first.begin(), std::ranges::mismatch(first, bundle.rbegin()->first).in1);
    const std::size_t wrapping = shared.rfind('/') + 1;
    Bundle inner;
    for (auto& [path, bytes] : bundle) inner.emplace(path.substr(wrapping), std::move(bytes));
    return inner;
}

}  // namespace

std::string packStem(const std::filesystem::path& file) {
    return (road::lowerCase(file.extension().string()) == ".zip" ? file.stem() : file).stem().string();
}

bool isPackFile(const std::filesystem::path& file) {
    const std::string name = road::lowerCase(file.filename().string());
    return name.ends_with(kPackExtension) || name.ends_with(std::string(kPackExtension) + ".zip");
}

std::optional<std::string> writePack(const Bundle& bundle, road::Diagnostics& diagnostics) {
    if (!checkBundle(bundle, diagnostics)) return std::nullopt;
    std::optional<std::string> bytes = zipped(bundle);
    if (bytes && bytes->size() <= road::kMaxFileBytes) return bytes;
    diagnostics.error({}, bytes ? fmt::format("the pack would be over the limit of {} MiB; use smaller pictures",
                                              road::kMaxFileBytes >> 20U)
                                : "the zip file could not be made");
    return std::nullopt;
}

std::optional<Bundle> readPack(std::string_view bytes, road::Diagnostics& diagnostics) {
    const auto refuse = [&](std::string cause) {
        diagnostics.error({}, std::move(cause));
        return std::nullopt;
    };
    const ZipSource source = sourceOf(bytes);
    const Archive archive = openArchive(source, ZIP_RDONLY);
    if (!archive) {
        return refuse(bytes.starts_with("PK")
                          ? "this pack is cut off or damaged; fetch it again"
                          : "this is not a pack, which is a zip file; make one with `hairpin pack`");
    }
    const zip_uint64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > kMostEntries) return refuse(fmt::format("this pack is over the limit of {} files", kMostPackFiles));
    Bundle bundle;
    std::size_t room = kMostUnpackedBytes;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0 || entry.name == nullptr)
            return refuse("this pack is damaged; fetch it again");
        if (const std::string fault = takeEntry(archive.get(), entry, bundle, room); !fault.empty())
            return refuse(fmt::format("{} in this pack {}; ask for a new pack", road::excerpt(entry.name), fault));
    }
    if (bundle.empty()) return refuse("this pack holds no track, cup or tour as a .toml file; ask for a new pack");
    bundle = unwrapped(std::move(bundle));
    return checkBundle(bundle, diagnostics) ? std::optional(std::move(bundle)) : std::nullopt;
}

}  // namespace hairpin::share
