#pragma once

#include "core/base/message.h"

#include <QFrame>

class QVBoxLayout;

namespace puzzlebox::ui {

/// The column of labelled icons that leads to every page.
class Rail : public QFrame {
    Q_OBJECT

public:
    Rail();

    /// The button is checked only through `setCurrent`, since a page may refuse to be left.
    void addPageButton(const QString& name, const QString& picture, const Phrase& label,
                       const std::function<void()>& go);
    /// Later stops stand at the bottom.
    void addGap();
    void setCurrent(const QString& name);

private:
    QVBoxLayout* stops_;
    QString current_;
};

} // namespace puzzlebox::ui
