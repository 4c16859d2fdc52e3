#include "ui/results/game_details.h"

#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

GameDetails::GameDetails()
    : headline_(new FigureGrid(3, Label::Role::Heading)),
      rest_(new FigureGrid(3, Label::Role::Strong)),
      more_(named(new Button(PHRASE("details", "All figures"), Button::Role::Link), "allFigures")),
      source_(Label::paragraph({}, Label::Role::Caption)) {
    source_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* column = makeColumn({headline_, rest_, source_}, gap::small);
    column->insertLayout(2, makeRow({stretch, more_}));
    setLayout(column);
    connect(more_, &Button::clicked, this, [this] {
        unfolded_ = true;
        showRest();
    });
}

void GameDetails::present(const Game& game, const Session& session, const Scoreboard::Row& scores) {
    constexpr int headlineCount = 3;
    std::vector<FigureGrid::Entry> entries =
        metricEntries(game.info(), session.metrics(session.lastFrame()), scores);
    std::ranges::copy(entriesOf(session.facts()), std::back_inserter(entries));
    const auto split =
        entries.begin() + std::min<std::ptrdiff_t>(headlineCount, std::ssize(entries));
    headline_->setEntries({entries.begin(), split});
    others_.assign(split, entries.end());
    showRest();

    const std::string& seed = session.record().seed;
    const std::string puzzle = game.puzzleText(session);
    const bool readable = !puzzle.starts_with('{') && puzzle.size() < 320;
    source_->setMessage(Message::joined({seed.empty() || session.record().origin == Origin::Daily
                                             ? dailyWords(session.record())
                                             : Message(PHRASE("details", "Seed: %1"), seed),
                                         readable ? Message(puzzle) : Message()},
                                        "\n"));
}

void GameDetails::foldWith(QWidget* more) {
    layout()->addWidget(alsoFolded_ = more);
}

void GameDetails::fold() {
    unfolded_ = false;
}

void GameDetails::showRest() {
    // A long table would push whatever follows it out of sight.
    constexpr std::size_t mostUnfolded = 6;
    constexpr int oneRow = 3;
    const bool brief = !unfolded_ && alsoFolded_ != nullptr;
    const bool folded = !unfolded_ && others_.size() > mostUnfolded;
    rest_->setEntries({others_.begin(), folded ? others_.begin() + oneRow : others_.end()});
    more_->setVisible(brief || folded);
    rest_->setHidden(brief);
    source_->setHidden(brief);
    if (alsoFolded_ != nullptr) {
        alsoFolded_->setHidden(brief);
    }
}

} // namespace puzzlebox::ui
