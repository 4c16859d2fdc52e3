#include "ui/play/covers.h"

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

QWidget* makeWaitingCover(const GenerationCard& generation, Button* fresh) {
    auto* heading = new Label(PHRASE("play", "No puzzle yet"), Label::Role::Heading);
    Card* cover = makeNotice({heading, fresh});
    for (QWidget* idle : std::initializer_list<QWidget*>{heading, fresh}) {
        QObject::connect(&generation, &GenerationCard::busyChanged, idle, &QWidget::setHidden);
    }
    cover->setFocusPolicy(Qt::ClickFocus);
    return named(cover, "waitingCover");
}

} // namespace puzzlebox::ui
