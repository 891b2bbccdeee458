#include "game/editor/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/editor/files/file_flow.hpp"
#include "game/editor/files/underlay.hpp"
#include "game/editor/menu_actions.hpp"
#include "game/editor/panel_layout.hpp"
#include "game/editor/panels/graphs.hpp"
#include "game/editor/panels/panels.hpp"
#include "game/editor/panels/road_preview.hpp"
#include "game/editor/plan/plan_view.hpp"

namespace hairpin::editor {
namespace {

/// Frames go on this long after the last event, for layouts to settle and dialogs to fade in.
constexpr double kSecondsAwake = 0.25;
constexpr int kLeastFramesAwake = 4;

/// A fixed part of the window.
void pane(const char* name, gfx::Rect area, gfx::Color color, const std::function<void()>& contents) {
    ImGui::SetNextWindowPos({area.left, area.top});
    ImGui::SetNextWindowSize({area.width, area.height});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(color));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, color.a == 0 ? ImVec2{} : ImGui::GetStyle().WindowPadding);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    contents();
    ImGui::End();
}

void tab(const char* label, const std::function<void()>& contents, bool comeForward = false) {
    if (!ImGui::BeginTabItem(label, nullptr, comeForward ? ImGuiTabItemFlags_SetSelected : 0)) return;
    ImGui::BeginChild("contents");
    contents();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

class EditorScreen : public screens::Screen {
public:
    EditorScreen(screens::App& app, const std::optional<std::filesystem::path>& file,
                 const road::ImportOptions& options)
        : desk_(app) {
        if (file) openTrack(desk_, *file, options);
        offerUnsavedWork(desk_);
    }

    void handle(const input::Event& event) override { desk_.gui.queue(event); }
    /// Keys that were let go under another screen are not heard of here.
    void resumed() override { desk_.gui.queue({input::EventKind::FocusLost}); }
    bool still() const override { return awake_ <= 0; }

    bool mayClose() override {
        if (desk_.leaving || !desk_.document().dirty()) return true;
        if (!desk_.dialogs.asking()) leave(desk_, [this] { desk_.app.handle({input::EventKind::Closed}); });
        awake_ = kSecondsAwake;
        return false;
    }

    void update(double seconds) override {
        const bool moving = desk_.showMotion && !desk_.motion.paused();
        if (moving) desk_.motion.advance(seconds);
        awake_ -= std::min(seconds, kSecondsAwake / kLeastFramesAwake);
        unspent_ += seconds;
        if (watchDisk(desk_, seconds) || moving || desk_.gui.eventsWaiting() || desk_.gui.anythingHeld() ||
            desk_.palette.busy()) {
            awake_ = kSecondsAwake;
        }
        if (still() || size_.x == 0) return;
        do {
            frame();
        } while (desk_.gui.eventsWaiting() && desk_.app.onTop(*this));
    }

    void draw(gfx::DrawList& list) override {
        const gfx::Point size{list.bounds().width, list.bounds().height};
        if (size.x != size_.x || size.y != size_.y) {
            size_ = size;
            awake_ = kSecondsAwake;
            frame();
        }
        desk_.gui.draw(list);
    }

private:
    void frame() {
        desk_.gui.frame(size_, std::exchange(unspent_, 0), [this] { showAll(); });
    }

    void showAll() {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || keyPressed(input::Key::Tab)) desk_.document().endGesture();
        const bool asking = desk_.dialogs.open() || desk_.showShortcuts;
        if (!asking && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) obeyKeys(desk_);
        desk_.hint.clear();
        desk_.highlight.reset();
        desk_.refresh();
        desk_.palette.follow(desk_.track(), desk_.document().file());
        showPanes();
        // A dialog waits a frame, or the key that opened it would answer it too.
        if (asking && desk_.showShortcuts)
            showShortcuts(desk_);
        else if (asking)
            desk_.dialogs.show();
        if (!ImGui::IsAnyItemActive() && !desk_.gui.anythingHeld()) {
            desk_.document().endGesture();
            if (std::exchange(traced_, desk_.underlay) != desk_.underlay) rememberUnderlay(desk_);
        }
        desk_.refresh();
    }

    void showPanes() {
        const PanelLayout layout(size_);
        pane("toolbar", layout.toolbar, ui::kInk, [this] { showToolbar(desk_); });
        pane("plan", layout.plan, {0, 0, 0, 0}, [this] {
            plan_.show();
            showFirstError();
        });
        pane("profiles", layout.profiles, kSurface, [this] { desk_.map ? showMapHelp(desk_) : showBottomTabs(); });
        pane("side", layout.side, kSurface, [this] {
            if (desk_.map) return showMapChoices(desk_);
            preview_.show();
            showSideTabs();
        });
        pane("status", layout.status, ui::kInk, [this] { showStatus(desk_); });
    }

    void showFirstError() const {
        const auto problem = desk_.document().diagnostics().firstError();
        if (!problem || desk_.map ||
            (desk_.tool == Tool::Pen && desk_.road() == nullptr && desk_.document().editable()))
            return;
        const gfx::Rect area = desk_.camera.area;
        const char* advice = desk_.document().editable() ? "" : "  Mend the file in a text editor; it reloads here.";
        plate({area.left + em(0.5F), area.bottom() - em(3.6F)},
              fmt::format("Line {}: {}.{}", problem->position.line, problem->message, advice), ui::kHot);
    }

    void showBottomTabs() {
        if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) return;
        const bool newlyBends = !std::exchange(hadBends_, desk_.hasBends());
        if (desk_.hasBends())
            tab(
                "Bends", [this] { showBends(desk_); }, newlyBends);
        tab("Height", [this] { profiles_.show(Graph::Height); });
        tab("Width", [this] { profiles_.show(Graph::Width); });
        tab("Bank", [this] { profiles_.show(Graph::Bank); });
        tab("Curvature", [this] { profiles_.show(Graph::Curvature); });
        tab("Speed", [this] { profiles_.show(Graph::Speed); });
        tab(
            "Objects", [this] { showPalette(desk_); }, std::exchange(desk_.wantsPalette, false));
        const std::size_t problems = desk_.document().diagnostics().all().size();
        tab(fmt::format("Problems ({})###problems", problems).c_str(), [this] { showProblems(desk_); });
        ImGui::EndTabBar();
    }

    void showSideTabs() {
        if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) return;
        ImGui::BeginDisabled(!desk_.document().editable());
        const bool newObject = desk_.chosenObject() && desk_.chosenObject() != shownObject_;
        shownObject_ = desk_.chosenObject();
        tab(
            shownObject_ ? "Object###chosen" : "Point###chosen", [this] { showSelection(desk_); }, newObject);
        tab("Track", [this] { showProperties(desk_); });
        tab(
            "Sections", [this] { showSections(desk_); }, std::exchange(desk_.wantsSections, false));
        tab("Scenery", [this] { showScenery(desk_, openScenery_); });
        tab("Land", [this] { showLand(desk_, openArea_, openName_); });
        tab("Image", [this] { showUnderlay(desk_); });
        ImGui::EndDisabled();
        ImGui::EndTabBar();
    }

    Desk desk_;
    PlanView plan_{desk_};
    Graphs profiles_{desk_};
    RoadPreview preview_{desk_};
    gfx::Point size_;
    double awake_ = kSecondsAwake;
    double unspent_ = 0;  ///< seconds since the last frame
    std::optional<model::ObjectId> shownObject_;
    int openArea_ = -1;
    int openName_ = -1;
    int openScenery_ = -1;
    model::Tracing traced_;
    bool hadBends_ = false;
};

}  // namespace

void openEditor(screens::App& app, const std::optional<std::filesystem::path>& file,
                const road::ImportOptions& options) {
    app.push(std::make_unique<EditorScreen>(app, file, options));
}

}  // namespace hairpin::editor
