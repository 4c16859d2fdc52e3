#pragma once

#include "app/common/command_line.h"
#include "core/coaching/coach.h"
#include "core/library/library.h"

#include <functional>

namespace puzzlebox::cli {

/// One run of a command.
class Invocation {
public:
    explicit Invocation(const CommandLine& line) : line_(line), operands_(line.operands().mid(1)) {}

    const CommandLine& line() const { return line_; }
    /// Empty past the last. The command's own name is not one.
    QString operand(int index) const { return operands_.value(index); }
    EngineContext context() { return {budget_, line_.dataFolder().cache()}; }

    /// Named by the first operand.
    Result<const Game*> game() const;
    /// The game named by --game, or else all.
    Result<std::vector<const Game*>> chosenGames() const;
    Result<std::unique_ptr<Library>> openLibrary() const;

    /// Each item of the file named by an operand, or of standard input. It stops at the
    /// first error, and adds the line to it.
    Result<> eachItem(const std::function<Result<>(const InputItem&)>& handle,
                      int fileOperand = 1) const;

private:
    const CommandLine& line_;
    QStringList operands_;
    Budget budget_;
};

struct Command {
    const char* name = "";
    /// As in "GAME [FILE]"; those in brackets may be left out.
    const char* operands = "";
    Phrase summary;
    std::vector<Option> options;
    /// The options without which it cannot run.
    std::vector<const char*> required;
    /// It needs QtGui's fonts, though no display.
    bool paints = false;
    std::function<Result<>(Invocation&)> run;
};

Command analyzeCommand();
Command benchCommand();
Command drillsCommand();
Command exportCommand();
Command gamesCommand();
Command generateCommand();
Command historyCommand();
Command importCommand();
Command levelsCommand();
Command openCommand();
Command playCommand();
Command reviewCommand();
Command shareCommand();
Command solveCommand();
/// Those that the games bring.
std::vector<Command> gameCommands();

Result<const Coach*> coachOf(const Game& game);
Result<std::unique_ptr<Session>> openPuzzle(const Game& game, const InputItem& item);

/// With its game named, so that the window takes it on any page.
QJsonObject puzzleJson(const Game& game, QJsonObject puzzle);
/// Null for a figure that does not exist.
QJsonValue figureJson(double value);
QJsonValue figureJson(const Metric& metric, double value);
void print(const QJsonObject& object);

} // namespace puzzlebox::cli
