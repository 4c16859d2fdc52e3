#include "app/desktop/desktop.h"
#include "tests/ui/support/test_window.h"
#include "ui/theme/mixer.h"

#include <QFileOpenEvent>
#include <QKeyEvent>
#include <QMenuBar>

#include <cstring>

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

    void theFirstWindowFitsItsScreen() {
        QCOMPARE(ui::MainWindow::firstSizeOn({1920, 1040}), QSize(1280, 800));
        QCOMPARE(ui::MainWindow::firstSizeOn({1280, 720}), QSize(1264, 672));
        QCOMPARE(ui::MainWindow::firstSizeOn({1097, 590}), QSize(1081, 560));
    }

    void aForeignLetterCountsAsTheKeyInItsPlace() {
#if defined(Q_OS_WIN)
        constexpr quint32 placeOfD = 32;
#elif defined(Q_OS_MACOS)
        constexpr quint32 placeOfD = 2;
#else
        constexpr quint32 placeOfD = 40;
#endif
        const TestWindow app;
        app.go("sliding");
        app.paste("1 2 3/4 5 6/7 0 8");
        QKeyEvent russian(QEvent::KeyPress, u'В', {}, placeOfD, placeOfD, 1, "в");
        QCoreApplication::sendEvent(app.find("board"), &russian);
        QCOMPARE(app.session().movesTo(app.session().lastFrame()), std::vector<std::string>{"R"});
        // On Dvorak, that place has a Latin letter, which stays itself.
        QCOMPARE(
            ui::pressedKey(QKeyEvent(QEvent::KeyPress, Qt::Key_E, {}, placeOfD, placeOfD, 1, "e"))
                .key(),
            Qt::Key_E);
    }

    void aLockThatNobodyHoldsIsTakenOver() {
        for (const QByteArray& left :
             {QByteArray(), QByteArray("1\npuzzlebox\nanother-computer\n")}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath("window.lock"), left);
            ui::SingleInstance instance(folder.path());
            QVERIFY(instance.claim({}));
            QVERIFY(contentsOf(folder.filePath("window.lock"))
                        .startsWith(QByteArray::number(QCoreApplication::applicationPid()) + '\n'));
        }
    }

    void soundsThatOverlapAreSummedAndNotCut() {
        ui::Mixer mixer;
        const auto nextLevel = [&mixer] {
            std::array<qint16, 2> frame{};
            std::memcpy(frame.data(), mixer.take(1, 2).constData(), sizeof frame);
            return frame[0] == frame[1] ? qRound(frame[0] / 327.67) : -1;
        };
        mixer.add(std::array{0.02F, 0.02F, 0.02F});
        QCOMPARE(nextLevel(), 2);
        mixer.add(std::array{0.05F});
        QCOMPARE(nextLevel(), 7);
        QCOMPARE(nextLevel(), 2);
        QCOMPARE(nextLevel(), 0);
    }
};

WINDOW_TEST_ENTRY(systems_test, SystemsTest)
#include "systems_test.moc"
