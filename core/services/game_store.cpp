#include "core/services/game_store.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <Qt>

#include <algorithm>
#include <set>

namespace puzzlebox {
namespace {

constexpr std::chrono::milliseconds lookInterval(2000);
constexpr std::chrono::milliseconds retryInterval(500);
constexpr Phrase notDeleted = PHRASE("store", "Nothing was deleted. %1");

} // namespace

GameStore::GameStore(const QString& path, Catalog catalog)
    : path_(path), catalog_(catalog), link_(path, catalog) {
    if (const Result<Library*> writer = link_.writer(); !writer) {
        setTrouble(writer.error());
    }
    revision_ = valueOf(link_.reader().revision());
    worker_.setMaxThreadCount(1);
    connect(&ticker_, &QTimer::timeout, this, &GameStore::tick);
    ticker_.start(lookInterval);
}

GameStore::~GameStore() {
    blockSignals(true);
    unsaved();
}

std::shared_ptr<const QString> GameStore::lendPath(Access access) {
    auto path =
        std::make_shared<const QString>(access == Access::Read ? link_.reader().path() : path_);
    loans_.push_back(path);
    return path;
}

void GameStore::setTrouble(const Message& cause) {
    const Message trouble = cause.isEmpty()
                                ? Message()
                                : Message(PHRASE("store", "Games are not being saved. %1"), cause);
    if (std::exchange(trouble_, trouble) != trouble) {
        emit troubleChanged();
    }
}

void GameStore::noteFailure(const Message& cause) {
    // Dealt with at the next tick, when no list is in use.
    damaged_ |= cause.phrase() == damagedLibraryPhrase && link_.isConnected();
    if (trouble_.isEmpty() && ticker_.intervalAsDuration() > retryInterval) {
        ticker_.start(retryInterval);
    }
    // Another program's write usually ends before then.
    if (!damaged_ && cause.phrase() != busyLibraryPhrase && link_.isConnected()) {
        setTrouble(cause);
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
    TRY_LET(library, link_.writer());
    return work(*library);
}

void GameStore::writeInBackground(const std::function<Result<>(Library&)>& work,
                                  const Phrase& failed, const std::function<void()>& done) {
    worker_.start([this, work, failed, done] {
        const auto library = Library::open(path_, catalog_);
        const Result<> written = library ? work(**library) : std::unexpected(library.error());
        QMetaObject::invokeMethod(
            this,
            [this, written, failed, done] { written ? done() : remark(failed, written.error()); },
            Qt::QueuedConnection);
    });
}

void GameStore::tick() {
    if (damaged_ || !trouble_.isEmpty() || !backlog_.isEmpty()) {
        QElapsedTimer attempt;
        attempt.start();
        const Result<> caughtUp = catchUp();
        if (!caughtUp) {
            noteFailure(caughtUp.error());
            // An attempt may be as slow as a whole backup, and must not take over the window.
            ticker_.start(
                std::max(retryInterval, std::chrono::milliseconds(20 * attempt.elapsed())));
        }
        setTrouble(caughtUp ? Message() : caughtUp.error());
        return;
    }
    ticker_.setInterval(lookInterval);
    refresh();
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
    if (damaged_ || !link_.isConnected()) {
        std::erase_if(loans_,
                      [](const std::weak_ptr<const QString>& loan) { return loan.expired(); });
        if (!loans_.empty()) {
            return failure(busyLibraryPhrase, QDir::toNativeSeparators(path_));
        }
        const bool awaited = backups().awaitsRecovery();
        worker_.waitForDone();
        TRY(std::exchange(damaged_, false) ? link_.replaceDamaged() : link_.connect());
        reread();
        if (!awaited && backups().awaitsRecovery()) {
            emit troubleChanged();
            emit damageFound();
        }
    }
    // The lists have had these games all along.
    return backlog_.saveTo(link_.reader());
}

const Backlog& GameStore::unsaved() {
    if (!backlog_.isEmpty()) {
        const QDeadlineTimer deadline(std::chrono::seconds(30));
        Result<> caughtUp;
        do {
            caughtUp = catchUp();
        } while (!caughtUp && caughtUp.error().phrase() == busyLibraryPhrase &&
                 !deadline.hasExpired());
        setTrouble(caughtUp ? Message() : caughtUp.error());
    }
    return backlog_;
}

void GameStore::save(const Session& session) {
    // Behind a backlog, the timer tries; a move never waits twice for a library that is stuck.
    if (!backlog_.isEmpty()) {
        backlog_.hold(session);
    } else if (const Result<> saved =
                   write([&](Library& library) { return library.save(session); });
               !saved) {
        backlog_.hold(session);
        noteFailure(saved.error());
    }
    if (session.record().finished) {
        if (const auto listed = finished_.find(session.info().id); listed != finished_.end()) {
            listed->second.push_back(session.summary());
        }
        emit changed();
    }
}

Result<std::unique_ptr<Session>> GameStore::load(const std::string& id) {
    if (std::unique_ptr<Session> held = backlog_.copyOf(id)) {
        return held;
    }
    auto loaded = link_.reader().load(id);
    if (!loaded && loaded.error().phrase() == damagedLibraryPhrase) {
        noteFailure(loaded.error());
    }
    return loaded;
}

void GameStore::setAside(const std::string& id, const Message& cause) {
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
    if (const Result<> saved = backlog_.isEmpty() ? Result<>() : catchUp(); !saved) {
        remark(notDeleted, saved.error());
    } else if (ids.size() > 1 && link_.isConnected()) {
        writeInBackground(work, notDeleted, [this, ids] { forget(ids); });
    } else if (const Result<> done = write(work); !done) {
        remark(notDeleted, done.error());
    } else {
        forget(ids);
    }
}

void GameStore::forget(const std::vector<std::string>& ids) {
    const std::set<std::string_view> gone(ids.begin(), ids.end());

    for (auto& [game, summaries] : finished_) {
        std::erase_if(summaries, [&](const Summary& each) { return gone.contains(each.id); });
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

std::set<std::string> GameStore::idsWithPuzzleOf(const Record& record) {
    std::set<std::string> ids = valueOf(link_.reader().idsWithPuzzleOf(record));
    ids.merge(backlog_.idsWithPuzzleOf(record));
    return ids;
}

const std::vector<Summary>& GameStore::finished(const Game& game) {
    const auto [entry, isNew] = finished_.try_emplace(game.info().id);
    if (isNew) {
        entry->second = valueOf(link_.reader().finished(game));
        backlog_.amend(entry->second, game, true);
    }
    return entry->second;
}

std::vector<Summary> GameStore::finished(const Game& game, const Selection& selection) {
    std::vector<Summary> taken;
    std::ranges::copy_if(finished(game), std::back_inserter(taken),
                         [&](const Summary& each) { return selection.takes(each); });
    return taken;
}

std::vector<Summary> GameStore::unfinished(const Game& game) {
    std::vector<Summary> games = valueOf(link_.reader().unfinished(game));
    backlog_.amend(games, game, false);
    return games;
}

DailyLog GameStore::dailies() {
    DailyLog log = valueOf(link_.reader().dailies());
    backlog_.amend(log);
    return log;
}

Message GameStore::groupName(const Game& game, int group) {
    const std::map<int, std::string> names = valueOf(link_.reader().groupNames(game));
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

void GameStore::refresh() {
    if (link_.reader().revision().value_or(revision_) != revision_) {
        reread();
    }
}

void GameStore::reread() {
    revision_ = link_.reader().revision().value_or(revision_);
    finished_.clear();
    emit reloaded();
    emit changed();
}

void GameStore::endRecovery() {
    backups().endRecovery();
    emit troubleChanged();
}

} // namespace puzzlebox
