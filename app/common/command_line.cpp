#include "app/common/command_line.h"

#include "app/common/console.h"
#include "core/formats/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace puzzlebox {
namespace {

constexpr std::array commonOptions{
    Option{"lang", "en|zh", PHRASE("cli", "The language of all text.")},
    Option{"data-dir", "DIR", PHRASE("cli", "The folder for the library, preferences and caches.")},
    Option{"help", "", PHRASE("cli", "Shows this help.")},
    Option{"version", "", PHRASE("cli", "Shows the version.")}};

} // namespace

CommandLine::CommandLine(const QStringList& arguments, std::span<const Option> ownOptions)
    : options_(ownOptions.begin(), ownOptions.end()), lastArgument_(arguments.last()) {
    options_.insert(options_.end(), commonOptions.begin(), commonOptions.end());
    for (const Option& option : options_) {
        QStringList names{option.name};
        if (names.front() == "help") {
            names.append("h");
        }
        parser_.addOption(QCommandLineOption(names, {}, option.valueName));
    }
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parsed_ = parser_.parse(arguments);
}

Result<> CommandLine::check() const {
    if (parsed_) {
        return {};
    }
    if (const QStringList unknown = parser_.unknownOptionNames(); !unknown.isEmpty()) {
        return failure(PHRASE("cli", "There is no option “--%1” here. See --help."),
                       unknown.front());
    }
    const bool lacksValue = std::ranges::any_of(options_, [this](const Option& option) {
        return *option.valueName != '\0' && lastArgument_ == QString("--") + option.name;
    });
    if (lacksValue) {
        return failure(PHRASE("cli", "“%1” needs a value."), lastArgument_);
    }
    return std::unexpected(Message(parser_.errorText()));
}

Result<std::optional<Language>> CommandLine::language() const {
    if (!has("lang")) {
        return std::nullopt;
    }
    const std::string name = lowerCase(toUtf8(value("lang")));
    if (const auto found = languageNames.find(name.substr(0, name.find_first_of("_-")))) {
        return found;
    }
    return failure(PHRASE("cli", "There is no language “%1”: use en or zh."), excerpt(name));
}

void CommandLine::applyLanguage() const {
    useLanguage(language().value_or(std::nullopt).value_or(Language::System));
}

std::optional<ExitStatus> CommandLine::answerCommonOptions() const {
    if (const Result<> parsed = check(); !parsed) {
        printError(parsed.error());
        return BadUsage;
    }
    if (const auto named = language(); !named) {
        printError(named.error());
        return BadInput;
    }
    if (has("version")) {
        printVersion();
        return Success;
    }
    return std::nullopt;
}

QString CommandLine::optionsHelp() const {
    QString text = Message(PHRASE("cli", "Options:")).text();
    for (const Option& option : options_) {
        text += helpRow(QString("--%1 %2").arg(option.name, option.valueName), option.help);
    }
    return text;
}

void nameApplication() {
    QCoreApplication::setApplicationName("Puzzlebox");
    QCoreApplication::setApplicationVersion(PUZZLEBOX_VERSION);
}

QString helpRow(const QString& left, const Message& right) {
    return "\n  " + left.leftJustified(23) + "  " + right.text();
}

void printLine(const QByteArray& utf8) {
    console::write(console::Stream::Output, utf8 + '\n');
}

void printError(const Message& error) {
    console::write(console::Stream::Error, error.text().toUtf8() + '\n');
}

void printVersion() {
    printLine("Puzzlebox " PUZZLEBOX_VERSION);
}

} // namespace puzzlebox
