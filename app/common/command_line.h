#pragma once

#include "core/base/language.h"
#include "core/base/result.h"
#include "core/library/data_folder.h"
#include "core/model/game_command.h"

#include <QCommandLineParser>

#include <optional>
#include <span>
#include <vector>

namespace puzzlebox {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

/// What every program takes (--help, --version, --lang, --data-dir), and any options of their own.
class CommandLine {
public:
    CommandLine(const QStringList& arguments, std::span<const Option> ownOptions);

    /// Fails for an unknown option, or one that lacks its value.
    Result<> check() const;
    /// Empty if --lang was not given.
    Result<std::optional<Language>> language() const;
    void applyLanguage() const;
    /// Deals with a bad option and with --version. Empty if the program is to go on.
    std::optional<ExitStatus> answerCommonOptions() const;
    DataFolder dataFolder() const { return DataFolder(parser_.value("data-dir")); }

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }

    QString optionsHelp() const;

private:
    QCommandLineParser parser_;
    std::vector<Option> options_;
    QString lastArgument_;
    bool parsed_ = false;
};

/// Sets the name and version that Qt reports.
void nameApplication();
/// Two columns, as in --help.
QString helpRow(const QString& left, const Message& right);

/// Both write UTF-8 and a line feed, and flush.
void printLine(const QByteArray& utf8);
void printError(const Message& error);
void printVersion();

} // namespace puzzlebox
