#include "ui/home/game_card.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/theme/blank_pixmap.h"
#include "ui/theme/watch.h"

#include <QPainter>

namespace puzzlebox::ui {
namespace {

class Cover final : public QAbstractButton {
public:
    explicit Cover(const GameUi& entry) : entry_(entry) {
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        withLanguage(this, [this] { setAccessibleName(Message(entry_.game.info().title).text()); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // Through a brush, because a clip path has jagged corners.
        QPixmap picture = blankPixmap(size(), devicePixelRatio());
        QPainter offscreen(&picture);
        offscreen.setRenderHint(QPainter::Antialiasing);
        entry_.paintCover(offscreen, rect());
        offscreen.end();
        painter.setPen(Qt::NoPen);
        painter.setBrush(picture);
        painter.drawRoundedRect(rect().adjusted(0, 0, 0, cardRadius), cardRadius - 1,
                                cardRadius - 1);
    }

private:
    const GameUi& entry_;
};

} // namespace

Message progressWords(const GameInfo& info, const Summary& game, std::string_view separator) {
    // Only their title, since all that differs in custom settings would not fit a card.
    const Result<Settings> settings = Settings::parse(info.settings, game.settings);
    const Message progress = Message::joined(
        {Message(clockTime(game.time)), {COUNTED_PHRASE("home", "%n move(s)"), game.length}});
    return Message::joined({settings ? settings->title() : Message(), progress}, separator);
}

GameCard::GameCard(const GameUi& entry, Services& services)
    : Card(0),
      entry_(entry),
      services_(services),
      status_(named(Label::paragraph({}, Label::Role::Caption), "status")),
      play_(named(new Button({}), "play")) {
    setObjectName("card/" + toQString(entry.game.info().id));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* cover = new Cover(entry);
    Label* tagline = Label::paragraph(entry.tagline, Label::Role::Muted);

    QVBoxLayout* words =
        makeColumn({new Label(entry.game.info().title, Label::Role::Heading), tagline}, 0);
    words->addSpacing(2);
    QHBoxLayout* last = makeRow({status_, play_});
    last->setStretch(0, 1);
    status_->setFixedHeight(40);
    words->addLayout(last);
    words->setContentsMargins(gap::medium, 4, gap::medium, 12);
    body()->addWidget(cover, 1);
    body()->addLayout(words);
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{cover, play_}) {
        connect(button, &QAbstractButton::clicked, this,
                [this] { emit chosen(std::string(waiting_)); });
    }
}

void GameCard::refresh(bool withStanding) {
    const std::vector<Summary> unfinished = services_.store.unfinished(entry_.game);
    waiting_ = unfinished.empty() ? "" : unfinished.back().id;
    play_->setMessage(unfinished.empty() ? PHRASE("home", "Play") : PHRASE("home", "Continue"));
    play_->setRole(unfinished.empty() ? Button::Role::Plain : Button::Role::Primary);
    if (!unfinished.empty()) {
        status_->setMessage(progressWords(entry_.game.info(), unfinished.back(), "\n"));
    } else if (withStanding) {
        status_->setMessage(standing());
    }
}

Message GameCard::standing() const {
    const Settings settings = services_.launcher.settings(entry_.game);
    return Message::joined(
        {settings.title(), standingWords(services_.store, entry_.game, settings)}, "\n");
}

} // namespace puzzlebox::ui
