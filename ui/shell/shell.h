#pragma once

#include "core/services/input_classifier.h"
#include "ui/board/game_ui.h"

#include <QDate>
#include <QPointer>

class QStackedWidget;

namespace puzzlebox::ui {

class Banners;
class ExercisePage;
class GamePage;
class HistoryPage;
class Rail;
class ReplayPage;
class TrainPage;

/// The rail and the pages, each made when it is first shown. It is a page itself, so that the keys
/// which the current one leaves unused lead to the others.
class Shell : public Page {
    Q_OBJECT

public:
    Shell(UiCatalog games, Services& services);

    /// Every command of the window, for Services.
    static std::vector<CommandGroup> commandGroups(UiCatalog games);

    Page& currentPage() const;
    /// Null for an id that is no game's.
    const GameUi* entryOf(std::string_view game) const;
    /// Each returns null if the current page refuses to be left.
    Page* showGame(const GameUi& entry);
    HistoryPage* showHistory();
    ReplayPage* showReplay(const std::string& id);
    /// Starts the puzzle in a file, shows the game in it, or imports the games in it. `game` is for
    /// a puzzle that does not name its own.
    void openFile(const QString& path, const GameUi* game = nullptr);

    /// The same for a share code, or a puzzle, given as text.
    void openText(const QString& text, const GameUi* game = nullptr);

signals:
    void immersionChanged(bool immersed);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// Watches for keys, so that the actions are up to date when Qt looks for a shortcut.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where Back leads.
    struct Place {
        QPointer<Page> page;
        QString stop;
    };

    void offerActions();
    void offerOpeningActions();
    bool show(Page* page, const QString& stop);
    void showHome();
    void showCalendar();
    void showYourGames();
    void showSettings();
    /// With a game's levels, or else as it was left.
    void showTrain(const GameUi* entry = nullptr);
    void showExercise(const Game& game);
    void showHelp(const GameUi& entry);
    void goBack(const Place& place);
    /// Of the same settings and group, or else of the game's latest.
    void showHistoryOf(const Game& game, const Session& session, int group);
    /// Shows `ids[index]` at a phase, with a way on to the next.
    void showPhaseOf(const std::vector<std::string>& ids, std::size_t index,
                     const std::string& phase);
    ReplayPage* showSession(std::unique_ptr<Session> session);
    /// Its own page once it has a puzzle, and until then one to wait on.
    Page* showPageOf(const GameUi& entry);
    GamePage* makeGamePage(const GameUi& entry, GameController& controller);
    void dropGamePage(const Game& game);
    void playDaily(const GameUi& entry, QDate day);

    /// For the game that is shown, unless another is named.
    InputClassifier classifier(const GameUi* game = nullptr) const;
    void open(const Input& input);
    void openOrExplain(const Result<Input>& input);
    void openMoves(const MovesInput& input);
    void openLink(const LinkInput& link);
    void openFriendsGame(const GameUi& entry, const Record& record);

    UiCatalog games_;
    Services& services_;
    Rail* rail_;
    Banners* banners_;
    QStackedWidget* pages_;
    /// The one that was last played or replayed.
    const GameUi* lastGame_;
    QString stop_;
    Place beforeReplay_;
    /// Both are deleted when they are left.
    QPointer<Page> replay_;
    QPointer<Page> help_;
    Page* home_ = nullptr;
    Page* calendar_ = nullptr;
    Page* yourGames_ = nullptr;
    Page* settings_ = nullptr;
    HistoryPage* history_ = nullptr;
    TrainPage* train_ = nullptr;

    std::map<const GameUi*, ExercisePage*> exercisePages_;
    std::map<const GameUi*, GamePage*> gamePages_;
    std::map<const GameUi*, Page*> waitingPages_;
};

} // namespace puzzlebox::ui
