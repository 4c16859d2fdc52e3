#pragma once

#include "core/library/backup/backups.h"
#include "core/library/progress.h"
#include "core/library/shelf.h"
#include "core/library/tables/packed_game.h"
#include "core/model/exercise_attempt.h"
#include "core/scores/daily.h"

#include <map>
#include <memory>
#include <set>

namespace puzzlebox {

struct GroupName {
    const Game* game = nullptr;
    int group = 1;
    std::string name;
};

/// Games that were deleted together.
struct Deletion {
    /// Days for which a deletion can be undone.
    static constexpr int daysKept = 30;

    Date date = 0;
    int count = 0;
};

/// What merging does with a game.
struct Placement {
    enum class Kind { Skip, Add, Revive, Continue, Fork };

    Kind kind = Kind::Skip;
    /// The id under which the game is stored.
    std::string id;
};

/// Whether a merge brings back a game that was deleted here.
enum class DeletedGames { Return, StayDeleted };

/// Every game that a player has started or finished, in one SQLite file. Several processes may
/// have it open; each thread needs a Library of its own.
class Library {
public:
    /// Creates the file, or migrates an older one after a backup. `patience` is how long a write
    /// waits for another program's.
    static Result<std::unique_ptr<Library>>
    open(const QString& path, Catalog catalog,
         std::chrono::milliseconds patience = std::chrono::minutes(2));

    Catalog catalog() const { return catalog_; }
    const QString& path() const { return database_.path(); }

    Backups backups() const { return Backups(path()); }

    /// Stores whatever of the session is not stored yet, so a save that failed is made good by the
    /// next. If the game was meanwhile played on elsewhere, that form is kept as a fork.
    Result<> save(const Session& session);
    /// Copies the write-ahead log into the library's file, and syncs both. It blocks no writer.
    Result<> checkpoint() { return database_.run("PRAGMA wal_checkpoint(PASSIVE)"); }
    /// Quick after a checkpoint. A log that is damaged later can then undo nothing.
    Result<> emptyLog();
    Result<> backUp(Backup::Kind kind) { return backups().make(database_, kind); }
    Result<std::unique_ptr<Session>> load(std::string_view id);

    /// All or none. More than one game is deleted only after a backup.
    Result<> remove(const std::vector<std::string>& ids);
    /// Its count is 0 if there is none to undo.
    Result<Deletion> lastDeletion();
    Result<> undo(const Deletion& deletion);
    /// Keeps an unreadable game out of every list, until it can be read or a whole copy arrives.
    Result<> quarantine(std::string_view id);
    /// Checks the whole file. Once a day, it also makes a backup and then lets old deletions go.
    Result<> upkeep(const QDateTime& now = QDateTime::currentDateTime());

    /// Oldest first, abandoned ones included, and also won ones that can be played on.
    Result<std::vector<Summary>> finished(const Game& game) { return list(game, true); }
    /// The last one played comes last.
    Result<std::vector<Summary>> unfinished(const Game& game) { return list(game, false); }

    Result<DailyLog> dailies();
    /// Every attempt at a level or a drill, oldest first.
    Result<std::vector<ExerciseAttempt>> exercises();
    /// How many games of their own the player last played on each local day since `first`.
    Result<std::map<QDate, int>> gamesByDay(QDate first);
    /// Whether any game but an exercise has been finished.
    Result<bool> hasResults();

    /// By Session::puzzleHash, oldest first.
    Result<std::vector<Summary>> gamesOfPuzzle(const Game& game, std::int64_t hash,
                                               bool withDeleted);
    /// Its solution or a replay has been shown.
    Result<> noteRevealed(std::int64_t hash);
    Result<bool> isRevealed(std::int64_t hash);
    /// See Record::laterAttempt.
    Result<bool> isLaterAttempt(const Record& record);

    /// Changes whenever another connection has written to the file.
    Result<std::int64_t> revision();

    /// Only the groups that the player has named.
    Result<std::map<int, std::string>> groupNames(const Game& game);
    Result<> nameGroup(const Game& game, int group, std::string_view name);

    Shelf shelf() { return {database_, catalog_}; }

    /// Lets several reads see one state of the library, whoever else writes.
    Result<> readTogether(const std::function<Result<>()>& work) { return database_.read(work); }
    Result<Placement> placementOf(const PackedGame& game);
    /// Adds the games, names and shelf items that it lacks, all or none, and returns how many games
    /// they were.
    Result<int> merge(std::span<const PackedGame> games, std::span<const GroupName> names,
                      Budget& budget, std::span<const ShelfItem> made = {});
    /// The same for games that are handed over one at a time, in order.
    Result<int> merge(std::size_t count,
                      const std::function<Result<PackedGame>(std::size_t)>& gameAt,
                      std::span<const GroupName> names, Budget& budget,
                      std::span<const ShelfItem> made = {});

private:
    explicit Library(Catalog catalog) : catalog_(catalog) {}

    /// Commits only when the disk has the change.
    Result<> writeDurably(const std::function<Result<>()>& work);
    Result<Record> fetch(std::string_view id);
    Result<std::vector<Summary>> list(const Game& game, bool finished);
    Result<std::vector<Summary>> summaries(const Game& game, const QString& condition,
                                           const QVariantList& values);
    Result<> store(const PackedGame& game, const std::string& id);
    Result<> keepOtherForm(const Record& record);
    /// For games that were stored by an earlier release.
    Result<> indexOldGames();
    void rebuildSummary(const Game& game, Summary& summary);
    Result<> readmitReadable();

    Catalog catalog_;
    Database database_;
};

} // namespace puzzlebox
