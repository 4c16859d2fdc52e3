#pragma once

#include "core/services/job.h"
#include "core/services/storage/finished_games.h"
#include "core/services/storage/recovery.h"
#include "core/services/storage/save_queue.h"

#include <QObject>
#include <QTimer>

namespace puzzlebox {

/// The library as the window uses it: it announces changes, keeps the lists in memory, and holds
/// on to a game that could not be saved until it can. Lists include such games.
class GameStore : public QObject {
    Q_OBJECT

public:
    GameStore(const QString& path, Catalog catalog);
    ~GameStore() override;

    enum class Access { Read, Write };
    /// The file for work on a connection of its own, which is not moved while this is held. For
    /// reading, it is a copy while the library cannot be opened.
    std::shared_ptr<const QString> lendPath(Access access);
    Catalog catalog() const { return catalog_; }
    Backups backups() const { return Backups(recovery_.path()); }
    /// Why games are not being saved; empty while they are.
    const Message& saveError() const { return saveError_; }

    void save(const Session& session);
    /// A friend's game, which may have been opened before.
    void saveIfNew(const Session& session);
    /// Stores as the player's own a solve that may have been kept as a friend's.
    void claim(const Session& own, const std::string& friendsId);
    /// Tries once more to save, without waiting, and returns the games that are still unsaved.
    const SaveQueue& unsaved();
    Result<std::unique_ptr<Session>> load(const std::string& id);
    /// For an unfinished game that cannot be taken up.
    void quarantine(const std::string& id, const Message& cause);

    /// Several games go in the background, since a backup comes first. A failure is remarked on.
    void remove(const std::vector<std::string>& ids);
    Deletion lastDeletion() { return valueOf(recovery_.reader().lastDeletion()); }
    void undoDeletion();

    /// Every game of the session's puzzle but itself, oldest first. A drill can be the very puzzle
    /// of its game, so exercises and games are kept apart.
    std::vector<Summary> otherGamesOf(const Session& session, bool withDeleted = false);
    bool isRevealed(std::int64_t puzzleHash);
    void noteRevealed(std::int64_t puzzleHash);

    /// Whether every game's results are in memory. If not, another thread reads them, and
    /// `listsRead` or `changed` follows.
    bool readAhead();
    /// Oldest first. These lists leave levels and drills to `exercises`.
    const std::vector<Summary>& finished(const Game& game) { return finishedOf(game).all(); }
    std::vector<Summary> finished(const Game& game, const Selection& selection);
    const Scoreboard& scores(const Game& game, const Selection& selection) {
        return finishedOf(game).scores(selection);
    }
    std::vector<Summary> unfinished(const Game& game);
    DailyLog dailies();
    std::vector<ExerciseAttempt> exercises();
    std::map<QDate, int> gamesByDay(QDate first) {
        return valueOf(recovery_.reader().gamesByDay(first));
    }
    /// A win that may be played on is one.
    bool hasResults();

    Message groupName(const Game& game, int group);
    Result<> nameGroup(const Game& game, int group, const QString& name);

    /// The puzzles that the player has made, the latest first.
    std::vector<ShelfItem> shelf() { return valueOf(recovery_.reader().shelf().items()); }
    Result<> shelve(const ShelfItem& item);
    Result<> unshelve(const std::string& id);

    /// Takes in what another connection has written, if anything.
    void refresh();
    /// The player has been through the recovery, or wants none.
    void endRecovery();

signals:
    /// A game finished, games were deleted, imported or renamed, or a new day has begun.
    void changed();
    void removed(const std::vector<std::string>& ids);
    void deletionUndone();
    void listsRead();
    /// Another connection has written, before `changed`.
    void reloaded();
    /// The save error or the recovery state has changed.
    void saveStateChanged();
    /// The library has been set aside, and an empty one has taken its place.
    void damageFound();
    /// Something went wrong that does not stop games from being saved.
    void remarked(const puzzlebox::Message& remark);

private:
    using StoredLists = std::map<const Game*, Result<std::vector<Summary>>>;

    /// What was read, or else nothing, once the failure is noted.
    template <class Value>
    Value valueOf(Result<Value> read) {
        if (!read) {
            noteFailure(read.error());
            return {};
        }
        return std::move(*read);
    }

    Result<> write(const std::function<Result<>(Library&)>& work);
    /// On a connection of its own. `done` runs on the window's thread, and only after a success.
    void writeInBackground(const std::function<Result<>(Library&)>& work, const Phrase& failed,
                           const std::function<void()>& done);
    void noteFailure(const Message& cause);
    void remark(const Phrase& what, const Message& cause);
    void setSaveError(const Message& cause);
    void tick();
    Result<> catchUp();
    void forget(const std::vector<std::string>& ids);
    void keepFinished(const Game& game, std::vector<Summary> stored);
    FinishedGames& finishedOf(const Game& game);
    void checkpoint();
    void mergeReplaced(const QString& copy, bool awaitedRecovery);
    void reread();

    Catalog catalog_;
    SaveQueue queue_;
    Message saveError_;
    bool damaged_ = false;
    std::int64_t revision_ = 0;
    QDate keptUpOn_;
    std::vector<std::weak_ptr<const QString>> loans_;
    std::map<std::string_view, FinishedGames> finished_;
    Job<StoredLists> readingAhead_;
    /// Puzzles that were revealed while the library could not be written.
    std::set<std::int64_t> revealed_;
    /// A finished game may be in the write-ahead log alone.
    bool needsCheckpoint_ = false;
    int saveCount_ = 0;
    QTimer ticker_;
    /// Last, so that its background work ends before anything else goes.
    Recovery recovery_;
};

} // namespace puzzlebox
