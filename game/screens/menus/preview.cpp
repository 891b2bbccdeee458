#include "game/screens/menus/preview.hpp"

#include <cctype>
#include <numbers>
#include <utility>

#include "game/input/pad_control.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

/// Longer than a held key takes to repeat, so that scrolling past a file doesn't load it.
constexpr double kSelectionSettles = 0.11;
/// More than one, so that a huge level doesn't hold up its neighbours.
constexpr std::size_t kMostLoads = 3;
constexpr double kPreviewFadeSeconds = 0.25;
constexpr float kCardPadding = 20;

float columnWidth(const ui::Canvas& canvas) {
    return std::clamp(0.33F * ui::pageBody(canvas).width, 370.0F, 420.0F);
}

void drawSpinner(ui::Canvas& canvas, gfx::Point centre, double clock) {
    const auto turn = static_cast<float>(std::fmod(7 * clock, 2 * std::numbers::pi));
    canvas.arc(centre, 20, 26, turn, turn + 4.2F, ui::kCool);
}

void drawPreviewError(ui::Canvas& canvas, gfx::Rect area, std::string_view error) {
    constexpr std::size_t kLongestError = 320;
    canvas.text("Cannot be opened", {area.left, area.top + 28}, {.size = 30, .color = ui::kHot, .outlined = false});
    canvas.paragraph(error.substr(0, kLongestError), {area.left, area.top + 66},
                     {.size = 18, .face = gfx::Face::Body, .outlined = false, .maxWidth = area.width});
}

}  // namespace

Preview::Preview(App& app, const std::shared_ptr<const world::Scene>& loaded, const road::Diagnostics& diagnostics)
    : scene(loaded) {
    if (scene) {
        footage = std::make_shared<Footage>(app, scene, scene->road().hash);
        map.emplace(scene->road());
    }
    if (const auto first = diagnostics.firstError()) error = errorText(*first);
}

PreviewScreen::PreviewScreen(App& app, Background background, Loader loader)
    : MenuScreen(app, std::move(background)), loader_(std::move(loader)) {
    menu_.rowHeight = 42;
}

ui::MenuOutcome PreviewScreen::press(input::MenuKey key) {
    const ui::MenuOutcome outcome = menu_.handle(key);
    if (outcome == ui::MenuOutcome::Moved) sinceKey_ = 0;
    if (outcome == ui::MenuOutcome::Moved || outcome == ui::MenuOutcome::Back) presses_ = 0;
    if (outcome != ui::MenuOutcome::Accepted || preview() == nullptr) return outcome;
    const bool broken = !preview()->scene;
    openIfWanted();
    return broken ? ui::MenuOutcome::Refused : outcome;
}

void PreviewScreen::changeLoader(Loader loader) {
    loader_ = std::move(loader);
    loadedFile_.clear();
    loaded_.reset();
    for (Load& load : loads_) load.file.clear();
}

void PreviewScreen::openIfWanted() {
    if (preview() == nullptr) return;
    const int presses = std::exchange(presses_, 0);
    if (presses == 0 || !loaded_->scene) return;
    open(*loaded_);
    if (presses == 1 || app_.onTop(*this)) return;
    app_.pressAccept();
}

void PreviewScreen::collectLoads() {
    for (Load& load : loads_) {
        if (!isReady(load.result)) continue;
        std::shared_ptr<Preview> result = load.result.get();
        if (load.file.empty() || load.file != selectedFile()) continue;
        loaded_ = std::move(result);
        loadedFile_ = load.file;
        if (!loaded_->footage) continue;
        background_ = [footage = loaded_->footage, &app = app_](gfx::DrawList& list) {
            footage->draw(list, app.clock());
            drawCurtain(list, static_cast<float>(0.8 - footage->secondsShown() / kPreviewFadeSeconds));
        };
    }
    if (std::erase_if(loads_, [](const Load& load) { return !load.result.valid(); }) > 0) refresh();
}

void PreviewScreen::update(double seconds) {
    MenuScreen::update(seconds);
    sinceKey_ += seconds;
    collectLoads();
    const std::filesystem::path file = selectedFile();
    const bool underWay = std::any_of(loads_.begin(), loads_.end(), [&](const Load& one) { return one.file == file; });
    if (!file.empty() && preview() == nullptr && !underWay && loads_.size() < kMostLoads &&
        (presses_ > 0 || sinceKey_ > kSelectionSettles)) {
        loads_.push_back({file, app_.jobs.start([loader = loader_, file] { return loader(file); })});
    }
    openIfWanted();
}

gfx::Rect PreviewScreen::cardColumn(const ui::Canvas& canvas) {
    const gfx::Rect body = ui::pageBody(canvas);
    return {body.right() - columnWidth(canvas), body.top, columnWidth(canvas), body.height};
}

std::optional<gfx::Rect> PreviewScreen::drawBrowser(ui::Canvas& canvas, std::string_view title, std::string_view detail,
                                                    float roomBelowCard, float roomOverList) {
    const gfx::Rect body = ui::pageBody(canvas);
    ui::shadeLeft(canvas, body.left + 1.35F * columnWidth(canvas));
    ui::drawHeading(canvas, title, detail);
    menu_.draw(canvas, {body.left, body.top + roomOverList, columnWidth(canvas), body.height - roomOverList});
    gfx::Rect card = cardColumn(canvas);
    card.height -= roomBelowCard;
    const Preview* shown = preview();
    ui::drawPanel(canvas, card, shown != nullptr && !shown->scene ? ui::kHot : ui::kCool);
    const gfx::Rect inside{card.left + kCardPadding, card.top + kCardPadding, card.width - 2 * kCardPadding,
                           card.height - 1.6F * kCardPadding};
    if (shown == nullptr) {
        if (!selectedFile().empty()) drawSpinner(canvas, card.centre(), app_.clock());
    } else if (!shown->scene) {
        drawPreviewError(canvas, inside, shown->error);
    } else {
        return inside;
    }
    return std::nullopt;
}

void drawTrackSummary(ui::Canvas& canvas, gfx::Rect area, Preview& preview, bool miles) {
    const content::Level& level = *preview.scene->level;
    const std::string themeTitle = std::filesystem::path(preview.scene->theme->name).stem().string();
    canvas.text(level.track.name, {area.left, area.top + 24}, {.size = 34, .outlined = false, .maxWidth = area.width});
    canvas.text(ui::Label("{} {}  ·  {}", lengthText(level.road.length(), miles),
                          level.road.closed ? "circuit" : "stage", titled(themeTitle)),
                {area.left, area.top + 51},
                {.size = 18, .color = ui::kCool, .face = gfx::Face::Body, .outlined = false, .maxWidth = area.width});
    if (!level.track.credit.empty()) {
        canvas.text(
            level.track.credit, {area.left, area.top + 71},
            {.size = 14, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false, .maxWidth = area.width});
        area = {area.left, area.top + 16, area.width, area.height - 16};
    }
    const gfx::Rect box{area.left + 14, area.top + 76, area.width - 28, area.height - 92};
    preview.map->draw(canvas, box, 5);
    const gfx::Point car = preview.map->pointAt(preview.footage->star().distance, box);
    canvas.disc(car, 9, ui::kInk);
    canvas.disc(car, 6.5F, ui::kAccent);
}

void drawFact(ui::Canvas& canvas, gfx::Rect& area, std::string_view caption, std::string_view value, gfx::Color color) {
    const float baseline = area.top + 22;
    canvas.rect({area.left, area.top, area.width, 1}, faded(gfx::kWhite, 0.13F));
    const float taken = canvas.text(caption, {area.left, baseline - 1},
                                    {.size = 17, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false});
    canvas.text(value, {area.right(), baseline},
                {.size = 21,
                 .color = color,
                 .align = gfx::Align::Right,
                 .outlined = false,
                 .maxWidth = area.width - taken - 12});
    area.top += kFactHeight;
    area.height -= kFactHeight;
}

std::string lengthText(double metres, bool miles) {
    constexpr double kMetresPerMile = 1609.344;
    return miles ? fmt::format("{:.1f} mi", metres / kMetresPerMile) : fmt::format("{:.1f} km", metres / 1000);
}

std::string titled(std::string_view name) {
    std::string text(name);
    std::replace(text.begin(), text.end(), '-', ' ');
    if (!text.empty()) text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

std::string errorText(road::Diagnostic diagnostic) {
    diagnostic.file = std::filesystem::path(diagnostic.file).filename().string();
    return describe(diagnostic);
}

}  // namespace hairpin::screens
