#include "ui/history/history_page.h"

#include "ui/actions/commands.h"
#include "ui/history/chart_card.h"
#include "ui/library/export_dialog.h"
#include "ui/library/import_dialog.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>

namespace puzzlebox::ui {
namespace {

std::vector<const Game*> gamesOf(UiCatalog entries) {
    std::vector<const Game*> games;
    for (const GameUi* entry : entries) {
        games.push_back(&entry->game);
    }
    return games;
}

std::vector<FigureGrid::Entry> summaryEntries(const GameInfo& info, const HistoryModel& model,
                                              bool comparable) {
    const Scoreboard& scores = model.scores();
    std::vector<FigureGrid::Entry> entries{
        {info.speedSolved ? PHRASE("history", "Solves") : PHRASE("figures", "Wins"),
         Message(scores.wins())}};
    if (const int uncounted = model.rowCount() - scores.wins() - scores.losses(); uncounted > 0) {
        entries.push_back({PHRASE("history", "Not counted"), Message(uncounted)});
    }
    if (scores.losses() > 0) {
        entries.push_back({PHRASE("figures", "Losses"), Message(scores.losses())});
    }
    for (std::size_t index = 0; comparable && index < info.metrics.size(); ++index) {
        const Metric& metric = info.metrics[index];
        if (metric.better != Better::Neither) {
            entries.push_back({metric.bestLabel, valueWords(metric.unit, scores.spread(index).best),
                               index == 0 ? Tone::Good : Tone::Plain});
        }
        if (!Message(metric.meanLabel).isEmpty()) {
            entries.push_back(
                {metric.meanLabel, valueWords(metric.unit, scores.spread(index).mean)});
        }
        for (std::size_t size = 0; index == 0 && size < 2; ++size) {
            entries.push_back({{PHRASE("history", "Best %1"), averageName(averageSizes[size])},
                               valueWords(metric.unit, scores.bestAverages()[size])});
        }
    }
    return entries;
}

} // namespace

HistoryPage::HistoryPage(UiCatalog games, Services& services)
    : Page(services.keys),
      store_(services.store),
      model_(new HistoryModel(this)),
      filters_(new FilterBar(services.store, gamesOf(games))),
      stage_(new QStackedWidget) {
    setObjectName("history");
    offer({&command::importGames, [this] {
               const QString path = QFileDialog::getOpenFileName(
                   this, tr("Import"), {},
                   tr("Exports and scores") + " (*.json *.txt);;" + tr("All files") + " (*)");
               if (!path.isEmpty()) {
                   importGames(path);
               }
           }});
    offer({&command::exportGames, [this] { askToExport(store_, filters_->game(), this); }});

    offer({&command::review,
           [this] { emit replayRequested(model_->gameAt(table_->currentIndex().row()).id); },
           [this] { return table_->currentIndex().isValid(); }});

    auto* more = named(new MenuButton(icon("more"), PHRASE("play", "More"),
                                      [this](QMenu& menu) { fillMoreMenu(menu); }),
                       "more");
    body()->addWidget(makeHeader(new Label(command::history.label, Label::Role::Title),
                                 {filters_, stretch, buttonFor(command::importGames),
                                  buttonFor(command::exportGames), more}));
    stage_->addWidget(makeResults());
    stage_->addWidget(makeEmptyCard());
    body()->addWidget(stage_, 1);
    setFocusProxy(table_);

    connect(filters_, &FilterBar::changed, this, &HistoryPage::refresh);
    connect(&store_, &GameStore::changed, this, &HistoryPage::refresh);
}

QWidget* HistoryPage::makeEmptyCard() {
    auto* play = named(new Button(PHRASE("history", "Play"), Button::Role::Primary), "play");
    connect(play, &Button::clicked, this, [this] { emit playRequested(filters_->game()); });
    return named(
        makeNotice(
            {makeIconView("history", Tone::Muted, 48),
             new Label(PHRASE("history", "Nothing here yet"), Label::Role::Heading),
             new Label(
                 PHRASE(
                     "history",
                     "Finish a game, or import your scores, and they appear here with their replays."),
                 Label::Role::Muted),
             new Label(
                 PHRASE("history",
                        "Games that you gave up are shown through the menu at the top right."),
                 Label::Role::Caption),
             play}),
        "empty");
}

QWidget* HistoryPage::makeResults() {
    constexpr int mostFigures = 12;
    figures_ = named(new FigureGrid(mostFigures, Label::Role::Figure), "summary");
    auto* summary = new Card;
    summary->body()->addWidget(figures_);
    chart_ = new ChartCard(*model_);
    table_ = new HistoryTable(*model_);
    auto* list = new Card(gap::small);
    list->body()->addWidget(table_);
    for (QWidget* shared : std::initializer_list<QWidget*>{chart_, list}) {
        shared->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    results_ = makeRow({asWidget(makeColumn({chart_, list}))}, gap::medium);
    QVBoxLayout* column = makeColumn({summary});
    column->addLayout(results_, 1);

    connect(chart_, &ChartCard::gameChosen, this, [this](int game) {
        table_->selectRow(model_->rowOf(game));
        showDetails(model_->rowOf(game));
    });
    connect(table_, &HistoryTable::detailsRequested, this, &HistoryPage::showDetails);
    connect(table_, &HistoryTable::deletionRequested, this, &HistoryPage::removeRow);
    connect(table_, &HistoryTable::replayRequested, this,
            [this](int row) { emit replayRequested(model_->gameAt(row).id); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (details_ && current.isValid()) {
                    showDetails(current.row());
                }
            });
    // A new order or a new list leaves no row selected.
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        if (details_) {
            std::exchange(details_, nullptr)->close();
        }
    });
    return asWidget(column);
}

void HistoryPage::fillMoreMenu(QMenu& menu) {
    addOption(menu, PHRASE("history", "Show games that were given up"), showsAbandoned_, [this] {
        showsAbandoned_ = !showsAbandoned_;
        refresh();
    });
    menu.addSeparator();
    for (int section = 0; section < model_->columnCount() - 1; ++section) {
        addItem(menu,
                {PHRASE("history", "Sort by %1"),
                 model_->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString()},
                [this, section] {
                    const QHeaderView* header = table_->horizontalHeader();
                    const bool again = header->sortIndicatorSection() == section &&
                                       header->sortIndicatorOrder() == Qt::AscendingOrder;
                    table_->sortByColumn(section, again ? Qt::DescendingOrder : Qt::AscendingOrder);
                });
    }
    menu.addSeparator();
    const Game& game = filters_->game();
    addItem(menu, PHRASE("history", "Delete these games…"), [this] {
        removeGames(model_->games(), filters_->words());
    })->setEnabled(!model_->games().empty());
    addItem(menu, {PHRASE("history", "Delete all of %1…"), game.info().title}, [this, &game] {
        removeGames(store_.finished(game), game.info().title);
    })->setEnabled(!store_.finished(game).empty());
}

void HistoryPage::showEvent(QShowEvent* event) {
    if (outOfDate_) {
        refresh();
    }
    Page::showEvent(event);
}

void HistoryPage::keyPressEvent(QKeyEvent* event) {
    if (details_ && event->matches(QKeySequence::Cancel)) {
        details_->close();
    } else {
        Page::keyPressEvent(event);
    }
}

void HistoryPage::refresh() {
    outOfDate_ = !isVisible();
    if (outOfDate_) {
        return;
    }
    const GameInfo& info = filters_->game().info();
    const bool comparable = filters_->selection().settings.has_value();
    model_->setGames(info, store_.finished(filters_->game(), filters_->selection()),
                     [this](const Summary& game) {
                         return showsAbandoned_ || game.outcome != Outcome::Abandoned;
                     });
    figures_->setEntries(summaryEntries(info, *model_, comparable));
    chart_->present(info, comparable);
    // One point is no chart.
    chart_->setVisible(model_->rowCount() > 1);
    stage_->setCurrentIndex(model_->rowCount() == 0 ? 1 : 0);
}

void HistoryPage::showDetails(int row) {
    if (!details_) {
        details_ = new DetailsDrawer;
        results_->addWidget(details_);
        table_->setNarrow(true);
        connect(
            details_, &QObject::destroyed, table_,
            [this] { table_->setNarrow(!details_.isNull()); }, Qt::QueuedConnection);
        connect(details_, &DetailsDrawer::deletionRequested, this,
                [this] { removeRow(table_->currentIndex().row()); });
        connect(details_, &DetailsDrawer::replayRequested, this,
                [this] { emit replayRequested(model_->gameAt(table_->currentIndex().row()).id); });
    }
    details_->present(store_, filters_->game(), model_->gameAt(row), model_->scoresAt(row));
}

void HistoryPage::removeRow(int row) {
    const Summary& game = model_->gameAt(row);
    const Metric& ranked = filters_->game().info().metrics.front();
    removeGames({game}, Message::joined({valueWords(ranked.unit, game.metrics.front()),
                                         dateWords(game.date),
                                         dailyWords(store_.dailies().dayOf(game.id))}));
}

void HistoryPage::removeGames(const std::vector<Summary>& games, const Message& which) {
    std::vector<std::string> ids;
    std::ranges::transform(games, std::back_inserter(ids), &Summary::id);
    const Message question(COUNTED_PHRASE("history", "Delete %n game(s) and the replays?\n%1"),
                           ids.size(), which);
    if (confirm(this, question, PHRASE("history", "Delete"))) {
        store_.remove(ids);
    }
}

void HistoryPage::importGames(const ImportSource& source) {
    auto* dialog = new ImportDialog(store_, source, this);
    connect(dialog, &ImportDialog::imported, this,
            [this](const Game& game) { filters_->selectLatest(game); });
    dialog->open();
}

} // namespace puzzlebox::ui
