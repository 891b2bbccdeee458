#include "road/import/places/gzip_file.hpp"

#include <zlib.h>
#include <algorithm>
#include <cerrno>
#include "road/text/text_file.hpp"

namespace hairpin::road::places {

GzipFile::GzipFile(const std::filesystem::path& file)
    : stream_(nullptr, gzclose), problem_(reasonNotToOpen(file).value_or("")) {
    if (!problem_.empty()) return;
    stream_.reset(gzopen(file.string().c_str(), "rb"));
    if (!stream_) problem_ = explainFileError({errno, std::generic_category()});
}

std::string GzipFile::read(std::size_t count) {
    if (!problem_.empty()) return {};
    std::string bytes(count, '\0');
    bytes.resize(std::max(0, gzread(stream_.get(), bytes.data(), static_cast<unsigned>(count))));
    int code = Z_OK;
    gzerror(stream_.get(), &code);
    if (code != Z_OK) problem_ = "this file is damaged or cut short, and can't be unpacked; fetch it again";
    return bytes;
}

bool GzipFile::packed() const {
    return stream_ && gzdirect(stream_.get()) == 0;
}

std::uintmax_t GzipFile::packedBytesRead() const {
    return stream_ ? gzoffset(stream_.get()) : 0;
}

}  // namespace hairpin::road::places
