#pragma once

#include "core/services/storage/game_store.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui {

/// Chooses which games History shows: one game, and any or one of its settings and groups.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(GameStore& store, std::vector<const Game*> games);

    const Game& game() const { return *game_; }
    const Selection& selection() const { return selection_; }
    /// The game, settings and group, for a question about them.
    Message words() const;

    void select(const Game& game, const Selection& selection);
    /// The settings and group of the game's last result.
    void selectLatest(const Game& game);
    /// The game that was finished last.
    void selectLatest();

signals:
    void changed();

private:
    void fillSettingsMenu(QMenu& menu);
    void fillGroupMenu(QMenu& menu);
    Message settingsName(const Selection& selection) const;
    Message groupName() const;
    void relabel();

    GameStore& store_;
    std::vector<const Game*> games_;
    const Game* game_;
    Selection selection_;
    Selector* gameChoice_;
    MenuButton* settingsButton_;
    MenuButton* groupButton_;
};

} // namespace puzzlebox::ui
