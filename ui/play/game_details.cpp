#include "ui/play/game_details.h"

#include "ui/kit/layout.h"

namespace puzzlebox::ui {

GameDetails::GameDetails()
    : headline_(new FigureGrid(3, Label::Role::Heading)),
      rest_(new FigureGrid(3, Label::Role::Strong)),
      source_(Label::paragraph({}, Label::Role::Caption)) {
    source_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(makeColumn({headline_, rest_, source_}, gap::small));
}

void GameDetails::present(const Game& game, const Session& session, const Scoreboard::Row& scores) {
    constexpr int headlineCount = 3;
    std::vector<FigureGrid::Entry> entries =
        metricEntries(game.info(), session.metrics(session.lastFrame()), scores);
    std::ranges::copy(entriesOf(session.facts()), std::back_inserter(entries));
    const auto split =
        entries.begin() + std::min<std::ptrdiff_t>(headlineCount, std::ssize(entries));
    headline_->setEntries({entries.begin(), split});
    rest_->setEntries({split, entries.end()});

    const std::string& seed = session.record().seed;
    const std::string puzzle = game.puzzleText(session);
    const bool readable = !puzzle.starts_with('{') && puzzle.size() < 320;
    source_->setMessage(
        Message::joined({seed.empty() ? Message() : Message(PHRASE("details", "Seed: %1"), seed),
                         readable ? Message(puzzle) : Message()},
                        "\n"));
}

} // namespace puzzlebox::ui
