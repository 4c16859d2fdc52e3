// puzzlebox-window-victim FOLDER GAME SEED: presses arrows in the real window until it is killed.

#include "core/games/catalog.h"
#include "tests/support/killing.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/play/game_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QEventLoop>

int main(int argc, char** argv) {
    using namespace puzzlebox;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("PUZZLEBOX_NO_OPENGL", "1");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    ui::Services services(DataFolder(arguments.value(1)), catalog(),
                          ui::Shell::commandGroups(ui::uiCatalog()));
    ui::MainWindow window(ui::uiCatalog(), services);
    window.present({.game = arguments.value(2)});
    while (services.launcher.busyGame() != nullptr) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    auto& page = dynamic_cast<ui::GamePage&>(window.shell().currentPage());
    const GameController& controller = page.controller();

    Rng rng(arguments.value(3).toULongLong());
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    int refused = 0;
    while (services.store.saveError().isEmpty()) {
        QCoreApplication::processEvents();
        if (!controller.isRunning()) {
            page.perform(controller.isPaused() ? ui::command::pause : ui::command::samePuzzle);
        }
        // The arrows may have walked into a dead end.
        if (++refused > 50) {
            page.perform(ui::command::samePuzzle);
            refused = 0;
        }
        const int before = controller.frame();
        QTest::keyClick(window.windowHandle(), rng.pick(arrows));
        // The window has taken the key, so a player would count on the move.
        if (controller.frame() > before) {
            refused = 0;
            testing::acknowledge(controller.session().record());
        }
    }
    return 1;
}
