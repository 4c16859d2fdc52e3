#include "ui/history/details_drawer.h"

#include "core/services/storage/game_store.h"
#include "ui/actions/commands.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"

namespace puzzlebox::ui {

DetailsDrawer::DetailsDrawer()
    : Drawer(PHRASE("history", "Details")),
      title_(Label::paragraph({}, Label::Role::Strong)),
      circumstances_(Label::paragraph({}, Label::Role::Caption)),
      comparison_(new Comparison),
      details_(new GameDetails),
      averages_(new FigureGrid(3, Label::Role::Strong)) {
    setObjectName("details");
    setFixedWidth(sidePanelWidth);
    contents()->addLayout(
        makeColumn({title_, circumstances_, comparison_, details_, averages_}, gap::small));
    auto* replay = named(new Button(command::review.label, Button::Role::Primary), "replay");
    auto* remove = named(new Button(PHRASE("history", "Delete…")), "delete");
    connect(replay, &Button::clicked, this, &DetailsDrawer::replayRequested);
    connect(remove, &Button::clicked, this, &DetailsDrawer::deletionRequested);
    body()->addLayout(makeRow({remove, replay}));
}

void DetailsDrawer::present(GameStore& store, const Game& game, const Summary& summary,
                            const Scoreboard::Row& scores) {
    title_->setMessage(Message::joined(
        {outcomeWords(summary.outcome), settingsWords(game.info(), summary.settings)}));
    const auto session = store.load(summary.id);
    circumstances_->setMessage(session ? circumstanceWords(store, game, **session)
                                       : session.error());
    circumstances_->setTone(session ? Tone::Plain : Tone::Bad);
    details_->setVisible(session.has_value());
    comparison_->hide();
    if (session) {
        comparison_->present(store, **session);
        details_->present(game, **session, scores);
    }
    std::vector<FigureGrid::Entry> averages;
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        if (hasValue(scores.averages[index])) {
            averages.push_back(
                {averageName(averageSizes[index]),
                 averageWords(game.info().metrics.front().unit, scores.averages[index])});
        }
    }
    averages_->setEntries(averages);
}

} // namespace puzzlebox::ui
