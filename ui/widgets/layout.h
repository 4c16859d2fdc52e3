#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QScrollArea>

#include <initializer_list>

namespace puzzlebox::ui {

inline constexpr int sidePanelWidth = 304;

class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(int padding = gap::medium, QWidget* parent = nullptr);

    QVBoxLayout* body() const { return body_; }

private:
    QVBoxLayout* body_;
};

/// In a row's list of widgets, the place that takes the spare width.
inline constexpr QWidget* stretch = nullptr;

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = gap::small);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = gap::medium);
QWidget* asWidget(QLayout* layout);
/// Scrolls up and down where the window is too short for `contents`.
QScrollArea* scrolled(QWidget* contents);
QWidget* makeRule();
/// A page's first row. `wide`, if given, takes the spare width in place of `stretch`.
QWidget* makeHeader(QWidget* title, const std::vector<QWidget*>& rest, QWidget* wide = nullptr);
/// A card with a few things in its middle.
Card* makeNotice(std::initializer_list<QWidget*> widgets);
/// Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

template <class Widget>
Widget* named(Widget* widget, const QString& name) {
    widget->setObjectName(name);
    return widget;
}

} // namespace puzzlebox::ui
