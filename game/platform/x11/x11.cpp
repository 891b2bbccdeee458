#ifdef HAIRPIN_X11

#include "game/platform/x11/x11.hpp"

#include <algorithm>

#include "game/os/shared_memory.hpp"

// Last, and in a folder of its own, because it defines macros with everyday names, such as None and Status.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>

namespace hairpin::platform::x11 {
namespace {

Display* connection() {
    // Kept open: an X server whose last client leaves resets itself, and refuses the next one meanwhile.
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// As SFML 2.5 names it: by the first layout in which it has a Latin label.
input::Key keyAt(KeyCode code) {
    for (int group = 0; group < XkbNumKbdGroups; ++group) {
        const char* name = XKeysymToString(XkbKeycodeToKeysym(connection(), code, group, 0));
        if (const auto key = input::keyNamed(name != nullptr ? name : "")) return *key;
    }
    return input::Key::Unknown;
}

class SharedFrame : public FrameBuffer {
public:
    SharedFrame(Window window, int width, int height)
        : window_(window),
          count_(static_cast<std::size_t>(width) * height),
          memory_(count_ * sizeof(gfx::Color)),
          segment_{0, memory_.id(), static_cast<char*>(memory_.data()), True} {
        XWindowAttributes looks{};
        if (memory_.data() == nullptr || XGetWindowAttributes(connection(), window, &looks) == 0) return;
        image_ = XShmCreateImage(connection(), looks.visual, looks.depth, ZPixmap, segment_.shmaddr, &segment_, width,
                                 height);
        const bool usual = image_ != nullptr && image_->bits_per_pixel == 32 && image_->red_mask == 0xff0000 &&
                           image_->byte_order == LSBFirst;
        if (usual && attach()) brush_ = XCreateGC(connection(), window, 0, nullptr);
    }
    ~SharedFrame() override {
        if (works()) {
            XFreeGC(connection(), brush_);
            XShmDetach(connection(), &segment_);
        }
        if (image_ != nullptr) XDestroyImage(image_);
    }

    bool works() const { return brush_ != nullptr; }
    std::span<gfx::Color> pixels() override { return {static_cast<gfx::Color*>(memory_.data()), count_}; }
    void show() override {
        XShmPutImage(connection(), window_, brush_, image_, 0, 0, 0, 0, image_->width, image_->height, False);
        XSync(connection(), False);
    }

private:
    /// A refusal comes as an error, which by default ends the program.
    bool attach() {
        static bool refused = false;
        refused = false;
        const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) {
            refused = true;
            return 0;
        });
        XShmAttach(connection(), &segment_);
        XSync(connection(), False);
        XSetErrorHandler(usual);
        return !refused;
    }

    Window window_;
    std::size_t count_;
    os::SharedMemory memory_;
    XShmSegmentInfo segment_;
    XImage* image_ = nullptr;
    GC brush_ = nullptr;
};

}  // namespace

std::unique_ptr<FrameBuffer> sharedFrameBuffer(sf::WindowHandle window, int width, int height) {
    // Over a network, the memory's number could be that of someone else's.
    if (XDisplayString(connection())[0] != ':' || XShmQueryExtension(connection()) == False) return nullptr;
    auto frame = std::make_unique<SharedFrame>(window, width, height);
    return frame->works() ? std::move(frame) : nullptr;
}

bool canConnect() {
    return connection() != nullptr;
}

void setMinimumSize(sf::WindowHandle window, int width, int height) {
    XSizeHints hints{};
    long given = 0;
    XGetWMNormalHints(connection(), window, &hints, &given);
    hints.flags |= PMinSize;
    hints.min_width = width;
    hints.min_height = height;

    XSetWMNormalHints(connection(), window, &hints);
    XSync(connection(), False);
}

input::MovementKeys movementKeys() {
    constexpr std::array<KeyCode, 4> kCodes{25, 38, 39, 40};
    input::MovementKeys keys{};
    std::ranges::transform(kCodes, keys.begin(), keyAt);
    return keys;
}

}  // namespace hairpin::platform::x11

#endif
