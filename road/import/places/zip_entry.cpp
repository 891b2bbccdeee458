#include "road/import/places/zip_entry.hpp"

#include <fmt/core.h>
#include <zip.h>
#include <memory>
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

std::optional<std::string> unpack(zip_t* archive, zip_uint64_t index, std::size_t mostBytes, Diagnostics& diagnostics) {
    constexpr std::size_t kChunk = 1 << 18;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive, index, 0), zip_fclose);
    std::string bytes;
    // The size that the zip declares is not trusted.
    while (entry && bytes.size() <= mostBytes) {
        bytes.resize(bytes.size() + kChunk);
        const zip_int64_t read = zip_fread(entry.get(), bytes.data() + bytes.size() - kChunk, kChunk);
        if (read < 0) break;
        bytes.resize(bytes.size() - kChunk + read);
        if (read == 0) return bytes;
    }
    diagnostics.error({}, bytes.size() > mostBytes
                              ? fmt::format("this unpacks to over the limit of {} MiB", mostBytes >> 20U)
                              : fmt::format("this can't be unpacked: {}; fetch or save it again",
                                            entry ? zip_file_strerror(entry.get()) : zip_strerror(archive)));
    return std::nullopt;
}

}  // namespace

std::optional<ZipEntry> readZipEntry(const std::filesystem::path& file, std::string_view extension,
                                     std::size_t mostBytes, Diagnostics& diagnostics) {
    int code = 0;
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(file.string().c_str(), ZIP_RDONLY, &code),
                                                                 zip_discard);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        diagnostics.error({}, fmt::format("this can't be opened as a zip file: {}", zip_error_strerror(&error)));
        zip_error_fini(&error);
        return std::nullopt;
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const char* path = zip_get_name(archive.get(), index, 0);
        const std::string name = std::filesystem::path(path != nullptr ? path : "").filename().string();
        // macOS adds a hidden twin of each file.
        if (name.starts_with('.') || !lowerCase(name).ends_with(extension)) continue;
        std::optional<std::string> bytes = unpack(archive.get(), index, mostBytes, diagnostics);
        return bytes ? std::optional(ZipEntry{name, std::move(*bytes)}) : std::nullopt;
    }
    diagnostics.error({}, fmt::format("there is no {} file in this zip", extension));
    return std::nullopt;
}

}  // namespace hairpin::road::places
