#pragma once

#include "core/scores/scoreboard.h"
#include "core/services/recovery.h"
#include "core/services/save_queue.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace puzzlebox {

/// Which of a game's results to look at. An empty field takes all.
struct Selection {
    std::optional<std::string> settings;
    std::optional<bool> analysed;
    std::optional<int> group;

    bool takes(const Summary& game) const {
        return (!settings || *settings == game.settings) &&
               (!analysed || *analysed == game.analysed) && (!group || *group == game.group);
    }
};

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
    Backups backups() const { return Backups(path_); }
    /// Why games are not being saved; empty while they are.
    const Message& trouble() const { return trouble_; }

    void save(const Session& session);
    /// A last try before quitting, which waits for another program to finish writing.
    const Backlog& unsaved();
    Result<std::unique_ptr<Session>> load(const std::string& id);
    /// For an unfinished game that cannot be taken up.
    void setAside(const std::string& id, const Message& cause);

    /// Several games go in the background, since a backup comes first. A failure is remarked on.
    void remove(const std::vector<std::string>& ids);
    Deletion lastDeletion() { return valueOf(link_.reader().lastDeletion()); }
    void undoDeletion();

    bool hasPlayed(const Record& record) {
        return !backlog_.idsWithPuzzleOf(record).empty() ||
               valueOf(link_.reader().hasPlayed(record));
    }
    /// It reads through the whole library.
    std::set<std::string> idsWithPuzzleOf(const Record& record);

    /// Oldest first.
    const std::vector<Summary>& finished(const Game& game);
    std::vector<Summary> finished(const Game& game, const Selection& selection);
    std::vector<Summary> unfinished(const Game& game);
    DailyLog dailies();

    Message groupName(const Game& game, int group);
    Result<> nameGroup(const Game& game, int group, const QString& name);

    /// Takes in what another connection has written, if anything.
    void refresh();
    /// The player has been through the recovery, or wants none.
    void endRecovery();

signals:
    /// A game finished, games were deleted, imported or renamed, or a new day has begun.
    void changed();
    void removed(const std::vector<std::string>& ids);
    void deletionUndone();
    /// Another connection has written, before `changed`.
    void reloaded();
    /// Or whether the backups await a recovery.
    void troubleChanged();
    /// The library has been set aside, and an empty one has taken its place.
    void damageFound();
    /// Something went wrong that does not stop games from being saved.
    void remarked(const puzzlebox::Message& remark);

private:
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
    void setTrouble(const Message& cause);
    void tick();
    Result<> catchUp();
    void forget(const std::vector<std::string>& ids);
    void reread();

    QString path_;
    Catalog catalog_;
    LibraryLink link_;
    Backlog backlog_;
    Message trouble_;
    bool damaged_ = false;
    std::int64_t revision_ = 0;
    QDate keptUpOn_;
    std::vector<std::weak_ptr<const QString>> loans_;
    std::map<std::string_view, std::vector<Summary>> finished_;
    QTimer ticker_;
    /// Last, so that its work ends before anything else goes.
    QThreadPool worker_;
};

} // namespace puzzlebox
