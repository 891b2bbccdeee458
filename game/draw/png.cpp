#include "game/draw/png.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <fstream>

#include "road/text/text_file.hpp"

namespace hairpin::draw {
namespace {

constexpr int kChannels = sizeof(Color);
constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

}  // namespace

std::optional<Texture> readPng(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = road::readBytes(file, diagnostics);
    if (!bytes) return std::nullopt;
    const auto refuse = [&](std::string cause) {
        diagnostics.error({}, std::move(cause));
        return std::nullopt;
    };
    // stb would also run its decoders for other formats.
    if (!bytes->starts_with(kPngSignature)) return refuse("this is not a PNG file; save the picture as PNG");

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes->data());
    const int size = static_cast<int>(bytes->size());
    Texture texture;
    const bool measured = stbi_info_from_memory(data, size, &texture.width, &texture.height, nullptr) != 0;
    if (measured && std::max(texture.width, texture.height) > kMaxPngSide) {
        return refuse(fmt::format("the picture is {}x{} pixels; the limit is {} each way", texture.width,
                                  texture.height, kMaxPngSide));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        measured ? stbi_load_from_memory(data, size, &texture.width, &texture.height, nullptr, kChannels) : nullptr,
        stbi_image_free);
    if (!pixels) return refuse("the PNG file is damaged; save the picture again");
    const auto* first = reinterpret_cast<const Color*>(pixels.get());
    texture.pixels.assign(first, first + std::ptrdiff_t{texture.width} * texture.height);
    return texture;
}

bool writePng(const std::filesystem::path& file, const Texture& texture) {
    if (texture.pixels.empty()) return false;
    // stb's own file writer doesn't notice a full disk.
    std::ofstream out(file, std::ios::binary);
    const auto write = [](void* stream, void* data, int size) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(data), size);
    };
    const bool encoded = stbi_write_png_to_func(write, &out, texture.width, texture.height, kChannels,
                                                texture.pixels.data(), texture.width * kChannels) != 0;
    out.close();
    return encoded && out.good();
}

}  // namespace hairpin::draw
