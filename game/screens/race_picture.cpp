#include "game/screens/race_picture.hpp"

namespace hairpin::screens {

RacePicture::RacePicture(App& app, std::shared_ptr<const render::Scene> scene, const modes::Contest& contest)
    : app_(app),
      scene_(std::move(scene)),
      contest_(contest),
      animator_(app.garage, contest.config(), contest.race()),
      hud_(contest, contest.players().front()) {
    update(0, 1);
}

void RacePicture::changeScene(std::shared_ptr<const render::Scene> scene) {
    scene_ = std::move(scene);
    hud_ = ui::Hud(contest_, contest_.players().front());
    update(0, 1);
}

void RacePicture::noteEvents() {
    animator_.noteEvents(contest_.race());
    hud_.noteEvents(contest_.race());
}

void RacePicture::update(double seconds, double blend) {
    animator_.update(*scene_, {contest_.previous(), contest_.race(), blend}, seconds);
    hud_.update(seconds);
}

int RacePicture::draw(draw::DrawList& list) {
    const render::Viewpoint viewpoint = animator_.viewpointOf(contest_.players().front());
    const int objects = painter_.paint(list, list.bounds(), *scene_, viewpoint, animator_.actors());
    ui::Canvas canvas(list, app_.text, list.bounds());
    if (showHud) hud_.draw(canvas, contest_.race());
    return objects;
}

}  // namespace hairpin::screens
