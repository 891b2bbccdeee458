#include "game/gfx/png.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <new>

#include "road/text/text_file.hpp"

namespace hairpin::gfx {
namespace {

constexpr int kChannels = sizeof(Color);
constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

constexpr std::string_view kJpegSignature = "\xff\xd8\xff";
constexpr int kMaxPhotoSide = 8192;

std::optional<Texture> readPicture(const std::filesystem::path& file, bool photo, road::Diagnostics& diagnostics) {
    const int longestSide = photo ? kMaxPhotoSide : kMaxPngSide;
    const std::optional<std::string> bytes = road::readBytes(file, diagnostics);
    if (!bytes) return std::nullopt;
    const auto refuse = [&](std::string cause) {
        diagnostics.error({}, std::move(cause));
        return std::nullopt;
    };
    // stb would also run its decoders for other formats.
    if (!bytes->starts_with(kPngSignature) && !(photo && bytes->starts_with(kJpegSignature)))
        return refuse(fmt::format("this is not a {0} file; save the picture as {0}", photo ? "PNG or JPEG" : "PNG"));

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes->data());
    const int size = static_cast<int>(bytes->size());
    Texture texture;
    const bool measured = stbi_info_from_memory(data, size, &texture.width, &texture.height, nullptr) != 0;
    if (measured && std::max(texture.width, texture.height) > longestSide) {
        return refuse(fmt::format("the picture is {}x{} pixels; the limit is {} each way", texture.width,
                                  texture.height, longestSide));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        measured ? stbi_load_from_memory(data, size, &texture.width, &texture.height, nullptr, kChannels) : nullptr,
        stbi_image_free);
    if (!pixels) return refuse("the file is damaged; save the picture again");
    const auto* first = reinterpret_cast<const Color*>(pixels.get());
    texture.pixels.assign(first, first + std::ptrdiff_t{texture.width} * texture.height);
    return texture;
}

}  // namespace

std::optional<Texture> readPng(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    return readPicture(file, false, diagnostics);
}

std::optional<Texture> readPhoto(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    return readPicture(file, true, diagnostics);
}

std::string encodePng(const Texture& texture) {
    std::string bytes;
    const auto write = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    // Only a lack of memory can stop it.
    if (stbi_write_png_to_func(write, &bytes, texture.width, texture.height, kChannels, texture.pixels.data(),
                               texture.width * kChannels) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

bool isOwnPng(std::string_view start) {
    // The pixels come straight after the header, with no word of a colour space, under stb's unusual zlib flags.
    constexpr std::size_t kSecondChunk = 37;
    return start.starts_with(kPngSignature) && start.size() > kSecondChunk &&
           start.substr(kSecondChunk).starts_with("IDAT\x78\x5e");
}

}  // namespace hairpin::gfx
