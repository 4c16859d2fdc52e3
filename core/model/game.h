#pragma once

#include "core/formats/item_reader.h"
#include "core/model/game_command.h"
#include "core/model/importer.h"
#include "core/model/seed.h"
#include "core/model/session.h"

namespace puzzlebox {

class Coach;
class Teacher;

/// Replaces the names of files in a game's parameters, which are relative to `folder`, with what
/// those files hold. Returns a warning for each that it had to leave out.
using Embedder = std::vector<Message> (*)(QJsonObject& parameters, const QString& folder);

/// A game as the shell, the command line and the contract tests see it. GameOf<Rules> is the only
/// implementation.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    /// Null for a game without an engine.
    const Coach* coach() const { return coach_; }
    /// Null for a game without levels and drills.
    const Teacher* teacher() const { return teacher_; }
    /// Null unless the game reads another program's scores.
    const Importer* importer() const { return importer_; }
    const std::vector<GameCommand>& commands() const { return commands_; }
    /// Null unless the game's parameters may name other files.
    Embedder embedder() const { return embedder_; }

    /// A record with a newly generated puzzle and no events.
    Result<Record> generate(const Settings& settings, const Seed& seed, Budget& budget) const;
    /// The same from a parameter file, for a game that has them. The record sets no best.
    Result<Record> generate(const QJsonObject& parameters, const Settings& settings,
                            const Seed& seed, Budget& budget) const;
    /// Monday is 0.
    Settings dailySettings(int weekday) const;
    Result<Record> generateDaily(int weekday, const Seed& seed, Budget& budget) const;
    /// A record for a puzzle from elsewhere, given as JSON or in the game's own notation.
    Result<Record> adopt(const InputItem& item) const;
    /// The one loader, for resuming, replay and import: it accepts a record only after every event
    /// has gone through the rules.
    Result<std::unique_ptr<Session>> load(Record record) const;
    /// Fails for rules that are newer than ours.
    Result<> checkRulesVersion(int version) const;

    /// In the game's own notation if it has one, and otherwise as JSON. `adopt` reads both.
    virtual std::string puzzleText(const Session& session) const = 0;
    /// Between the game's notation and one move an entry.
    virtual Result<std::vector<std::string>> splitMoves(std::string_view text) const = 0;
    virtual std::string joinMoves(const std::vector<std::string>& moves) const = 0;

    /// The rules' own form for share codes; empty where they have none.
    virtual std::optional<Bits> packPuzzle(const Session& session) const = 0;
    virtual QJsonObject unpackPuzzle(BitReader& reader) const = 0;

protected:
    Game(const Coach* coach, const Teacher* teacher, const Importer* importer,
         std::vector<GameCommand> commands, Embedder embed)
        : coach_(coach),
          teacher_(teacher),
          importer_(importer),
          commands_(std::move(commands)),
          embedder_(embed) {}

    struct Adopted {
        QJsonObject puzzle;
        Settings settings;
    };

    virtual Result<QJsonObject> makePuzzle(const Settings& settings, Rng& rng,
                                           Budget& budget) const = 0;
    virtual Result<Adopted> makePuzzle(const QJsonObject& parameters, const Settings& settings,
                                       Rng& rng, Budget& budget) const = 0;
    virtual Result<QJsonObject> makeDaily(int weekday, Rng& rng, Budget& budget) const = 0;
    virtual Result<Adopted> readPuzzle(const InputItem& item) const = 0;
    /// `record` has no events.
    virtual Result<std::unique_ptr<Session>> begin(Record record) const = 0;

private:
    Record newRecord(QJsonObject puzzle, const Settings& settings) const;

    const Coach* coach_;
    const Teacher* teacher_;
    const Importer* importer_;
    std::vector<GameCommand> commands_;
    Embedder embedder_;
};

using Catalog = std::span<const Game* const>;

Result<const Game*> findGame(Catalog catalog, std::string_view id);

/// A new record of the same puzzle, without events.
Record retryOf(const Record& record);
/// A new record that has played a session as far as a frame. It sets no best.
Record branchOf(const Session& session, int frame);

/// How many undos it takes until a position is `reached`, or no more can be made.
int undosUntil(const Session& session, const std::function<bool(const Session&)>& reached);

/// Plays moves one after another, `interval` apart. An error names the move that was refused.
Result<> playMoves(Session& session, const std::vector<std::string>& moves, Millis interval = 0);

} // namespace puzzlebox
