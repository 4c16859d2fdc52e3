#pragma once

#include "ui/kit/layout.h"
#include "ui/play/game_ui.h"

namespace puzzlebox::ui {

/// Every unfinished game, and then the last few that were finished.
class ContinueCard : public Card {
    Q_OBJECT

public:
    ContinueCard(UiCatalog games, Store& store);

    void refresh(bool withFinished);

signals:
    void resumeRequested(const puzzlebox::ui::GameUi& entry, const std::string& id);
    void replayRequested(const std::string& id);

private:
    struct Item {
        const GameUi* entry;
        Summary game;
    };

    void addItem(const Item& item);
    void discard(const Item& item);

    UiCatalog games_;
    Store& store_;
    Label* title_;
    QVBoxLayout* rows_;
};

} // namespace puzzlebox::ui
