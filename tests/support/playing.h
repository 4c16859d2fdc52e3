#pragma once

#include "core/library/library.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace puzzlebox::testing {

std::unique_ptr<Session> newGame(const Game& game, const Settings& settings, std::uint64_t seed);
/// `puzzle` is JSON or the game's own notation.
Result<std::unique_ptr<Session>> typedGame(const Game& game, const QByteArray& puzzle);

/// Adds up to `count` events: random legal moves, with runs, pauses, undo and redo among them.
void playAtRandom(Session& session, Rng& rng, int count);
/// Gives up unless the game is over, and dates it.
void finish(Session& session, Date date);

/// As text, because a missing figure is not equal to itself.
QString described(const Summary& summary);

/// A library in a folder of its own, whose name is not ASCII.
class ScratchLibrary {
public:
    explicit ScratchLibrary(Catalog catalog);

    QString folder() const { return root_.filePath("张三 é"); }
    QString file(const QString& name) const { return folder() + '/' + name; }
    Library& operator*() const { return *library_; }
    Library* operator->() const { return library_.get(); }

    /// As a second process would have.
    std::unique_ptr<Library> connectAgain() const;
    /// The path of a fresh JSON export of every game.
    QString exported() const;
    /// Returns how many games were added.
    Result<int> import(const QString& path, std::optional<DateOrder> order = {}) const;
    Result<int> importText(const QByteArray& bytes, std::optional<DateOrder> order = {}) const;

private:
    QTemporaryDir root_;
    std::unique_ptr<Library> library_;
};

} // namespace puzzlebox::testing
