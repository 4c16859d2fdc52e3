#pragma once

#include "ui/shell/continue_card.h"
#include "ui/shell/game_card.h"

namespace puzzlebox::ui {

class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(UiCatalog games, Services& services);

signals:
    /// `id` is the unfinished game to take up, or empty.
    void gameRequested(const puzzlebox::ui::GameUi& entry, const std::string& id);
    void replayRequested(const std::string& id);
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    std::vector<GameCard*> cards_;
    ContinueCard* continue_;
    /// Results are read only after the first picture, which must not wait for years of them.
    bool painted_ = false;
};

} // namespace puzzlebox::ui
