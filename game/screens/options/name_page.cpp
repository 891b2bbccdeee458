#include "game/screens/options/name_page.hpp"

#include <array>
#include <cctype>

#include "road/text/charset.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

constexpr std::size_t kLongestPlayerName = 16;
constexpr int kGridColumns = 10;
constexpr std::string_view kGridLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.'1234567890";
/// Under the letters, each two columns wide.
enum class GridCommand : std::uint8_t { Case, Space, RubOut, Cancel, Done };
constexpr std::array<std::string_view, 5> kGridCommands{"Aa", "Space", "Delete", "Cancel", "Done"};
constexpr int kCommandRow = kGridLetters.size() / kGridColumns;

char gridLetter(int row, int column, bool capitals) {
    const char letter = kGridLetters[row * kGridColumns + column];
    return capitals ? letter : static_cast<char>(std::tolower(letter));
}

}  // namespace

NamePage::NamePage(App& owner, Background background)
    : OptionsPage(owner, std::move(background)), row_(kCommandRow), column_(kGridColumns - 1) {
    for (std::string_view rest = settings().name; !rest.empty();) name_ += road::takeCharacter(rest);
}

bool NamePage::intercept(const input::Event& event) {
    using input::Key;
    const auto sound = [this](bool done) { app_.sound.play(done ? audio::Cue::MenuMove : audio::Cue::MenuError); };
    if (event.pressed(Key::Backspace) ||
        (event.kind == input::EventKind::PadButtonDown && event.button == input::kPadX)) {
        sound(rubOut());
        return true;
    }
    if (event.kind == input::EventKind::Text) {
        sound(type(event.text));
        // So that Enter, after typing, means Done.
        row_ = kCommandRow;
        column_ = kGridColumns - 1;
        return true;
    }
    // Here these keys are for writing, not for moving about.
    return event.kind == input::EventKind::KeyDown && (event.key <= Key::Z || event.key == Key::Space);
}

bool NamePage::type(char32_t character) {
    const bool fits = name_.size() < kLongestPlayerName && (character != U' ' || !name_.empty());
    if (fits) name_ += character;
    return fits;
}

bool NamePage::rubOut() {
    if (name_.empty()) return false;
    name_.pop_back();
    return true;
}

std::optional<input::MenuKey> NamePage::point(gfx::Point pixel) {
    if (!gridInPixels_.contains(pixel)) return std::nullopt;
    const auto cell = [](float share, int count) {
        return std::min(static_cast<int>(share * static_cast<float>(count)), count - 1);
    };
    row_ = cell((pixel.y - gridInPixels_.top) / gridInPixels_.height, kCommandRow + 1);
    column_ = cell((pixel.x - gridInPixels_.left) / gridInPixels_.width, kGridColumns);
    return input::MenuKey::Accept;
}

ui::MenuOutcome NamePage::answer(input::MenuKey key) {
    using enum input::MenuKey;
    if (key == Point) return ui::MenuOutcome::Nothing;
    if (key == Back) return ui::MenuOutcome::Back;
    if (key == Accept) return pick() ? ui::MenuOutcome::Accepted : ui::MenuOutcome::Refused;
    const int stride = row_ == kCommandRow ? 2 : 1;
    if (key == Up || key == Down) row_ = ui::cycled(row_, key == Up ? -1 : 1, kCommandRow + 1);
    if (key == Left || key == Right) column_ = ui::cycled(column_, key == Left ? -stride : stride, kGridColumns);
    return ui::MenuOutcome::Moved;
}

bool NamePage::pick() {
    if (row_ < kCommandRow) return type(gridLetter(row_, column_, capitals_));
    switch (static_cast<GridCommand>(column_ / 2)) {
        case GridCommand::Case: capitals_ = !capitals_; break;
        case GridCommand::Space: return type(U' ');
        case GridCommand::RubOut: return rubOut();
        case GridCommand::Cancel: back(); break;
        case GridCommand::Done: return finish();
    }
    return true;
}

bool NamePage::finish() {
    while (name_.ends_with(U' ')) name_.pop_back();
    if (name_.empty()) return false;
    settings().name = road::toUtf8(name_);
    app_.settingsChanged();
    back();
    return true;
}

void NamePage::drawPage(ui::Canvas& canvas) {
    constexpr float kCellWidth = 84;
    constexpr float kCellHeight = 68;
    constexpr float kGap = 8;
    constexpr float kWidth = kGridColumns * kCellWidth - kGap;
    const gfx::Rect field{(canvas.width() - kWidth) / 2, ui::pageBody(canvas).top + 16, kWidth, 104};
    ui::dimBackdrop(canvas, kDimming);
    ui::drawHeading(canvas, "YOUR NAME");
    ui::drawPanel(canvas, field);
    const float width =
        canvas.text(road::toUtf8(name_), field.centre() + gfx::Point{0, 22},
                    {.size = 56, .align = gfx::Align::Centre, .outlined = false, .maxWidth = kWidth - 40});
    canvas.slab({field.centre().x + width / 2 + 8, field.top + 28, 5, 52}, ui::kAccent);
    const gfx::Rect grid{field.left, field.bottom() + 28, kGridColumns * kCellWidth, (kCommandRow + 1) * kCellHeight};
    gridInPixels_ = canvas.areaInPixels(grid);
    for (int row = 0; row <= kCommandRow; ++row) {
        const int span = row == kCommandRow ? 2 : 1;
        for (int column = 0; column < kGridColumns; column += span) {
            drawCell(
                canvas,
                {grid.left + static_cast<float>(column) * kCellWidth, grid.top + static_cast<float>(row) * kCellHeight,
                 static_cast<float>(span) * kCellWidth - kGap, kCellHeight - kGap},
                row, column);
        }
    }
    ui::drawHelp(canvas, name_.empty() ? "A name needs at least one letter." : "Type, or pick the letters one by one.");
    ui::drawKeyHints(canvas, {{app_.acceptLabel(), "Pick"},
                              {app_.label("Backspace", input::kPadX), "Delete"},
                              {app_.backLabel(), "Cancel"}});
}

void NamePage::drawCell(ui::Canvas& canvas, gfx::Rect box, int row, int column) const {
    const bool command = row == kCommandRow;
    const bool lit = row == row_ && (command ? column / 2 == column_ / 2 : column == column_);
    if (lit) canvas.slab({box.left + 5, box.top + 4, box.width, box.height}, ui::kHot);
    canvas.slab(box, lit ? ui::kAccent : faded(ui::kInk, 0.85F));
    const std::string label =
        command ? std::string(kGridCommands.at(column / 2)) : std::string(1, gridLetter(row, column, capitals_));
    canvas.text(label, box.centre() + gfx::Point{0, 11},
                {.size = 30,
                 .color = lit       ? ui::kInk
                          : command ? ui::kCool
                                    : gfx::kWhite,
                 .align = gfx::Align::Centre,
                 .outlined = false});
}

}  // namespace hairpin::screens
