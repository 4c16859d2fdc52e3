#pragma once

#include "core/library/exchange/import.h"
#include "ui/actions/page.h"
#include "ui/board/game_ui.h"
#include "ui/history/details_drawer.h"
#include "ui/history/filter_bar.h"
#include "ui/history/history_table.h"

#include <QPointer>

class QStackedWidget;

namespace puzzlebox::ui {

class ChartCard;

/// The finished games of any one game: figures, a chart and a table.
class HistoryPage : public Page {
    Q_OBJECT

public:
    HistoryPage(UiCatalog games, Services& services);

    FilterBar& filters() const { return *filters_; }
    void importGames(const ImportSource& source);

signals:
    void replayRequested(const std::string& id);
    void playRequested(const puzzlebox::Game& game);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeEmptyCard();
    QWidget* makeResults();
    void fillMoreMenu(QMenu& menu);
    void refresh();
    void showDetails(int row);
    void removeRow(int row);
    void removeGames(const std::vector<Summary>& games, const Message& which);

    GameStore& store_;
    HistoryModel* model_;
    FilterBar* filters_;
    FigureGrid* figures_ = nullptr;
    ChartCard* chart_ = nullptr;
    HistoryTable* table_ = nullptr;
    QStackedWidget* stage_;
    QHBoxLayout* results_ = nullptr;
    QPointer<DetailsDrawer> details_;
    bool showsAbandoned_ = false;
    bool outOfDate_ = true;
};

} // namespace puzzlebox::ui
