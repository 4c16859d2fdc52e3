#include "app/desktop/desktop.h"
#include "tests/ui/support/test_window.h"

#include <QFileOpenEvent>
#include <QMenuBar>

using namespace puzzlebox;
using namespace puzzlebox::testing;

/// What Windows and macOS need, as far as any system can check it.
class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void aDocumentThatArrivesAsAnEventIsOpened() {
        const TestWindow app;
        desktop::openRequestedFilesIn(app.window());
        const QString path = app.folder() + "/题目.puzzlebox";
        writeFile(path, "1 2 3/0 5 6/4 7 8");
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QTRY_VERIFY(app.find("board"));
        QCOMPARE(app.session().record().game, "sliding");
    }

    void onlyThreeItemsMoveToTheApplicationMenuInEitherLanguage() {
        const TestWindow app;
        for (const Language language : {Language::Chinese, Language::English}) {
            useLanguage(language);
            QList<QAction::MenuRole> roles;
            for (const QAction* title : app.window().menuBar()->actions()) {
                emit title->menu()->aboutToShow();
                for (const QAction* item : title->menu()->actions()) {
                    if (!item->isSeparator() && item->menuRole() != QAction::NoRole) {
                        roles.append(item->menuRole());
                    }
                }
            }
            QCOMPARE(roles,
                     QList({QAction::QuitRole, QAction::PreferencesRole, QAction::AboutRole}));
        }
    }

    void noDefaultKeyIsOneThatASystemKeeps() {
        QStringList kept{"Ctrl+M",       "Ctrl+W",       "Ctrl+Space",   "Ctrl+Tab",
                         "Ctrl+`",       "Ctrl+Esc",     "Ctrl+Shift+Q", "Ctrl+Shift+3",
                         "Ctrl+Shift+4", "Ctrl+Shift+5", "F10",          "F11"};
#ifdef Q_OS_MACOS
        kept.append("Ctrl+H");
#endif
        const TestWindow app;
        for (const ui::CommandGroup& group : app.services().keys.groups()) {
            for (const ui::Command* command : group.commands) {
                for (const QKeyCombination key : {command->key, command->fixedKey}) {
                    const QString name = QKeySequence(key).toString();
                    QVERIFY2(!kept.contains(name) && !name.contains("Alt+") &&
                                 !name.contains("Meta+"),
                             command->id);
                }
            }
        }
    }
};

WINDOW_TEST_ENTRY(systems_test, SystemsTest)
#include "systems_test.moc"
