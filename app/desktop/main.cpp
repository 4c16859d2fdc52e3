#include "app/common/command_line.h"
#include "app/desktop/desktop.h"
#include "core/games/catalog.h"
#include "core/services/input_classifier.h"
#include "ui/games/catalog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThreadPool>

namespace puzzlebox {
namespace {

constexpr std::array options{Option{"game", "GAME", PHRASE("desktop", "Open this game")}};

Result<ui::LaunchRequest> requestOf(const CommandLine& line) {

    ui::LaunchRequest request{.activationToken = qgetenv(ui::activationVariable)};
    if (line.has("game")) {
        TRY_LET(game, findGame(catalog(), toUtf8(line.value("game"))));
        request.game = toQString(game->info().id);
    }
    if (const QString operand = line.operands().value(0); InputClassifier::isText(operand)) {
        request.text = operand;
    } else if (!operand.isEmpty()) {
        // The window that takes it may have been started in another folder.
        request.file = QFileInfo(operand).absoluteFilePath();
    }
    return request;
}

/// Deals with all that needs no window, and so no display.
std::optional<ExitStatus> answerInText(const CommandLine& line) {
    line.applyLanguage();
    if (const std::optional<ExitStatus> status = line.answerCommonOptions()) {
        return status;
    }
    if (line.operands().size() > 1) {
        printError(PHRASE("desktop", "Only one file can be opened at a time."));
        return BadUsage;
    }
    if (const Result<ui::LaunchRequest> request = requestOf(line); !request) {
        printError(request.error());
        return BadInput;
    }

    if (line.has("help")) {
        printLine(("puzzlebox [--game GAME] [FILE|CODE]\n\n" + line.optionsHelp()).toUtf8());
        return Success;
    }
    return std::nullopt;
}

/// Qt's own options have one dash, as the -session with which a desktop restores its windows.
bool mayBeForQt(const QString& argument) {
    static const QRegularExpression option("^-[a-z]{2}");
    return argument.contains(option);
}

int runWindow(const CommandLine& line) {
    const ui::LaunchRequest request = requestOf(line).value();
    desktop::prepare();
    ui::SingleInstance instance(line.dataFolder().path());
    if (!instance.claim(request)) {
        return Success;
    }
    ui::Services services(line.dataFolder(), catalog(), ui::Shell::commandGroups(ui::uiCatalog()));
    ui::MainWindow window(ui::uiCatalog(), services, line.language().value());
    QObject::connect(&instance, &ui::SingleInstance::requested, &window, &ui::MainWindow::present);
    desktop::openRequestedFilesIn(window);
    window.present(request);
    return QApplication::exec();
}

} // namespace
} // namespace puzzlebox

int main(int argc, char** argv) {
    using namespace puzzlebox;
    nameApplication();
    if (const QCoreApplication withoutDisplay(argc, argv);
        std::ranges::none_of(QCoreApplication::arguments(), mayBeForQt)) {
        if (const std::optional<ExitStatus> status =
                answerInText({QCoreApplication::arguments(), options})) {
            return *status;
        }
    }
    // It takes its own options out.
    const QApplication application(argc, argv);
    const CommandLine line(QCoreApplication::arguments(), options);
    const std::optional<ExitStatus> answer = answerInText(line);
    const int status = answer ? *answer : runWindow(line);
    // Every job is cancelled by now, and must end before the games' engines are destroyed.
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
