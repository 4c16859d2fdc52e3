#include "ui/play/help/help_drawer.h"

#include "ui/actions/commands.h"
#include "ui/play/help/key_table.h"
#include "ui/play/help/lesson_stage.h"
#include "ui/theme/watch.h"

#include <QCloseEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace puzzlebox::ui {
namespace {

constexpr int headingIndent = 30;

/// A title after its number, which is filled while the section is open.
class SectionHeading final : public QAbstractButton {
public:
    SectionHeading(int number, const Phrase& title) : number_(number) {
        setCheckable(true);
        setFixedHeight(28);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        withLanguage(this, [this, title] { setText(Message(title).text()); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRectF disc(2, 4, 20, 20);
        const QColor fill = isChecked() ? theme().accent : theme().accentFill;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawEllipse(disc);
        painter.setFont(sizedFont(12, QFont::Bold));
        painter.setPen(isChecked() ? readableOn(fill) : theme().accent);
        painter.drawText(disc.translated(0, -0.5), Qt::AlignCenter, QString::number(number_));
        painter.setFont(sizedFont(14, isChecked() ? QFont::Bold : QFont::Normal));
        painter.setPen(isChecked() || underMouse() ? theme().text : theme().muted);
        painter.drawText(rect().adjusted(headingIndent, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    int number_;
};

} // namespace

HelpDrawer::HelpDrawer(const GameUi& entry, Services& services)
    : Drawer(command::howToPlay.label),
      entry_(entry),
      services_(services),
      stage_(asWidget(makeColumn({}))),
      back_(named(new Button(PHRASE("help", "Back")), "lessonBack")),
      next_(named(new Button({}, Button::Role::Primary), "lessonNext")) {
    contents()->setSpacing(0);
    for (const Lesson& lesson : entry.lessons) {
        addSection(lesson.title, asWidget(makeColumn({Label::paragraph(lesson.text),
                                                      makeKeyTable(lesson.keys, services.keys)},
                                                     gap::small)));
    }
    addSection(PHRASE("help", "All the keys"), makeAllKeys());
    body()->addLayout(makeRow({back_, next_}));
    setFocusProxy(next_);

    connect(back_, &Button::clicked, this, [this] { turnTo(open_ - 1); });
    connect(next_, &Button::clicked, this, [this] {
        if (open_ + 1 < std::ssize(sections_)) {
            turnTo(open_ + 1);
        } else {
            close();
        }
    });
    connect(this, &QObject::destroyed, stage_, &QObject::deleteLater);
    for (QObject* button : findChildren<QAbstractButton*>()) {
        button->installEventFilter(this);
    }
    turnTo(0);
}

void HelpDrawer::addSection(const Phrase& title, QWidget* section) {
    const int index = static_cast<int>(sections_.size());
    auto* heading =
        named(new SectionHeading(index + 1, title), QString("lesson/%1").arg(index + 1));
    connect(heading, &QAbstractButton::clicked, this, [this, index] { turnTo(index); });
    section->setContentsMargins(2, 2, 0, 12);
    contents()->addWidget(heading);
    contents()->addWidget(section);
    sections_.push_back({heading, section});
}

QWidget* HelpDrawer::makeAllKeys() const {
    std::vector<const Command*> commands = entry_.commands;
    commands.insert(commands.end(), {&command::hint, &command::followHint, &command::pause,
                                     &command::newPuzzle, &command::giveUp, &command::howToPlay});
    std::vector<Lesson::Keys> rows;
    rows.reserve(commands.size());
    for (const Command* each : commands) {
        rows.push_back(keyOf(*each));
    }
    return makeKeyTable(rows, services_.keys);
}

void HelpDrawer::turnTo(int index) {
    const int last = static_cast<int>(sections_.size()) - 1;
    const int before = std::exchange(open_, std::clamp(index, 0, last));
    for (int each = 0; each <= last; ++each) {
        sections_[each].heading->setChecked(each == open_);
        sections_[each].contents->setVisible(each == open_);
    }
    if (open_ == 0 && back_->hasFocus()) {
        next_->setFocus();
    }
    back_->setEnabled(open_ > 0);
    next_->setMessage(open_ < last ? PHRASE("help", "Next") : PHRASE("help", "Play"));
    if (open_ == before) {
        return;
    }
    // The list of keys has no scene of its own, and gets the first.
    const Lesson& lesson = entry_.lessons[open_ % last];
    clearLayout(stage_->layout());
    stage_->layout()->addWidget(new LessonStage(entry_, lesson, services_));
    // The focus stays here from page to page, so this is what a screen reader reads.
    next_->setAccessibleDescription(open_ < last
                                        ? Message::joined({lesson.title, lesson.text}, "\n").text()
                                        : sections_[open_].heading->text());
    // Later, when the sections have their new sizes.
    QTimer::singleShot(0, this, [this] {
        auto* area = findChild<QScrollArea*>();
        area->ensureWidgetVisible(sections_[open_].contents, 0, 0);
        area->ensureWidgetVisible(sections_[open_].heading, 0, 0);
    });
}

bool HelpDrawer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right) {
        return false;
    }
    turnTo(open_ + (key == Qt::Key_Right ? 1 : -1));
    return true;
}

} // namespace puzzlebox::ui
