#include "app/cli/command.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>

namespace puzzlebox::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector commands{gamesCommand(),   generateCommand(), solveCommand(),  playCommand(),
                         analyzeCommand(), importCommand(),   exportCommand(), historyCommand(),
                         reviewCommand(),  shareCommand(),    openCommand(),   levelsCommand(),
                         drillsCommand(),  benchCommand()};
    std::ranges::move(gameCommands(), std::back_inserter(commands));
    return commands;
}

QString synopsis(const Command& command) {
    return QString("%1 %2").arg(command.name, command.operands).trimmed();
}

void printHelp(const std::vector<Command>& commands, const Command* chosen,
               const CommandLine& line) {
    const QString form = chosen != nullptr ? synopsis(*chosen) : "COMMAND";
    QString text =
        Message(PHRASE("cli", "Usage: puzzlebox-cli %1 [OPTIONS]"), form).text() + "\n\n";
    if (chosen != nullptr) {
        text += Message(chosen->summary).text();
    } else {
        text += Message(PHRASE("cli", "Commands (each has its own --help):")).text();
        for (const Command& command : commands) {
            text += helpRow(synopsis(command), command.summary);
        }
    }
    printLine((text + "\n\n" + line.optionsHelp()).toUtf8());
}

Result<> checkUsage(const Command& command, const CommandLine& line) {
    const QStringList forms = QString(command.operands).split(' ', Qt::SkipEmptyParts);
    const QStringList given = line.operands().mid(1);
    if (given.size() > forms.size()) {
        return failure(PHRASE("cli", "“%1” is one argument too many for: %2"), given[forms.size()],
                       synopsis(command));
    }
    const Phrase needs = PHRASE("cli", "“%1” needs %2. See --help.");
    if (given.size() < forms.size() && !forms[given.size()].startsWith('[')) {
        return failure(needs, command.name, forms[given.size()]);
    }
    for (const char* option : command.required) {
        if (!line.has(option)) {
            return failure(needs, command.name, std::string("--") + option);
        }
    }
    return {};
}

/// Options may stand before the command, so finding it takes knowing which of them have values.
QString commandName(const std::vector<Command>& commands, const QStringList& arguments) {
    std::vector<Option> options;
    for (const Command& command : commands) {
        for (const Option& option : command.options) {
            if (std::ranges::none_of(options, [&](const Option& known) {
                    return std::string_view(known.name) == option.name;
                })) {
                options.push_back(option);
            }
        }
    }
    return CommandLine(arguments, options).operands().value(0);
}

ExitStatus fail(ExitStatus status, const Message& error) {
    printError(error);
    return status;
}

/// Only commands that paint pay for starting QtGui, which must replace the plain application.
void startPainting(std::unique_ptr<QCoreApplication>& application, char** argv) {
#ifndef Q_OS_WIN
    // Windows has no display to lack, and its offscreen platform finds no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    static int programNameOnly = 1;
    application.reset();
    // Without a desktop, QtGui warns of folders that painting does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    application = std::make_unique<QGuiApplication>(programNameOnly, argv);
    QLoggingCategory::setFilterRules({});
}

ExitStatus run(int argc, char** argv) {
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::vector<Command> commands = allCommands();
    const QString name = commandName(commands, arguments);
    const auto found =
        std::ranges::find_if(commands, [&](const Command& each) { return name == each.name; });
    const Command* command = found == commands.end() ? nullptr : &*found;
    if (command != nullptr && command->paints) {
        startPainting(application, argv);
    }
    nameApplication();
    const CommandLine line(arguments,
                           command != nullptr ? command->options : std::vector<Option>());

    line.applyLanguage();
    if (command == nullptr && !name.isEmpty()) {
        return fail(BadUsage, {PHRASE("cli", "There is no command “%1”. See --help."), name});
    }
    if (const std::optional<ExitStatus> status = line.answerCommonOptions()) {
        return *status;
    }
    if (line.has("help")) {
        printHelp(commands, command, line);
        return Success;
    }
    if (command == nullptr) {
        return fail(BadUsage, PHRASE("cli", "No command was given. See --help."));
    }
    if (const Result<> usable = checkUsage(*command, line); !usable) {
        return fail(BadUsage, usable.error());
    }
    Invocation invocation(line);
    const Result<> done = command->run(invocation);
    return done ? Success : fail(BadInput, done.error());
}

} // namespace
} // namespace puzzlebox::cli

int main(int argc, char** argv) {
    return puzzlebox::cli::run(argc, argv);
}
