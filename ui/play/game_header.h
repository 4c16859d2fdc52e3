#pragma once

#include "ui/board/game_ui.h"

class QMenu;

namespace puzzlebox::ui {

/// A game page's first row: the title, the preset, and buttons for the actions of `page`.
class GameHeader : public QWidget {
    Q_OBJECT

public:
    /// `tools` are the game's own, and may be null.
    GameHeader(Page& page, const GameUi& entry, GameController& controller, Services& services,
               QWidget* tools);

signals:
    void presetChosen(const puzzlebox::Settings& settings);

private:
    QWidget* makePresetButton();
    QWidget* makeMarks();

    QWidget* makePauseButton();
    QWidget* makeMoreButton();

    Page& page_;
    const GameUi& entry_;
    GameController& controller_;
    Services& services_;
};

} // namespace puzzlebox::ui
