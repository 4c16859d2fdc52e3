#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Words the `nextStep`, and starts it.
class NextUpCard : public Card {
    Q_OBJECT

public:
    NextUpCard(UiCatalog games, Services& services);

    void refresh(const DailyLog& dailies);

signals:
    void dailyRequested(const puzzlebox::ui::GameUi& entry, QDate day);
    void trainRequested();

private:
    struct Step {
        Message headline;
        Message detail;
        Phrase action;
        std::function<void()> run;
    };

    Step levelStep(const Game& game, const Level& level, const Phrase& headline);
    Step dailyStep(const Game& game, const DailyLog& dailies);
    Step choose(const DailyLog& dailies, int drillsDue);

    UiCatalog games_;
    Services& services_;
    Label* headline_;
    Label* detail_;
    Button* drills_;
    Button* go_;
    std::function<void()> run_;
};

} // namespace puzzlebox::ui
