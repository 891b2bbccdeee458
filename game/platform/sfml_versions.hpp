#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <cstdint>

/// The calls on windows and textures that SFML 2 and 3 spell differently. Events and sound deal with their own.
namespace hairpin::platform::sfml {

inline sf::ContextSettings withSamples(unsigned samples) {
    return sf::ContextSettings{0, 0, samples};
}

#if SFML_VERSION_MAJOR >= 3

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}
inline sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}
inline void open(sf::Window& window, sf::Vector2u size, const char* title, bool fullscreen, unsigned samples) {
    window.create(sf::VideoMode(size, sf::VideoMode::getDesktopMode().bitsPerPixel), title,
                  fullscreen ? sf::State::Fullscreen : sf::State::Windowed, withSamples(samples));
}
inline void setIcon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
    window.setIcon(size, pixels);
}
inline void bindInPixels(const sf::Texture* texture) {
    sf::Texture::bind(texture, sf::CoordinateType::Pixels);
}
inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}
inline bool resize(sf::RenderTexture& target, sf::Vector2u size, unsigned mostSamples) {
    return target.resize(size, withSamples(std::min(mostSamples, sf::RenderTexture::getMaximumAntiAliasingLevel())));
}

#else

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}
inline sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}
inline void open(sf::Window& window, sf::Vector2u size, const char* title, bool fullscreen, unsigned samples) {
    window.create(sf::VideoMode(size.x, size.y, sf::VideoMode::getDesktopMode().bitsPerPixel), title,
                  fullscreen ? sf::Style::Fullscreen : sf::Style::Default, withSamples(samples));
}
inline void setIcon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
    window.setIcon(size.x, size.y, pixels);
}
inline void bindInPixels(const sf::Texture* texture) {
    sf::Texture::bind(texture, sf::Texture::Pixels);
}
inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}
inline bool resize(sf::RenderTexture& target, sf::Vector2u size, unsigned mostSamples) {
    return target.create(size.x, size.y,
                         withSamples(std::min(mostSamples, sf::RenderTexture::getMaximumAntialiasingLevel())));
}

#endif

}  // namespace hairpin::platform::sfml
