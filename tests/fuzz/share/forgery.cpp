#include "tests/fuzz/share/forgery.hpp"

#include <sodium.h>
#include <zip.h>
#include <zlib.h>

#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

std::string forgedZip(const std::vector<std::pair<std::string, std::string>>& files) {
    constexpr zip_uint32_t kLink = 0120777U << 16U;
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("forged", "");
    zip_t* archive = zip_open(file.c_str(), ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
        if (index < 0) zip_source_free(source);
        if (index >= 0 && bytes.starts_with("-> "))
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kLink);
    }
    if (zip_close(archive) != 0) zip_discard(archive);
    return std::filesystem::exists(file) ? folder.read("forged") : "";
}

std::string forgedCode(std::string_view text) {
    const std::vector<Bytef> plain(text.begin(), text.end());
    std::vector<Bytef> deflated(compressBound(plain.size()));
    uLongf size = deflated.size();
    compress(deflated.data(), &size, plain.data(), plain.size());
    std::vector<char> letters(2 * size);
    sodium_bin2base64(letters.data(), letters.size(), deflated.data(), size, sodium_base64_VARIANT_ORIGINAL);
    return std::string("HAIRPIN1-").append(letters.data()).append("-END");
}

}  // namespace hairpin::testing
