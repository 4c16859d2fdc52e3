#include "core/services/storage/game_store.h"

#include "core/library/backup/restore.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <Qt>

#include <algorithm>

namespace puzzlebox {
namespace {

constexpr std::chrono::milliseconds lookInterval(2000);
constexpr std::chrono::milliseconds retryInterval(500);
constexpr Phrase notDeleted = PHRASE("store", "Nothing was deleted. %1");

} // namespace

GameStore::GameStore(const QString& path, Catalog catalog)
    : catalog_(catalog), recovery_(path, catalog) {
    if (const Result<Library*> writer = recovery_.writer(); !writer) {
        setSaveError(writer.error());
    }
    revision_ = valueOf(recovery_.reader().revision());

    // What it has read so far may be out of date.
    connect(this, &GameStore::changed, this, [this] { readingAhead_.cancel(); });
    connect(&ticker_, &QTimer::timeout, this, &GameStore::tick);
    ticker_.start(lookInterval);
}

GameStore::~GameStore() {
    blockSignals(true);
    unsaved();
}

std::shared_ptr<const QString> GameStore::lendPath(Access access) {
    auto path = std::make_shared<const QString>(access == Access::Read ? recovery_.reader().path()
                                                                       : recovery_.path());
    loans_.push_back(path);
    return path;
}

void GameStore::setSaveError(const Message& cause) {
    const Message saveError =
        cause.isEmpty() ? Message()
                        : Message(PHRASE("store", "Games are not being saved. %1"), cause);
    if (std::exchange(saveError_, saveError) != saveError) {
        emit saveStateChanged();
    }
}

void GameStore::noteFailure(const Message& cause) {
    // Dealt with at the next tick, when no list is in use.
    damaged_ |= cause.phrase() == damagedLibraryPhrase && recovery_.isConnected();
    if (saveError_.isEmpty() && ticker_.intervalAsDuration() > retryInterval) {
        ticker_.start(retryInterval);
    }
    // Another program's write usually ends before then.
    if (!damaged_ && cause.phrase() != busyLibraryPhrase && recovery_.isConnected()) {
        setSaveError(cause);
    }
}

void GameStore::remark(const Phrase& what, const Message& cause) {
    if (cause.phrase() == damagedLibraryPhrase) {
        noteFailure(cause);
    } else {
        emit remarked({what, cause});
    }
}

Result<> GameStore::write(const std::function<Result<>(Library&)>& work) {
    TRY(recovery_.wasReplaced() ? catchUp() : Result<>());
    TRY_LET(library, recovery_.writer());
    return work(*library);
}

void GameStore::writeInBackground(const std::function<Result<>(Library&)>& work,
                                  const Phrase& failed, const std::function<void()>& done) {
    recovery_.runInBackground(work, [this, failed, done](const Result<>& written) {
        QMetaObject::invokeMethod(
            this,
            [this, written, failed, done] { written ? done() : remark(failed, written.error()); },
            Qt::QueuedConnection);
    });
}

void GameStore::tick() {
    if (damaged_ || !saveError_.isEmpty() || !queue_.isEmpty() || recovery_.wasReplaced()) {
        QElapsedTimer attempt;
        attempt.start();
        const Result<> caughtUp = catchUp();
        if (!caughtUp) {
            noteFailure(caughtUp.error());
            // An attempt may be as slow as a whole backup, and must not take over the window.
            ticker_.start(
                std::max(retryInterval, std::chrono::milliseconds(20 * attempt.elapsed())));
        }
        setSaveError(caughtUp ? Message() : caughtUp.error());
        return;
    }
    ticker_.setInterval(lookInterval);
    refresh();
    checkpoint();
    if (const QDate last = std::exchange(keptUpOn_, QDate::currentDate()); last != keptUpOn_) {
        writeInBackground([](Library& library) { return library.upkeep(); },
                          PHRASE("store", "Today's backup could not be made. %1"),
                          [this] { refresh(); });
        if (last.isValid()) {
            emit changed();
        }
    }
}

Result<> GameStore::catchUp() {
    if (damaged_ || !recovery_.isConnected() || recovery_.wasReplaced()) {
        std::erase_if(loans_,
                      [](const std::weak_ptr<const QString>& loan) { return loan.expired(); });
        if (!loans_.empty()) {
            return failure(busyLibraryPhrase, QDir::toNativeSeparators(recovery_.path()));
        }
        const bool awaited = backups().awaitsRecovery();
        TRY(recovery_.reconnect(std::exchange(damaged_, false)));
        // Later, since a save may have led here.
        QMetaObject::invokeMethod(this, &GameStore::reread, Qt::QueuedConnection);
        if (const QString copy = recovery_.takeCopyToMerge(); !copy.isEmpty()) {
            mergeReplaced(copy, awaited);
        } else if (!awaited && backups().awaitsRecovery()) {
            emit saveStateChanged();
            emit damageFound();
        }
    }
    for (; !revealed_.empty(); revealed_.erase(revealed_.begin())) {
        TRY(recovery_.reader().noteRevealed(*revealed_.begin()));
    }
    // The lists have had these games all along.
    return queue_.saveTo(recovery_.reader());
}

void GameStore::mergeReplaced(const QString& copy, bool awaitedRecovery) {
    writeInBackground(
        [copy](Library& library) -> Result<> {
            Budget budget;
            TRY(restoreFrom(library, copy, budget, DeletedGames::StayDeleted));
            return {};
        },
        PHRASE(
            "store",
            "Another program replaced your library. The games from before are in a backup, in Settings. %1"),
        [this, awaitedRecovery] {
            if (!awaitedRecovery) {
                endRecovery();
            }
            refresh();
            emit remarked(PHRASE(
                "store",
                "Another program replaced or removed your library. It was opened again, and your games were merged into it."));
        });
}

void GameStore::checkpoint() {
    if (!std::exchange(needsCheckpoint_, false)) {
        return;
    }
    recovery_.runInBackground(
        &Library::checkpoint, [this, saves = saveCount_](const Result<>& copied) {
            // On our own connection, or it would look like another program's write.
            const auto emptyLog = [this, saves, done = copied.has_value()] {
                needsCheckpoint_ |= !done || saves != saveCount_ || !write(&Library::emptyLog);
            };
            QMetaObject::invokeMethod(this, emptyLog, Qt::QueuedConnection);
        });
}

const SaveQueue& GameStore::unsaved() {
    if (!queue_.isEmpty()) {
        const Result<> caughtUp = catchUp();
        setSaveError(caughtUp ? Message() : caughtUp.error());
    }
    return queue_;
}

void GameStore::save(const Session& session) {
    ++saveCount_;
    // Behind a queue, the timer tries; a move never waits twice for a library that is stuck.
    if (!queue_.isEmpty()) {
        queue_.hold(session);
    } else if (const Result<> saved =
                   write([&](Library& library) { return library.save(session); });
               !saved) {
        queue_.hold(session);
        noteFailure(saved.error());
    }
    if (session.outcome() != Outcome::Playing) {
        Summary game = session.summary();
        game.date = session.record().finished.value_or(currentDate());
        if (const auto listed = finished_.find(session.info().id);
            listed != finished_.end() && !isExercise(game.origin)) {
            listed->second.add(game);
        }
        needsCheckpoint_ = true;
        if (session.isOver()) {
            checkpoint();
        }
        emit changed();
    } else if (session.hasMoves() && session.status(session.lastFrame() - 1).won) {
        // The winning move was undone.
        reread();
    }
}

void GameStore::saveIfNew(const Session& session) {
    if (!load(session.record().id)) {
        save(session);
    }
}

void GameStore::claim(const Session& own, const std::string& friendsId) {
    save(own);
    if (load(friendsId)) {
        remove({friendsId});
    }
}

Result<std::unique_ptr<Session>> GameStore::load(const std::string& id) {
    if (std::unique_ptr<Session> held = queue_.copyOf(id)) {
        return held;
    }
    auto loaded = recovery_.reader().load(id);
    if (!loaded && loaded.error().phrase() == damagedLibraryPhrase) {
        noteFailure(loaded.error());
    }
    return loaded;
}

void GameStore::quarantine(const std::string& id, const Message& cause) {
    if (!damaged_ && write([&](Library& library) { return library.quarantine(id); })) {
        emit remarked(
            {PHRASE(
                 "store",
                 "An unfinished game cannot be read, and was set aside. A backup in Settings may have it. %1"),
             cause});
        emit changed();
    }
}

void GameStore::remove(const std::vector<std::string>& ids) {
    const auto work = [ids](Library& library) { return library.remove(ids); };
    // Only a game that is in the library can be brought back.
    if (const Result<> saved = queue_.isEmpty() ? Result<>() : catchUp(); !saved) {
        remark(notDeleted, saved.error());
    } else if (ids.size() > 1 && recovery_.isConnected()) {
        writeInBackground(work, notDeleted, [this, ids] { forget(ids); });
    } else if (const Result<> done = write(work); !done) {
        remark(notDeleted, done.error());
    } else {
        forget(ids);
    }
}

void GameStore::forget(const std::vector<std::string>& ids) {
    for (auto& [game, results] : finished_) {
        results.remove(ids);
    }
    emit removed(ids);
    emit changed();
}

void GameStore::undoDeletion() {
    const Deletion last = lastDeletion();
    if (const Result<> undone = write([&](Library& library) { return library.undo(last); });
        !undone) {
        remark(PHRASE("store", "The deletion could not be undone. %1"), undone.error());
        return;
    }
    emit deletionUndone();
    reread();
}

bool GameStore::isRevealed(std::int64_t puzzleHash) {
    return revealed_.contains(puzzleHash) || valueOf(recovery_.reader().isRevealed(puzzleHash));
}

void GameStore::noteRevealed(std::int64_t puzzleHash) {
    if (!write([&](Library& library) { return library.noteRevealed(puzzleHash); })) {
        revealed_.insert(puzzleHash);
    }
}

Message GameStore::groupName(const Game& game, int group) {
    const std::map<int, std::string> names = valueOf(recovery_.reader().groupNames(game));
    return names.contains(group) ? Message(names.at(group))
                                 : Message(PHRASE("store", "Group %1"), group);
}

Result<> GameStore::nameGroup(const Game& game, int group, const QString& name) {
    TRY(write([&](Library& library) {
        return library.nameGroup(game, group, toUtf8(name.simplified()));
    }));
    emit changed();
    return {};
}

Result<> GameStore::shelve(const ShelfItem& item) {
    needsCheckpoint_ = true;
    return write([&](Library& library) { return library.shelf().put(item); });
}

Result<> GameStore::unshelve(const std::string& id) {
    return write([&](Library& library) { return library.shelf().remove(id); });
}

void GameStore::refresh() {
    if (!recovery_.wasReplaced() &&
        recovery_.reader().revision().value_or(revision_) != revision_) {
        reread();
    }
}

void GameStore::reread() {
    revision_ = recovery_.reader().revision().value_or(revision_);
    finished_.clear();
    emit reloaded();
    emit changed();
}

void GameStore::endRecovery() {
    backups().endRecovery();
    emit saveStateChanged();
}

} // namespace puzzlebox
