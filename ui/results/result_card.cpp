#include "ui/results/result_card.h"

#include "ui/models/services.h"
#include "ui/models/wording.h"

namespace puzzlebox::ui {
namespace {

Phrase titleOf(Outcome outcome, bool newBest) {
    if (outcome == Outcome::Won) {
        return newBest ? PHRASE("result", "A new best!") : PHRASE("result", "You made it!");
    }
    return outcome == Outcome::Lost ? PHRASE("result", "Game over") : PHRASE("result", "Given up");
}

/// The bests that the last game of a scoreboard beat. A first result beats nothing.
std::vector<Message> beatenBests(const GameInfo& info, const Scoreboard& scores,
                                 const std::string& id) {
    const Scoreboard::Row row = scores.rowIfLast(id);
    std::vector<Message> names;
    for (std::size_t index = 0; index < info.metrics.size(); ++index) {
        if (row.isNewBest(index) && scores.spread(index).count > 1) {
            names.emplace_back(info.metrics[index].bestLabel);
        }
    }
    for (std::size_t kind = 0; kind < averageSizes.size(); ++kind) {
        if ((row.newAverages >> kind & 1U) != 0) {
            names.emplace_back(PHRASE("history", "Best %1"), averageName(averageSizes[kind]));
        }
    }
    return names;
}

} // namespace

ResultCard::ResultCard(GameController& controller, Services& services, Sound lossSound,
                       QWidget* line, QLayout* buttons)
    : controller_(controller),
      services_(services),
      lossSound_(lossSound),
      title_(named(new Label({}, Label::Role::Heading), "resultTitle")),
      beaten_(named(Label::paragraph({}, Label::Role::Strong), "beatenBests")),
      remark_(Label::paragraph({}, Label::Role::Caption)),
      firstGuess_(named(new Button(PHRASE("result", "See the first risky step")), "firstGuess")),
      comparison_(new Comparison),
      daily_(new DailyProgress(services.store)),
      details_(new GameDetails),
      bestsTitle_(Label::paragraph({}, Label::Role::Caption)),
      bests_(new FigureGrid(3, Label::Role::Strong)),
      progress_(new ProgressRow),
      solutionText_(named(Label::paragraph(), "solution")),
      watch_(named(new Button(PHRASE("result", "Watch the solution")), "watchSolution")) {
    setObjectName("result");
    solutionText_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    beaten_->setTone(Tone::Good);
    connect(firstGuess_, &Button::clicked, this, &ResultCard::firstGuessRequested);
    QVBoxLayout* lead =
        makeColumn({title_, beaten_, comparison_, remark_, firstGuess_}, gap::small);
    if (line != nullptr) {
        lead->insertWidget(1, line);
    }
    body()->addLayout(lead);
    body()->addWidget(details_);
    body()->addLayout(buttons);
    body()->addWidget(daily_);
    // Below the buttons, which must not move when it arrives.
    body()->addLayout(makeColumn({progress_, solutionText_, watch_}, gap::small));
    details_->foldWith(asWidget(makeColumn({makeRule(), bestsTitle_, bests_}, gap::small)));
    hide();

    // Queued, so that the last move is painted before the bests are worked out.
    connect(&controller, &GameController::finished, this, &ResultCard::present,
            Qt::QueuedConnection);
    connect(&controller, &Position::sessionChanged, this, [this] {
        progress_->cancel();
        hide();
    });
    connect(&services.store, &GameStore::changed, this, [this] {
        if (!isHidden()) {
            showFigures();
        }
    });
    connect(daily_, &DailyProgress::nextChosen, this, &ResultCard::dailyRequested);
    connect(watch_, &Button::clicked, this, [this] { emit solutionRequested(solution_); });
}

void ResultCard::present() {
    if (!controller_.session().isOver()) {
        return;
    }
    details_->fold();
    const bool newBest = showFigures();
    solutionText_->hide();
    watch_->hide();
    show();
    if (const Outcome outcome = controller_.session().outcome(); outcome == Outcome::Abandoned) {
        findSolution();
    } else {
        services_.sounds.play(newBest                   ? Sound::Best
                              : outcome == Outcome::Won ? Sound::Win
                                                        : lossSound_);
    }
}

bool ResultCard::showFigures() {
    const Session& session = controller_.session();
    const GameInfo& info = session.info();
    const Summary summary = session.summary();
    const Scoreboard& scores = services_.store.scores(
        controller_.game(), {summary.settings, summary.analysed, summary.group});
    const Scoreboard::Row row = scores.rowIfLast(summary.id);
    const std::vector<Message> overall = beatenBests(
        info, services_.store.scores(controller_.game(), {summary.settings, summary.analysed}),
        summary.id);
    const std::vector<Message> inGroup = beatenBests(info, scores, summary.id);
    const bool newBest = !inGroup.empty();
    const bool won = summary.outcome == Outcome::Won;
    beaten_->setMessage(Message::joined(
        {Message::joined(overall.empty() ? inGroup : overall), session.settings().title(),
         overall.empty() ? services_.store.groupName(controller_.game(), summary.group)
                         : Message()}));
    beaten_->setVisible(newBest);
    title_->setMessage(
        Message::joined({isDnf(info, summary) ? Message("DNF") : titleOf(summary.outcome, newBest),
                         levelWords(info, summary.metrics)}));
    firstGuess_->setVisible(!summary.earned);
    title_->setTone(won ? Tone::Good : summary.outcome == Outcome::Lost ? Tone::Bad : Tone::Plain);
    remark_->setMessage(
        {won ? PHRASE("result", "Kept, but it sets no best and is not among your wins (%1).")
             : PHRASE("result", "Kept, but it sets no best (%1)."),
         markWords(summary)});
    remark_->setVisible(isScored(summary, info.metrics.front()) && !counts(summary));
    comparison_->present(services_.store, session);
    daily_->present(session.record());
    details_->present(controller_.game(), session, row);
    bestsTitle_->setMessage(summary.analysed
                                ? PHRASE("result", "Your bests on these settings, with analysis")
                                : PHRASE("result", "Your bests on these settings"));
    bests_->setEntries(bestEntries(info, scores));
    return newBest;
}

void ResultCard::findSolution() {
    const Coach* coach = controller_.game().coach();
    if (coach == nullptr) {
        return;
    }
    progress_->run(
        solving_, PHRASE("result", "Finding the solution…"),
        [coach, session = std::shared_ptr(controller_.session().clone()),
         cache = services_.folder.cache()](Budget& budget, const auto&) {
            return coach->solve(*session, {budget, cache});
        },
        [this](const Result<Solution>& solution) { showSolution(solution); });
}

void ResultCard::showSolution(const Result<Solution>& solution) {
    solutionText_->show();
    if (!solution || !solution->moves) {
        solutionText_->setMessage(solution ? PHRASE("result", "This puzzle has no solution.")
                                           : solution.error());
        return;
    }
    solution_ = *solution->moves;
    controller_.acceptHelp();
    // In short pieces, which lets the line wrap; the rest is there to watch.
    constexpr std::size_t piece = 8;
    constexpr std::size_t longest = 24;
    std::string text;
    for (std::size_t at = 0; at < std::min(solution_.size(), longest); at += piece) {
        const auto from = solution_.begin() + static_cast<std::ptrdiff_t>(at);
        const auto count = static_cast<std::ptrdiff_t>(std::min(piece, solution_.size() - at));
        text += controller_.game().joinMoves({from, from + count}) + ' ';
    }
    // In a game of chance, the engine's best try may still lose.
    const auto trial = controller_.game().load(retryOf(controller_.session().record())).value();
    const bool wins = playMoves(*trial, solution_) && trial->status(trial->lastFrame()).won;
    solutionText_->setMessage(Message::joined(
        {{wins ? COUNTED_PHRASE("result", "A solution in %n move(s): %1")
               : COUNTED_PHRASE("result", "The engine loses too, after %n move(s): %1"),
          solution_.size(), text + (solution_.size() > longest ? "…" : "")},
         solution->remark},
        "\n"));
    watch_->show();
}

} // namespace puzzlebox::ui
