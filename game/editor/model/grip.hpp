#pragma once

#include "game/editor/model/document.hpp"

namespace hairpin::editor::model {

/// Metres of road each way that follow a point: some for a survey, whose points are too close to move one by one.
double usualFalloff(const road::Track& track);

/// Holds some points, and softly those within a falloff of them along the road. Each change is measured from where
/// they were when it took hold, so one grip serves a whole gesture. The further they go, the more road follows.
class Grip {
public:
    Grip(const Document& document, const Selection& chosen, double falloff);

    /// These keep their place and their height.
    void spare(const Selection& points);
    /// How much of a small move each point takes, from 0 to 1.
    double weightOf(int index) const { return weightOf(index, falloff_); }

    bool moveBy(Document& document, road::Vec2 by) const;
    /// The rest of the road stays at its height.
    bool raiseBy(Document& document, double metres, const char* name = "Set height") const;
    bool levelAt(Document& document, double height) const;

private:
    struct Held {
        road::Waypoint point;
        double height = 0;
        double away = 0;  ///< along the road, from the nearest chosen point
        int nearest = 0;
        bool spared = false;
    };

    double weightOf(int index, double reach) const;
    double reachFor(double wanted) const;
    bool raise(Document& document, const char* name, const std::function<double(const Held& chosen)>& riseOf) const;

    std::vector<Held> held_;
    double falloff_;
    double longestReach_ = 0;
};

}  // namespace hairpin::editor::model
