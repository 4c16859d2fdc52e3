#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui {

/// Every unfinished game, beside the last few that were finished.
class YourGamesPage : public Page {
    Q_OBJECT

public:
    YourGamesPage(UiCatalog games, Services& services);

signals:
    void replayRequested(const std::string& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Item {
        const GameUi* entry;
        Summary game;
        /// The name of a level or a drill.
        Message exercise;
    };

    ListRow rowOf(const Item& item, bool unfinished) const;
    void refresh();
    void discard(const Item& item);

    UiCatalog games_;
    GameStore& store_;
    DailyLog dailies_;
    ListModel<Item>* unfinished_;
    ListModel<Item>* recent_;
};

} // namespace puzzlebox::ui
