#pragma once

#include "game/editor/files/dialogs.hpp"
#include "game/editor/gui/gui.hpp"
#include "game/editor/model/actions.hpp"
#include "game/editor/model/grip.hpp"
#include "game/editor/model/motion.hpp"
#include "game/editor/model/objects.hpp"
#include "game/editor/model/pace.hpp"
#include "game/editor/model/tracing.hpp"
#include "game/editor/model/workspace.hpp"
#include "game/editor/palette.hpp"
#include "game/editor/plan/map_sheet.hpp"
#include "game/editor/plan/plan_camera.hpp"
#include "game/editor/scene_cache.hpp"
#include "game/screens/app.hpp"

namespace hairpin::editor {

/// A picture under the plan, to trace. It is no part of the track.
struct Underlay : model::Tracing {
    gfx::TextureHandle picture;
    bool followsMouse = false;
};

/// What the left button does on the plan.
enum class Tool : std::uint8_t { Select, Pen, Stretch, Place };

/// What the editor's panels share: the track, what is derived from it, and how it is being looked at.
class Desk {
public:
    explicit Desk(screens::App& owner);

    model::Document& document() { return workspace.document(); }
    const model::Document& document() const { return workspace.document(); }
    const road::Track& track() const { return document().track(); }
    /// The document, for an edit by a widget: all that is done until the widget is let go is one step to undo.
    model::Document& editing();
    /// Brings what is derived up to date with the document.
    void refresh();
    /// After another track has been opened.
    void lookAfresh();

    /// The last valid one; null if there has been none.
    const road::Road* road() const { return document().level() ? &document().level()->road : nullptr; }
    const std::optional<model::Outline>& outline() const { return outline_; }
    /// Null if it is not known for the road as it is.
    const model::Pace* pace() const { return pace_ && road() && road()->hash == paceHash_ ? &*pace_ : nullptr; }
    void measurePace();

    /// Of points, or of bends.
    int count() const { return static_cast<int>(track().points.size() + track().bends.size()); }
    bool hasBends() const { return !track().bends.empty(); }
    /// Of a point, or of the start of a bend.
    road::Vec2 positionOf(int index) const;
    double distanceOf(int index) const;
    /// Selects it alone, and takes the preview there.
    void choose(int index);
    /// Takes the preview to where a spot on the map is in sight.
    void lookTowards(road::Vec2 position);
    /// Where the preview is, counted in waypoints.
    double previewPlace() const;

    /// Selects the points along a stretch, and keeps its exact ends for what is added next.
    void mark(road::WaypointRange range);
    /// The stretch that was marked, or else that of the selected points.
    std::optional<road::WaypointRange> marked() const;
    /// That, or else some road around the preview.
    road::WaypointRange rangeForNewEntry() const;
    void selectNone();

    /// Empty while the track has errors.
    const std::vector<model::PlanObject>& objects() const { return objects_; }
    /// Only while no point is selected.
    std::optional<model::ObjectId> chosenObject() const { return object_; }
    void chooseObject(model::ObjectId id);
    /// On the selection, for as long as the gesture lasts.
    const model::Grip& grip();

    screens::App& app;
    Gui gui;
    Dialogs dialogs;
    model::Workspace workspace;
    SceneCache scenes;
    model::RoadMotion motion;
    PlanCamera camera;
    Underlay underlay;
    Palette palette;
    std::optional<MapSheet> map;  ///< while a drive is being chosen on one, it takes the plan's place

    std::vector<std::string> themeNames;  ///< that the track may have

    Tool tool = Tool::Select;
    double falloff = 0;
    double simplifyWithin = 0.5;

    double previewDistance = 0;
    std::optional<road::WaypointRange> highlight;  ///< of the section or scenery being edited
    std::string hint;                              ///< what the mouse would do where it is
    bool grid = true;
    bool snap = false;
    bool showMotion = false;
    bool showShortcuts = false;
    bool wantsFit = true;
    bool wantsPalette = false;
    bool wantsSections = false;
    int openSection = -1;  ///< the one that is unfolded
    bool leaving = false;  ///< nothing is left to ask before closing

private:
    std::uint64_t revision_ = 0;
    std::optional<model::Outline> outline_;
    std::optional<model::Pace> pace_;
    std::uint64_t paceHash_ = 0;
    std::vector<model::PlanObject> objects_;
    std::optional<model::ObjectId> object_;
    std::optional<model::Grip> grip_;

    struct Mark {
        road::WaypointRange range;
        model::Selection selection;
        int count = 0;
    };
    std::optional<Mark> mark_;
};

}  // namespace hairpin::editor
