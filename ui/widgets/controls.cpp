#include "ui/widgets/controls.h"

#include "ui/theme/watch.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolTip>

namespace puzzlebox::ui {
namespace {

/// Sets a property that the style sheet selects on.
void restyle(QWidget* widget, const char* property, std::string_view value) {
    const QVariant wanted = toQString(value);
    if (widget->property(property) != wanted) {
        widget->setProperty(property, wanted);
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
            widget->updateGeometry();
        }
    }
}

/// "&" would otherwise mark a mnemonic.
QString literalText(const Message& message) {
    return message.text().replace('&', "&&");
}

constexpr Names<Tone, 6> toneNames{{"plain", "muted", "accent", "good", "warning", "bad"}};

/// Scrolling a long form would otherwise change each number that passes under the pointer.
class SteadySpinBox final : public QSpinBox {
public:
    SteadySpinBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void focusInEvent(QFocusEvent* event) override {
        QSpinBox::focusInEvent(event);
        // Digits cannot be typed into a word such as "Automatic", only over it.
        if (text() == specialValueText()) {
            QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QSpinBox::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace

Label::Label(const Message& message, Role role, QWidget* parent) : QLabel(parent) {
    constexpr Names<Role, 10> roleNames{{"body", "title", "heading", "strong", "figure", "timer",
                                         "muted", "caption", "chip", "toast"}};
    setTextFormat(Qt::PlainText);
    restyle(this, "role", roleNames[role]);
    setMessage(message);
}

Label* Label::paragraph(const Message& message, Role role) {
    auto* label = new Label(message, role);
    label->setWordWrap(true);
    // A word too long for the card must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

void Label::setMessage(const Message& message) {
    message_ = message;
    // No line should start with the dot between two parts.
    setText(message.text().replace(" · ", "\u00A0· "));
}

void Label::setTone(Tone tone) {

    if (std::exchange(tone_, tone) != tone) {
        restyle(this, "tone", toneNames[tone]);
    }
}

void Label::setElided() {
    elided_ = true;
    setMinimumWidth(1);
}

void Label::setShrinking() {
    setElided();
    shrinking_ = true;
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && isCutShort() && toolTip().isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           Qt::convertFromPlainText(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setMessage(message_);
    }
    QLabel::changeEvent(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (!isCutShort()) {
        QLabel::paintEvent(event);
        return;
    }
    const QRect room = contentsRect();
    constexpr int smallestFont = 12;
    QPainter painter(this);
    if (shrinking_) {
        QFont smaller = font();
        smaller.setPixelSize(std::max(
            fontInfo().pixelSize() * room.width() / (sizeHint().width() + 2), smallestFont));
        painter.setFont(smaller);
    }
    painter.drawText(room, static_cast<int>(alignment()),
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

Button::Button(const Message& message, Role role) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    // Enter presses it too, while it has the focus.
    setAutoDefault(true);
    setRole(role);
    setMessage(message);
}

Button::Button(const QIcon& picture, const Message& message, Role role) : Button({}, role) {
    iconOnly_ = true;
    setProperty("square", true);
    setIcon(picture);
    setMessage(message);
}

void Button::setMessage(const Message& message) {
    message_ = message;
    if (iconOnly_) {
        setToolTip(message.text());
        setAccessibleName(message.text());
    } else {
        // A button that is given a limit would otherwise cut its words off at both ends.
        constexpr int frame = 36;
        setText(literalText(Message(
            fontMetrics().elidedText(message.text(), Qt::ElideRight, maximumWidth() - frame))));
    }
}

void Button::setRole(Role role) {
    constexpr Names<Role, 5> roleNames{{"plain", "primary", "quiet", "link", "tab"}};
    restyle(this, "role", roleNames[role]);
}

void Button::setTone(Tone tone) {
    restyle(this, "tone", toneNames[tone]);
}

void Button::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setMessage(message_);
    }
    QPushButton::changeEvent(event);
}

MenuButton::MenuButton(const Message& message, const Filler& fill) : Button(message) {
    setProperty("drop", true);
    attachMenu(fill);
}

MenuButton::MenuButton(const QIcon& picture, const Message& message, const Filler& fill)
    : Button(picture, message) {
    attachMenu(fill);
}

void MenuButton::attachMenu(const Filler& fill) {
    auto* items = new QMenu(this);
    connect(items, &QMenu::aboutToShow, this, [items, fill] {
        items->clear();
        fill(*items);
    });
    setMenu(items);
}

Selector::Selector(std::vector<Message> options, int current) {
    view()->installEventFilter(this);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(16);
    // Unlike a combo box's own delegate, this one follows the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
    setOptions(std::move(options), current);
}

void Selector::setOptions(std::vector<Message> options, int current) {
    options_ = std::move(options);
    clear();
    for (const Message& option : options_) {
        addItem(option.text());
    }
    setCurrentIndex(current);
}

void Selector::changeEvent(QEvent* event) {
    for (int index = 0; event->type() == QEvent::LanguageChange && index < count(); ++index) {
        setItemText(index, options_[index].text());
    }
    QComboBox::changeEvent(event);
}

bool Selector::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
        return QComboBox::eventFilter(watched, event);
    }
    if (event->type() == QEvent::KeyPress) {
        hidePopup();
    }
    event->accept();
    return true;
}

void Selector::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

Slider::Slider(const Message& name, int low, int high) : QSlider(Qt::Horizontal) {
    setRange(low, high);
    setFocusPolicy(Qt::TabFocus);
    withLanguage(this, [this, name] { setAccessibleName(name.text()); });
}

void Slider::mousePressEvent(QMouseEvent* event) {
    constexpr int handle = 14;
    // The handle moves under the pointer first, so that the press goes on to drag it.
    setSliderPosition(QStyle::sliderValueFromPosition(
        minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
    const int page = pageStep();
    setPageStep(0);
    QSlider::mousePressEvent(event);
    setPageStep(page);
}

QSpinBox* makeSpinBox(const Message& name, int low, int high, int value, int width,
                      const QString& suffix) {
    auto* box = new SteadySpinBox;
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setFixedWidth(width);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    withLanguage(box, [box, name] { box->setAccessibleName(name.text()); });
    return box;
}

QCheckBox* makeCheckBox(const Message& label, bool checked) {
    auto* box = new QCheckBox;
    box->setChecked(checked);
    box->setFocusPolicy(Qt::TabFocus);
    withLanguage(box, [box, label] { box->setText(literalText(label)); });
    return box;
}

QCheckBox* makeCheckBox(const Message& label, Preferences& preferences,
                        const Preference<bool>& preference) {
    QCheckBox* box = makeCheckBox(label, preferences.get(preference));
    box->setObjectName(preference.key);
    QObject::connect(box, &QCheckBox::toggled, &preferences,
                     [&](bool on) { preferences.set(preference, on); });
    QObject::connect(&preferences, &Preferences::changed, box,
                     [&, box] { box->setChecked(preferences.get(preference)); });
    return box;
}

QAction* addItem(QMenu& menu, const Message& label, const std::function<void()>& run) {
    QAction* item = menu.addAction(literalText(label), &menu, run);
    // Or macOS would guess from the words which items to move into the application's menu.
    item->setMenuRole(QAction::NoRole);
    return item;
}

QAction* addOption(QMenu& menu, const Message& label, bool checked,
                   const std::function<void()>& run) {
    QAction* item = addItem(menu, label, run);
    item->setCheckable(true);
    item->setChecked(checked);
    return item;
}

} // namespace puzzlebox::ui
