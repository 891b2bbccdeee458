#include "game/platform/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/OpenGL.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Context.hpp>

#include <ostream>
#include <stdexcept>
#include <thread>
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
/// Smooth edges double the rasteriser's work. A core of about 2.5 GHz manages this many such pixels at 60 Hz with room
/// to spare.
constexpr float kSmoothPixelsPerCore = 650'000;

}  // namespace

struct Window::State {
    sf::RenderWindow window;
    Submitter submitter;
    Size windowedSize;
    gfx::Texture icon;
    std::optional<gfx::Rasteriser> rasteriser;  ///< without a GPU
    std::optional<FrameCopier> copier;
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
            if (event->kind == EventKind::FocusLost || event->kind == EventKind::Redraw) focused = window.hasFocus();
            // X11 also reports a loss when the focus passes from the pointer to the window under it.
            if (event->kind != EventKind::FocusLost || !focused) return modifiers.stamp(*event);
        }
        // Pads speak to every program at once, so it is for each to listen only in its turn.
        return focused ? gamepads.nextEvent() : std::nullopt;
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
        copier.reset();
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
        if (rasteriser && window.setActive() && FrameCopier::available()) copier.emplace();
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
    const sf::Vector2u size = state_->window.getSize();
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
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
        state_->windowedSize = size();
        state_->windowedPosition = state_->window.getPosition();
    }
    state_->fullscreen = fullscreen;
    state_->open();
}

bool Window::canSynchronise() const {
    return !state_->rasteriser;
}

void Window::setVerticalSync(bool enabled) {
    // Software rendering has no refresh to wait for, and SFML complains if asked.
    enabled = enabled && canSynchronise();
    if (std::exchange(state_->verticalSync, enabled) != enabled) state_->window.setVerticalSyncEnabled(enabled);
}

void Window::present(const gfx::DrawList& list) {
    if (!state_->copier || !state_->window.setActive()) return presentThroughOpenGl(list);
    const bool smooth = list.bounds().width * list.bounds().height <=
                        kSmoothPixelsPerCore * static_cast<float>(std::thread::hardware_concurrency());
    state_->copier->copyToWindow(state_->rasteriser->paint(list, smooth, gfx::raster::ChannelOrder::Bgra));
    state_->window.display();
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
    if (preferSoftware()) return gfx::Rasteriser().paint(list, true);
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
