#pragma once

#include "game/content/course.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// A tour's stages as a tree that grows upwards, with the way taken through them. `progress` counts stages from 0,
/// with a fraction for the way to the next; forks beyond it are shown as still open.
void drawRouteMap(Canvas& canvas, gfx::Rect box, const content::Course& tour, const content::CourseRoute& route,
                  float progress);

/// The same, large, with each stage's name. All of it stays inside `area`.
void drawNamedRouteMap(Canvas& canvas, gfx::Rect area, const content::Course& tour, const content::CourseRoute& route,
                       float progress);

/// On the way up to a fork, where each side leads.
void drawForkChoice(Canvas& canvas, const content::Course& tour, const content::CourseRoute& route, double distance,
                    double offset);

}  // namespace hairpin::ui
