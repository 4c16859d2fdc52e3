#include "ui/play/pause_cover.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

QWidget* makePauseCover(GameController& controller) {
    auto* time = named(new Label({}, Label::Role::Timer), "pausedClock");
    const auto showTime = [&controller, time] {
        time->setMessage(Message(clockTime(controller.clock())));
    };
    QObject::connect(&controller, &GameController::pausedChanged, time, showTime);
    showTime();

    auto* resume = named(new Button(PHRASE("home", "Continue"), Button::Role::Primary), "resume");
    resume->setMinimumWidth(140);
    QObject::connect(resume, &Button::clicked, &controller,
                     [&controller] { controller.setPaused(false); });

    Card* cover =
        makeNotice({new Label(PHRASE("play", "Paused"), Label::Role::Heading), time, resume});
    cover->setFocusProxy(resume);
    return named(cover, "pauseCover");
}

} // namespace puzzlebox::ui
