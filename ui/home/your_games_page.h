#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Every unfinished game, beside the last few that were finished.
class YourGamesPage : public Page {
    Q_OBJECT

public:
    YourGamesPage(UiCatalog games, Services& services);

signals:
    void resumeRequested(const puzzlebox::ui::GameUi& entry, const std::string& id);
    void replayRequested(const std::string& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Item {
        const GameUi* entry;
        Summary game;
    };

    void refresh();
    void fill(QVBoxLayout* rows, std::vector<Item> items, std::size_t most, const Phrase& ifEmpty);
    QHBoxLayout* makeItemRow(const Item& item);
    void discard(const Item& item);

    UiCatalog games_;
    GameStore& store_;
    DailyLog dailies_;
    QVBoxLayout* unfinished_;
    QVBoxLayout* recent_;
};

} // namespace puzzlebox::ui
