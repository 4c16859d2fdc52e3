#pragma once

#include "ui/board/game_ui.h"

#include <QDate>

class QStackedWidget;

namespace puzzlebox::ui {

class Banners;
class GamePage;
class HistoryPage;
class Rail;
class ReplayPage;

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
    GamePage* showGame(const GameUi& entry);
    HistoryPage* showHistory();
    ReplayPage* showReplay(const std::string& id);
    /// Starts the puzzle in a file, shows the game in it, or imports the games in it. `game` is for
    /// a puzzle that does not name its own.
    void openFile(const QString& path, const GameUi* game = nullptr);

    /// The same for a share code, or a puzzle, given as text.
    void openText(const QString& text);

signals:
    void immersionChanged(bool immersed);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerActions();
    void offerOpeningActions();
    bool show(Page* page, const QString& stop);
    void showHome();
    void showCalendar();
    void showYourGames();
    void showSettings();
    /// Of the same settings and group, or else of the game's latest.
    void showHistoryOf(const Game& game, const Session& session, int group);
    ReplayPage* showSession(std::unique_ptr<Session> session);
    GamePage* makeGamePage(const GameUi& entry);
    void play(const GameUi& entry, const std::function<Result<>(GameController&)>& start);

    void resume(const GameUi& entry, const std::string& id);
    void playDaily(const GameUi& entry, QDate day);
    void open(const Record& record);
    void openFriendsGame(const GameUi& entry, const Record& record);
    void tryShared(const GameUi& entry, const Record& record, const std::function<void()>& started);
    /// Marks an unfinished daily attempt as assisted, once another game of its puzzle is watched.
    void spoilDaily(const GameUi& entry, const Record& watched);
    Result<> paste(const QString& text);
    /// Of the page that is shown; null for one that has none.
    const Game* currentGame() const;

    UiCatalog games_;
    Services& services_;
    Rail* rail_;
    Banners* banners_;
    QStackedWidget* pages_;
    /// The one that was last played or replayed.
    const GameUi* lastGame_;
    QString stop_;
    /// The page and the stop that Back leads to.
    std::pair<Page*, QString> beforeReplay_;
    Page* home_ = nullptr;
    Page* calendar_ = nullptr;
    Page* yourGames_ = nullptr;
    Page* settings_ = nullptr;
    HistoryPage* history_ = nullptr;
    std::map<const GameUi*, GamePage*> gamePages_;
};

} // namespace puzzlebox::ui
