#include "ui/play/help/help_page.h"
#include "ui/shell/shell.h"
#include "ui/train/exercise_page.h"
#include "ui/train/train_page.h"
// The pages on which a game is learned.

namespace puzzlebox::ui {

void Shell::showTrain(const GameUi* entry) {
    if (train_ == nullptr) {
        train_ = new TrainPage(games_, services_);
    }
    if (entry != nullptr && entry->game.teacher() != nullptr) {
        train_->select(*entry);
    }
    show(train_, "train");
}

void Shell::showExercise(const Game& game) {
    const GameUi* entry = lastGame_ = entryOf(game.info().id);
    GameController& controller = *services_.launcher.exercise(game);
    ExercisePage*& page = exercisePages_[entry];
    if (page == nullptr) {
        page = new ExercisePage(*entry, services_, controller);
        connect(page, &ExercisePage::trainRequested, this, [this, entry] { showTrain(entry); });
        connect(page, &ExercisePage::gameRequested, this, [this, entry] { showGame(*entry); });
        connect(page, &ExercisePage::helpRequested, this, [this, entry] { showHelp(*entry); });
        connect(page, &ExercisePage::replayRequested, this, &Shell::showReplay);
    }
    if (!show(page, "train")) {
        controller.setPaused(true);
    }
}

void Shell::showHelp(const GameUi& entry) {
    auto* page = new HelpPage(entry, services_);
    connect(page, &HelpPage::backRequested, this,
            [this, before = Place{&currentPage(), stop_}] { goBack(before); });
    connect(page, &HelpPage::levelsRequested, this, [this, &entry] { showTrain(&entry); });
    help_ = page;
    if (!show(page, stop_)) {
        delete page;
    }
}

} // namespace puzzlebox::ui
