#include "ui/play/generation_card.h"

#include <QPointer>

namespace puzzlebox::ui {

GenerationCard::GenerationCard(const GameUi& entry, GameController& controller, QWidget* page)
    : Card(gap::medium, page), entry_(entry), controller_(controller), progress_(new ProgressRow) {
    setObjectName("generation");
    setFixedWidth(sidePanelWidth);
    body()->addWidget(progress_);
    hide();
    connect(progress_, &ProgressRow::appeared, this, [this, page] {
        adjustSize();
        move(page->rect().center() - rect().center());
        raise();
        show();
    });
    connect(progress_, &ProgressRow::cancelled, this, &GenerationCard::cancel);
    // The player has turned to another puzzle meanwhile.
    connect(&controller, &Position::sessionChanged, this, &GenerationCard::cancel);
}

void GenerationCard::start(const Settings& settings, const Seed& seed, QObject* asker,
                           const std::function<void(const Result<>&)>& done) {
    start([game = &entry_.game, settings,
           seed](Budget& budget) { return game->generate(settings, seed, budget); },
          asker, done);
}

void GenerationCard::start(const Maker& make, QObject* asker,
                           const std::function<void(const Result<>&)>& done) {
    const auto begin = [this, waiting = QPointer(asker), done](const Result<Record>& made) {
        cancel();
        const Result<> started = made ? controller_.start(*made) : std::unexpected(made.error());
        if (waiting) {
            done(started);
        }
    };
    if (Budget budget; !entry_.generatesSlowly) {
        begin(make(budget));
        return;
    }
    progress_->run(
        job_, entry_.generating, [make](Budget& budget, const auto&) { return make(budget); },
        begin);
    emit busyChanged(true);
}

void GenerationCard::cancel() {
    progress_->cancel();
    hide();
    emit busyChanged(false);
}

} // namespace puzzlebox::ui
