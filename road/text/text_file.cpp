#include "road/text/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "road/text/charset.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

struct FileCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

bool looksBinary(std::string_view text) {
    constexpr std::ptrdiff_t kBytesPerControl = 32;
    const auto controls = std::count_if(text.begin(), text.end(), [](char c) {
        return static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r';
    });
    return text.find('\0') != std::string_view::npos || controls > 1 + std::ssize(text) / kBytesPerControl;
}

void replaceLoneReturns(std::string& text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';
    }
}

}  // namespace

std::string explainFileError(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        return "there is no such file; check the name and the folder";
    }
    if (error == std::errc::permission_denied) return "no permission to read this file; check who may read it";
    return "cannot read this file: " + error.message();
}

std::optional<std::string> reasonNotToOpen(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) return explainFileError(error);
    if (is_directory(status)) return "this is a folder (a directory), not a file; name a file in it";
    if (!is_regular_file(status)) return "this is a pipe or a device, not a file; save its contents to a file first";
    return std::nullopt;
}

std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto fail = [&](std::string message) {
        diagnostics.error({}, std::move(message));
        return std::nullopt;
    };
    if (const auto reason = reasonNotToOpen(file)) return fail(*reason);
    const std::unique_ptr<std::FILE, FileCloser> stream(std::fopen(file.string().c_str(), "rb"));
    if (!stream) return fail(explainFileError({errno, std::generic_category()}));

    std::string bytes;
    std::array<char, std::size_t{1} << 16U> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        if (bytes.size() + count > kMaxFileBytes) {
            return fail(fmt::format("the file is over the limit of {} MiB; make it smaller", kMaxFileBytes >> 20U));
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get()) != 0) return fail(explainFileError({errno, std::generic_category()}));
    return bytes;
}

std::optional<std::string> decodeText(std::string_view bytes, Diagnostics& diagnostics) {
    std::string text = toUtf8(bytes, charsetOf(bytes));
    std::size_t marks = 0;  // a tool may add one to a file that has one
    while (std::string_view(text).substr(marks).starts_with(kByteOrderMark)) marks += kByteOrderMark.size();
    text.erase(0, marks);
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
    if (looksBinary(text)) {
        diagnostics.error({}, bytes.starts_with("PK\x03\x04")
                                  ? "this is a binary archive or workbook, not text; unpack it, or export it as CSV"
                                  : "this is binary data, not text; save the file as plain text in UTF-8");
        return std::nullopt;
    }
    replaceLoneReturns(text);
    return text;
}

std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = readBytes(file, diagnostics);
    return bytes ? decodeText(*bytes, diagnostics) : std::nullopt;
}

}  // namespace hairpin::road
