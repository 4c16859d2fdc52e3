#include "ui/history/history_page.h"

#include "ui/actions/commands.h"
#include "ui/history/average_drawer.h"
#include "ui/history/chart_card.h"
#include "ui/history/period_card.h"
#include "ui/history/phases_card.h"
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

} // namespace

HistoryPage::HistoryPage(UiCatalog games, Services& services)
    : Page(services.keys),
      services_(services),
      store_(services.store),
      model_(new HistoryModel(services.digests, this)),
      filters_(new FilterBar(services.store, gamesOf(games))),
      stack_(new QStackedWidget) {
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
    stack_->addWidget(makeResults());
    stack_->addWidget(makeEmptyCard());
    body()->addWidget(stack_, 1);
    setFocusProxy(table_);

    connect(filters_, &FilterBar::changed, this, &HistoryPage::refresh);
    connect(&store_, &GameStore::changed, this, &HistoryPage::refresh);
    digestDelay_.setSingleShot(true);
    connect(&digestDelay_, &QTimer::timeout, this, &HistoryPage::followDigests);
    connect(&services.digests, &DigestStore::arrived, this, [this] {
        if (!services_.digests.isWorking()) {
            digestDelay_.start(0);
        } else if (!digestDelay_.isActive()) {
            digestDelay_.start(model_->phases().empty() ? 200 : 1000);
        }
    });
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
    period_ = new PeriodCard(*model_);
    chart_ = new ChartCard(*model_);
    phases_ = new PhasesCard(*model_);
    table_ = new HistoryTable(*model_);
    auto* list = new Card(gap::small);
    list->body()->addWidget(table_);
    list->setMinimumHeight(112);
    charts_ = asWidget(makeRow({chart_, phases_}, gap::medium));
    for (QWidget* shared : std::initializer_list<QWidget*>{chart_, charts_, list}) {
        shared->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    QVBoxLayout* games = makeColumn({charts_, list});
    games->setStretch(0, 4);
    games->setStretch(1, 3);
    results_ = makeRow({asWidget(games)}, gap::medium);
    QVBoxLayout* column = makeColumn({period_});
    column->addLayout(results_, 1);

    connect(period_, &PeriodCard::periodChosen, this, &HistoryPage::refresh);
    connect(period_, &PeriodCard::gameChosen, this, &HistoryPage::showGame);
    connect(period_, &PeriodCard::averageChosen, this, &HistoryPage::showAverage);
    connect(chart_, &ChartCard::gameChosen, this, &HistoryPage::showGame);
    connect(phases_, &PhasesCard::worstRequested, this, &HistoryPage::phaseRequested);
    connect(phases_, &PhasesCard::practiceRequested, this, [this](const Settings& settings) {
        services_.launcher.startNew(filters_->game(), settings);
    });
    connect(table_, &HistoryTable::averageRequested, this,
            [this](int row, std::size_t kind) { showAverage(model_->gameOf(row), kind); });
    connect(table_, &HistoryTable::detailsRequested, this, &HistoryPage::showDetails);
    connect(table_, &HistoryTable::deletionRequested, this, &HistoryPage::removeRow);
    connect(table_, &HistoryTable::replayRequested, this,
            [this](int row) { emit replayRequested(model_->gameAt(row).id); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (qobject_cast<DetailsDrawer*>(drawer_) != nullptr && current.isValid()) {
                    showDetails(current.row());
                }
            });
    // A new order or a new list leaves no row selected.
    connect(model_, &QAbstractItemModel::modelReset, this, [this] { openDrawer(nullptr); });
    return asWidget(column);
}

void HistoryPage::resizeEvent(QResizeEvent* event) {
    // In a small window, the chart's tabs need the room.
    phases_->setFixedWidth(sidePanelWidth + (width() < 1050 ? 20 : 70));
    Page::resizeEvent(event);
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
        removeGames(
            {model_->games().begin() + model_->ranges().current.begin, model_->games().end()},
            filters_->words());
    })->setEnabled(model_->ranges().current.begin < model_->ranges().current.end);
    addItem(menu, {PHRASE("history", "Delete all of %1…"), game.info().title}, [this, &game] {
        removeGames(store_.finished(game), game.info().title);
    })->setEnabled(!store_.finished(game).empty());
}

void HistoryPage::showEvent(QShowEvent* event) {
    if (outOfDate_) {
        refresh();
    } else {
        services_.digests.request(model_->game(), model_->games());
    }
    Page::showEvent(event);
}

void HistoryPage::hideEvent(QHideEvent* event) {
    // The engine must not take a core from the game that is played next.
    services_.digests.cancel();
    Page::hideEvent(event);
}

void HistoryPage::keyPressEvent(QKeyEvent* event) {
    if (drawer_ && event->matches(QKeySequence::Cancel)) {
        drawer_->close();
    } else {
        Page::keyPressEvent(event);
    }
}

void HistoryPage::refresh() {
    outOfDate_ = !isVisible();
    if (outOfDate_) {
        return;
    }
    const Game& game = filters_->game();
    model_->setGames(
        game, store_.finished(game, filters_->selection()),
        {period_->period(), showsAbandoned_, filters_->selection().settings.has_value()});
    services_.digests.request(game, model_->games());
    period_->present();
    chart_->present();
    phases_->present(services_.digests.isWorking());
    fitToDrawer();
    // One point is no chart.
    charts_->setVisible(model_->rowCount() > 1);
    stack_->setCurrentIndex(model_->rowCount() == 0 && model_->ranges().current.begin == 0 ? 1 : 0);
}

void HistoryPage::followDigests() {
    if (!outOfDate_) {
        model_->followDigests();
        period_->present();
        chart_->followDigests();
        phases_->present(services_.digests.isWorking());
    }
}

void HistoryPage::openDrawer(Drawer* drawer) {
    if (drawer_) {
        drawer_->close();
    }
    drawer_ = drawer;
    if (drawer != nullptr) {
        results_->addWidget(drawer);
        connect(
            drawer, &QObject::destroyed, table_, [this] { fitToDrawer(); }, Qt::QueuedConnection);
        fitToDrawer();
    }
}

void HistoryPage::fitToDrawer() {
    table_->setNarrow(!drawer_.isNull());
    phases_->setVisible(!drawer_ && model_->game().info().speedSolved && model_->view().comparable);
}

void HistoryPage::showGame(int game) {
    table_->selectRow(model_->rowOf(game));
    showDetails(model_->rowOf(game));
}

void HistoryPage::showAverage(int lastGame, std::size_t kind) {
    auto* drawer = new AverageDrawer(*model_, lastGame, kind);
    connect(drawer, &AverageDrawer::replayRequested, this, &HistoryPage::replayRequested);
    openDrawer(drawer);
}

void HistoryPage::showDetails(int row) {
    auto* details = qobject_cast<DetailsDrawer*>(drawer_);
    if (details == nullptr) {
        details = new DetailsDrawer;
        connect(details, &DetailsDrawer::deletionRequested, this,
                [this] { removeRow(table_->currentIndex().row()); });
        connect(details, &DetailsDrawer::replayRequested, this,
                [this] { perform(command::review); });
        openDrawer(details);
    }
    details->present(store_, filters_->game(), model_->gameAt(row), model_->scoresAt(row));
}

void HistoryPage::removeRow(int row) {
    const Summary& game = model_->gameAt(row);

    removeGames({game},
                Message::joined({resultWords(filters_->game().info(), game), dateWords(game.date),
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
