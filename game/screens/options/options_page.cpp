#include "game/screens/options/options_page.hpp"

namespace hairpin::screens {
namespace {

/// Every glide is over by then.
constexpr double kSecondsToRest = 0.6;

}  // namespace

void OptionsPage::handle(const input::Event& event) {
    if (!intercept(event)) return MenuScreen::handle(event);
    // The reader must still know how the sticks lie afterwards.
    reader_.handle(event);
    reader_.reset();
    wake();
}

void OptionsPage::resumed() {
    wake();
    MenuScreen::resumed();
}

bool OptionsPage::still() const {
    return age() - wokenAt_ > kSecondsToRest;
}

ui::MenuOutcome OptionsPage::press(input::MenuKey key) {
    wake();
    return answer(key);
}

}  // namespace hairpin::screens
