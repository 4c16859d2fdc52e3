#pragma once

#include "core/base/message.h"
#include "core/model/metrics.h"
#include "core/services/preferences.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QWheelEvent>

#include <functional>

/// Qt's controls, holding a Message instead of a string, so that none can miss a change of
/// language.
namespace puzzlebox::ui {

/// Always plain text: a player's words are never taken for markup.
class Label : public QLabel {
    Q_OBJECT

public:
    enum class Role { Body, Title, Heading, Strong, Figure, Timer, Muted, Caption, Chip, Toast };

    explicit Label(const Message& message = {}, Role role = Role::Body, QWidget* parent = nullptr);
    static Label* paragraph(const Message& message = {}, Role role = Role::Body);

    const Message& message() const { return message_; }
    void setMessage(const Message& message);
    void setTone(Tone tone);
    /// Lets it give way in a crowded row; it then ends in an ellipsis, and its tooltip has it all.
    void setElided();
    /// The same for a figure, which gets a smaller font instead.
    void setShrinking();

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isCutShort() const { return elided_ && sizeHint().width() > width(); }

    Message message_;
    Tone tone_ = Tone::Plain;
    bool elided_ = false;
    bool shrinking_ = false;
};

/// A click leaves the keyboard with the board; Tab still reaches it.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Role { Plain, Primary, Quiet, Link, Tab };

    explicit Button(const Message& message, Role role = Role::Plain);
    /// Shows only the icon; the message is its tooltip and accessible name.
    Button(const QIcon& picture, const Message& message, Role role = Role::Plain);

    void setMessage(const Message& message);
    void setRole(Role role);
    /// Of a link.
    void setTone(Tone tone);

protected:
    void changeEvent(QEvent* event) override;

private:
    Message message_;
    bool iconOnly_ = false;
};

/// Its menu is filled each time it opens, so it is never out of date.
class MenuButton : public Button {
    Q_OBJECT

public:
    using Filler = std::function<void(QMenu&)>;

    MenuButton(const Message& message, const Filler& fill);
    MenuButton(const QIcon& picture, const Message& message, const Filler& fill);

private:
    void attachMenu(const Filler& fill);
};

/// One of a list of options.
class Selector : public QComboBox {
    Q_OBJECT

public:
    explicit Selector(std::vector<Message> options = {}, int current = 0);

    void setOptions(std::vector<Message> options, int current);

protected:
    void changeEvent(QEvent* event) override;
    /// Esc closes the list, and must not go on to pause the game.
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Scrolling a form must not change each option that passes under the pointer.
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<Message> options_;
};

/// Shows and sets a preference, which must outlive it. The options are in the enum's order.
template <class Enum, std::size_t Count>
Selector* makeSelector(std::vector<Message> options, Preferences& preferences,
                       const EnumPreference<Enum, Count>& preference) {
    auto* selector =
        new Selector(std::move(options), static_cast<int>(preferences.get(preference)));
    selector->setObjectName(preference.key);
    QObject::connect(selector, &Selector::activated, &preferences,
                     [&](int index) { preferences.set(preference, static_cast<Enum>(index)); });
    QObject::connect(&preferences, &Preferences::changed, selector, [&, selector] {
        selector->setCurrentIndex(static_cast<int>(preferences.get(preference)));
    });
    return selector;
}

/// A horizontal slider that jumps to a click.
class Slider : public QSlider {
    Q_OBJECT

public:
    Slider(const Message& name, int low, int high);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

/// A number that is typed out of range becomes the nearest one that is allowed.
QSpinBox* makeSpinBox(const Message& name, int low, int high, int value, int width,
                      const QString& suffix = {});

QCheckBox* makeCheckBox(const Message& label, bool checked);
/// Shows and sets a preference, which must outlive it.
QCheckBox* makeCheckBox(const Message& label, Preferences& preferences,
                        const Preference<bool>& preference);

QAction* addItem(QMenu& menu, const Message& label, const std::function<void()>& run);
QAction* addOption(QMenu& menu, const Message& label, bool checked,
                   const std::function<void()>& run);

} // namespace puzzlebox::ui
