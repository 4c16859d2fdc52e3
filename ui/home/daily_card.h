#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// One day's puzzles, a row for each game, and how the player stands with them.
class DailyCard : public Card {
    Q_OBJECT

public:
    explicit DailyCard(UiCatalog games);

    /// At the end of its first row.
    void addTool(QWidget* tool) { head_->addWidget(tool); }
    void present(const DailyLog& log, QDate day);

signals:
    void chosen(const puzzlebox::ui::GameUi& entry, QDate day);

private:
    struct Row {
        const GameUi* entry;
        Button* button;
    };

    void describe(const Row& row, const DailyAttempt* attempt);

    Label* title_;
    Label* hardness_;
    QHBoxLayout* head_;
    std::vector<Row> rows_;
    QDate day_;
};

} // namespace puzzlebox::ui
