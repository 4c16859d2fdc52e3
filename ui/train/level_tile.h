#pragma once

#include "ui/board/game_ui.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace puzzlebox::ui {

/// A level in its chapter: its picture, and its stars or its number.
class LevelTile : public QAbstractButton {
    Q_OBJECT

public:
    LevelTile(const GameUi& entry, const Level& level);

    void present(const TrainingLog& log);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const QPixmap& picture(QSize size);
    void describe();

    const GameUi& entry_;
    const Level& level_;
    int stars_ = 0;
    bool isNext_ = false;
    QPixmap picture_;
};

} // namespace puzzlebox::ui
