#pragma once

#include "ui/home/daily_card.h"
#include "ui/home/game_card.h"
#include "ui/models/services.h"

namespace puzzlebox::ui {

class NextUpCard;

class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(UiCatalog games, Services& services);

signals:
    void gameRequested(const puzzlebox::ui::GameUi& entry);

    void dailyRequested(const puzzlebox::ui::GameUi& entry, QDate day);
    void commandRequested(const puzzlebox::ui::Command& command);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Button* leadingTo(const Command& command, Button* button);
    void refresh();

    GameStore& store_;
    Training& training_;
    NextUpCard* nextUp_;
    std::vector<GameCard*> cards_;
    DailyCard* daily_;
    Label* streak_;
    /// Background work starts only after the first picture, so as not to delay it.
    bool painted_ = false;
};

} // namespace puzzlebox::ui
