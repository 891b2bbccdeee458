#include "road/import/places/zip_file.hpp"

#include <fmt/format.h>
#include <zip.h>
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::road::places {

ZipFile::ZipFile(zip* archive) : archive_(archive, zip_discard) {}

std::optional<ZipFile> ZipFile::open(const std::filesystem::path& file, std::string_view extension,
                                     Diagnostics& diagnostics) {
    if (const std::optional<std::string> reason = reasonNotToOpen(file)) {
        diagnostics.error({}, *reason);
        return std::nullopt;
    }
    int code = 0;
    ZipFile opened(zip_open(file.string().c_str(), ZIP_RDONLY, &code));
    if (!opened.archive_) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        diagnostics.error({}, fmt::format("this can't be opened as a zip file: {}; fetch or save it again",
                                          zip_error_strerror(&error)));
        zip_error_fini(&error);
        return std::nullopt;
    }
    const std::uint64_t count = zip_get_num_entries(opened.archive_.get(), 0);
    for (std::uint64_t index = 0; index < count; ++index) {
        const char* path = zip_get_name(opened.archive_.get(), index, 0);
        const std::string name = std::filesystem::path(path != nullptr ? path : "").filename().string();
        // macOS adds a hidden twin of each file.
        if (!name.starts_with('.') && lowerCase(name).ends_with(extension)) opened.entries_.push_back({name, index});
    }
    if (!opened.entries_.empty()) return opened;
    diagnostics.error({}, fmt::format("there is no {} file in this zip", extension));
    return std::nullopt;
}

std::optional<std::string> ZipFile::unpack(const Entry& entry, std::size_t mostBytes, Diagnostics& diagnostics) const {
    constexpr std::size_t kChunk = 1 << 18;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                    zip_fclose);
    std::string bytes;
    // The size that the zip declares is not trusted.
    while (stream && bytes.size() <= mostBytes) {
        bytes.resize(bytes.size() + kChunk);
        const zip_int64_t read = zip_fread(stream.get(), bytes.data() + bytes.size() - kChunk, kChunk);
        bytes.resize(bytes.size() - kChunk + (read < 0 ? 0 : read));
        if (read < 0) break;
        if (read == 0) return bytes;
    }
    diagnostics.error({}, bytes.size() > mostBytes
                              ? fmt::format("this unpacks to over the limit of {} MiB", mostBytes >> 20U)
                              : fmt::format("this can't be unpacked: {}; fetch or save it again",
                                            stream ? zip_file_strerror(stream.get()) : zip_strerror(archive_.get())));
    return std::nullopt;
}

}  // namespace hairpin::road::places
