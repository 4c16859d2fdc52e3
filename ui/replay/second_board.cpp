#include "ui/replay/second_board.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

Message attemptWords(const GameInfo& info, const Summary& game) {
    return Message::joined({resultWords(info, game), dateWords(game.date), markWords(game)});
}

SecondBoard::SecondBoard(const GameUi& entry, Services& services, const ReplayController& leader,
                         std::unique_ptr<Session> session)
    : replay_(new ReplayController(entry.game, std::move(session), services.clock)) {
    setObjectName("secondBoard");
    GameView* view = entry.makeView(services, *replay_, nullptr, nullptr);
    auto* name = new Label(attemptWords(entry.game.info(), replay_->played().summary()),
                           Label::Role::Caption);
    name->setElided();
    auto* close = named(new Button(PHRASE("controls", "Close"), Button::Role::Link), "closeSecond");
    QVBoxLayout* column = makeColumn({view->board(), asWidget(makeRow({name, stretch, close}))}, 0);
    column->setStretch(0, 1);
    setLayout(column);
    // Adopted last, because children are deleted in order and the board refers to these two.
    view->setParent(this);
    replay_->setParent(this);

    const auto follow = [this, &leader] {
        replay_->setPlaying(false);
        replay_->seekClock(leader.clock());
    };
    connect(close, &Button::clicked, this, &QObject::deleteLater);
    connect(&leader, &Position::clockChanged, this, follow);
    connect(&leader, &ReplayController::playingChanged, this, [this, &leader] {
        // The slower solve plays on to its own end.
        if (!leader.isPlaying() && leader.frame() == leader.session().lastFrame() &&
            replay_->frame() < replay_->session().lastFrame()) {
            replay_->setSpeed(leader.speed());
            replay_->setPlaying(true);
        }
    });
    follow();
}

} // namespace puzzlebox::ui
