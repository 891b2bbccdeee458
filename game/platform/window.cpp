#include "game/platform/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/OpenGL.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Context.hpp>

#include <ostream>
#include <stdexcept>
#include <utility>

#include "game/gfx/rasteriser.hpp"
#include "game/input/modifiers.hpp"
#include "game/platform/display.hpp"
#include "game/platform/events.hpp"
#include "game/platform/frame_copier.hpp"
#include "game/platform/gamepads.hpp"
#include "game/platform/keys.hpp"
#include "game/platform/sfml_versions.hpp"
#include "game/platform/submitter.hpp"
#include "game/platform/x11/x11.hpp"

namespace hairpin::platform {

namespace {

using input::EventKind;

constexpr unsigned kGpuSamples = 8;

}  // namespace

struct Window::State {
    sf::RenderWindow window;
    Submitter submitter;
    Size windowedSize;
    gfx::Texture icon;
    std::optional<gfx::Rasteriser> rasteriser;  ///< without a GPU
    std::unique_ptr<FrameBuffer> frame;
    sf::Vector2i frameSize;
    bool coarse = false;
    std::optional<sf::Vector2i> windowedPosition;
    Gamepads gamepads;
    input::MovementKeys movement = platform::movementKeys();
    input::Modifiers modifiers;
    bool focused = true;
    bool fullscreen = false;
    bool verticalSync = false;
    bool pointerShown = true;

    void showPointer(bool shown) {
        pointerShown = shown;
        window.setMouseCursorVisible(shown);
    }

    /// In fullscreen the pointer shows while the mouse is in use, and hides at an arrow key or a pad's button.
    void followPointerUse(const input::Event& event) {
        const bool arrow = event.key >= input::Key::Left && event.key <= input::Key::Down;
        const bool driving = event.kind == EventKind::PadButtonDown || (event.kind == EventKind::KeyDown && arrow);
        if (event.kind == EventKind::MouseMove && !pointerShown) showPointer(true);
        if (driving && fullscreen && pointerShown) showPointer(false);
    }

    std::optional<input::Event> nextEvent() {
        while (std::optional<input::Event> event = nextEventOf(window)) {
            event->place = input::placeOf(event->key, movement);
            event->x /= static_cast<float>(pixelSize());
            event->y /= static_cast<float>(pixelSize());
            if (event->kind == EventKind::FocusLost || event->kind == EventKind::Redraw) focused = window.hasFocus();
            // X11 also reports a loss when the focus passes from the pointer to the window under it.
            if (event->kind != EventKind::FocusLost || !focused) return modifiers.stamp(*event);
        }
        // Pads speak to every program at once, so it is for each to listen only in its turn.
        return focused ? gamepads.nextEvent() : std::nullopt;
    }

    void fitFrameTo(sf::Vector2i size) {
        if (std::exchange(frameSize, size) == size) return;
        frame.reset();
#ifdef HAIRPIN_X11
        frame = x11::sharedFrameBuffer(sfml::handleOf(window), size.x, size.y);
#endif
        if (!frame) frame = copiedFrameBuffer(window, size.x, size.y);
    }

    int pixelSize() const {
        return coarse && rasteriser && frame ? 2 : 1;
    }

    void showIcon() {
        if (icon.pixels.empty()) return;
        sfml::setIcon(window, sf::Vector2u(icon.width, icon.height),
                      reinterpret_cast<const std::uint8_t*>(icon.pixels.data()));
    }

    void place(sf::Vector2i desktop) {
#ifdef HAIRPIN_X11
        x11::setMinimumSize(sfml::handleOf(window), std::min(kSmallestWindow.width, windowedSize.width),
                            std::min(kSmallestWindow.height, windowedSize.height));
#endif

        // SFML 2.5 centres a window's y by the screen's width.
        window.setPosition(windowedPosition.value_or(sf::Vector2i(std::max(0, (desktop.x - windowedSize.width) / 2),
                                                                  std::max(0, (desktop.y - windowedSize.height) / 2))));
    }

    void open() {
        frame.reset();
        frameSize = {};
        modifiers = {};
        focused = true;
        const sf::Vector2u desktop = sfml::desktopSize();
        // SFML complains at every new window of a driver that has no vertical sync.
        std::streambuf* const errors = sf::err().rdbuf(nullptr);
        sfml::open(window, fullscreen ? desktop : sf::Vector2u(windowedSize.width, windowedSize.height), "Hairpin",
                   fullscreen, rasteriser ? 0 : kGpuSamples);
        sf::err().rdbuf(errors);
        if (!window.isOpen()) throw std::runtime_error("cannot open a window");
        if (!fullscreen) place(sf::Vector2i(desktop));
        showIcon();
        window.setKeyRepeatEnabled(false);
        showPointer(!fullscreen);
        if (verticalSync) window.setVerticalSyncEnabled(true);
    }
};

Window::Window(Size size, bool fullscreen) {
    requireDisplay();
    state_ = std::make_unique<State>();
    state_->windowedSize = size;
    state_->fullscreen = fullscreen;
    if (preferSoftware()) state_->rasteriser.emplace();
    state_->open();
}

Window::~Window() = default;

Size Window::size() const {
    const sf::Vector2i size(state_->window.getSize());
    const auto across = [pixel = state_->pixelSize()](int length) { return std::max(1, (length + pixel - 1) / pixel); };
    return {across(size.x), across(size.y)};
}

std::optional<input::Event> Window::nextEvent() {
    const std::optional<input::Event> event = state_->nextEvent();
    if (event) state_->followPointerUse(*event);
    return event;
}

input::MovementKeys Window::movementKeys() const {
    return state_->movement;
}

void Window::rumble(std::span<const input::Rumble, input::kPadCount> pads) {
    state_->gamepads.rumble(pads);
}

void Window::setIcon(gfx::Texture icon) {
    state_->icon = std::move(icon);
    state_->showIcon();
}

void Window::setFullscreen(bool fullscreen) {
    if (fullscreen == state_->fullscreen) return;
    if (fullscreen) {
        const sf::Vector2i size(state_->window.getSize());
        state_->windowedSize = {size.x, size.y};
        state_->windowedPosition = state_->window.getPosition();
    }
    state_->fullscreen = fullscreen;
    state_->open();
}

bool Window::hasGpu() const {
    return !state_->rasteriser;
}

void Window::setVerticalSync(bool enabled) {
    // Software rendering has no refresh to wait for, and SFML complains if asked.
    enabled = enabled && hasGpu();
    if (std::exchange(state_->verticalSync, enabled) != enabled) state_->window.setVerticalSyncEnabled(enabled);
}

void Window::present(const gfx::DrawList& list) {
    const int pixel = state_->pixelSize();
    if (state_->rasteriser)
        state_->fitFrameTo(sf::Vector2i(static_cast<int>(list.bounds().width), static_cast<int>(list.bounds().height)) *
                           pixel);
    if (!state_->frame) return presentThroughOpenGl(list);
    state_->rasteriser->paint(list, state_->frame->pixels(), gfx::raster::ChannelOrder::Bgra, pixel == 2);
    state_->frame->show();
}

void Window::setCoarse(bool coarse) {
    state_->coarse = coarse;
}

void Window::presentThroughOpenGl(const gfx::DrawList& list) {
    state_->submitter.submit(state_->window, list);
    state_->window.display();
}

void Window::finish() {
    if (state_->window.setActive()) glFinish();
}

gfx::Texture photograph(const gfx::DrawList& list) {
    requireDisplay();
    if (preferSoftware()) return gfx::Rasteriser().paint(list);
    gfx::Texture picture{static_cast<int>(list.bounds().width), static_cast<int>(list.bounds().height)};
    const sf::Context context;
    sf::RenderTexture target;
    if (!sfml::resize(target, sf::Vector2u(picture.width, picture.height), kGpuSamples)) {
        throw std::runtime_error("the graphics driver cannot draw a picture of that size");
    }
    Submitter().submit(target, list);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    const std::uint8_t* bytes = image.getPixelsPtr();
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    for (gfx::Color& pixel : picture.pixels) {
        pixel = {bytes[0], bytes[1], bytes[2]};
        bytes += 4;
    }
    return picture;
}

}  // namespace hairpin::platform
