#include "ui/play/help/lesson_stage.h"

#include "ui/board/narrator.h"
#include "ui/play/help/lesson_player.h"
#include "ui/theme/icons.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {
namespace {

constexpr int beatLength = 1200;
/// For the end of a scene, and for a change of view.
constexpr int longBeatLength = 2600;

} // namespace

LessonStage::LessonStage(const GameUi& entry, const Lesson& lesson, Services& services)
    : player_(new LessonPlayer(entry.game, lesson)),
      view_(entry.makeView(services, *player_, nullptr, nullptr)),
      caption_(named(Label::paragraph({}, Label::Role::Muted), "lessonCaption")),
      toggle_(named(new Button(QIcon(), {}), "lessonPlay")) {
    setObjectName("lesson");
    view_->illustrate();
    QVBoxLayout* column = makeColumn({view_->board(), makeBar()}, gap::small);
    column->setStretch(0, 1);
    setLayout(column);
    // Adopted last, because children are deleted in order and the widgets refer to these two.
    view_->setParent(this);
    player_->setParent(this);

    auto* narrator = new Narrator(*view_, *player_);
    connect(narrator, &Narrator::told, caption_, &Label::setMessage);
    connect(player_, &Position::sessionChanged, caption_, [this] { caption_->setMessage({}); });
    connect(player_, &LessonPlayer::commandRequested, this, &LessonStage::run);
    connect(&pace_, &QTimer::timeout, this, &LessonStage::advance);
    setPlaying(services.motion(beatLength) > 0);
}

QWidget* LessonStage::makeBar() {
    auto* step = named(new Button(icon("next"), PHRASE("help", "Next move")), "lessonStep");
    connect(toggle_, &Button::clicked, this, [this] { setPlaying(!pace_.isActive()); });
    connect(step, &Button::clicked, this, [this] {
        setPlaying(false);
        player_->advance().value();
    });
    QHBoxLayout* row = makeRow({toggle_, step});
    row->addSpacing(gap::small);
    row->addWidget(caption_, 1);
    QWidget* bar = asWidget(row);
    // Two lines, so that the board keeps its size whatever is said.
    bar->setFixedHeight(44);
    return bar;
}

void LessonStage::setPlaying(bool playing) {
    toggle_->setIcon(icon(playing ? "pause" : "play"));
    toggle_->setMessage(playing ? PHRASE("help", "Stop the example")
                                : PHRASE("help", "Play the example"));
    if (playing) {
        pace_.start(beatLength);
    } else {
        pace_.stop();
    }
}

void LessonStage::advance() {
    pace_.setInterval(beatLength);
    player_->advance().value();
    if (player_->isAtEnd()) {
        pace_.setInterval(longBeatLength);
    }
}

void LessonStage::run(const Command& command) {
    pace_.setInterval(longBeatLength);
    for (const CommandHandler& action : view_->commandHandlers()) {
        if (action.command == &command && action.isEnabled()) {
            action.run();
        }
    }
}

} // namespace puzzlebox::ui
