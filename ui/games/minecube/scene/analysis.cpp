#include "ui/games/minecube/scene/analysis.h"

namespace puzzlebox::ui::minecube {

Analysis::Analysis(Scene& scene, GameController* controller)
    : scene_(scene), controller_(controller) {
    staleness_.setSingleShot(true);
    staleness_.setInterval(80);
    connect(&staleness_, &QTimer::timeout, this, [this] { scene_.setOdds({}); });
    connect(&scene, &Scene::restarted, this, &Analysis::restart);
    connect(&scene.position(), &Position::changed, this, &Analysis::compute);
}

bool Analysis::isAllowed() const {
    return controller_ == nullptr ||
           (!scene_.sight().modifiers().noAnalysis && !controller_->isExercise());
}

void Analysis::setOn(bool on) {
    on_ = on && isAllowed();
    if (on_) {
        markGame();
    } else {
        scene_.clearFocus();
    }
    compute();
    emit changed();
}

void Analysis::markGame() {
    if (controller_ != nullptr && !controller_->session().isAnalysed()) {
        controller_->note(Event::Kind::Analysis);
    }
}

void Analysis::restart() {
    // It stays on for a new map, but must not mark a game that was begun without it.
    const Session& session = scene_.position().session();
    on_ = on_ && isAllowed() &&
          (controller_ == nullptr || !session.hasMoves() || session.isAnalysed());
    asked_.reset();
    emit changed();
}

void Analysis::compute() {
    if (!on_ || scene_.isOver()) {
        job_.cancel();
        asked_.reset();
        contradicted_ = false;
        scene_.setOdds({});
        return;
    }
    const Knowledge known = scene_.sight().knowledge(Sight::Flags::AsMines);
    if (std::exchange(asked_, known) != known) {
        staleness_.start();
        job_.start(
            [known](Budget& whole, const auto&) {
                Budget budget(defaultOddsBudget, whole);
                return computeOdds(known, budget);
            },
            [this](Result<Odds> odds) { present(std::move(odds)); });
    }
}

void Analysis::present(Result<Odds> odds) {
    staleness_.stop();
    markGame();
    contradicted_ = !odds;
    scene_.setOdds(odds ? std::optional(std::move(*odds)) : std::nullopt);
    emit changed();
}

} // namespace puzzlebox::ui::minecube
