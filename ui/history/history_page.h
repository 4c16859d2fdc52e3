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
class PeriodCard;
class PhasesCard;

/// The finished games of any one game: figures, a chart and a table.
class HistoryPage : public Page {
    Q_OBJECT

public:
    HistoryPage(UiCatalog games, Services& services);

    FilterBar& filters() const { return *filters_; }
    void importGames(const ImportSource& source);

signals:
    void replayRequested(const std::string& id);
    /// To be watched one after another, each at that phase.
    void phaseRequested(const std::vector<std::string>& ids, const std::string& phase);
    void playRequested(const puzzlebox::Game& game);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeEmptyCard();
    QWidget* makeResults();
    void fillMoreMenu(QMenu& menu);
    void refresh();
    void followDigests();
    void showGame(int game);
    void showDetails(int row);
    void showAverage(int lastGame, std::size_t kind);
    void openDrawer(Drawer* drawer);
    void fitToDrawer();
    void removeRow(int row);
    void removeGames(const std::vector<Summary>& games, const Message& which);

    Services& services_;
    GameStore& store_;
    HistoryModel* model_;
    FilterBar* filters_;
    PeriodCard* period_ = nullptr;
    PhasesCard* phases_ = nullptr;
    QWidget* charts_ = nullptr;
    ChartCard* chart_ = nullptr;
    HistoryTable* table_ = nullptr;
    QStackedWidget* stack_;
    QHBoxLayout* results_ = nullptr;
    QPointer<Drawer> drawer_;
    /// Digests arrive faster than the page should be drawn again.
    QTimer digestDelay_;
    bool showsAbandoned_ = false;
    bool outOfDate_ = true;
};

} // namespace puzzlebox::ui
