#include "tests/ui/support/test_window.h"
#include "ui/games/maze/controls.h"
#include "ui/games/minecube/scene/controls.h"
#include "ui/games/sliding/appearance.h"
#include "ui/games/sliding/controls.h"
#include "ui/games/twenty48/controls.h"

#include <QScopeGuard>

using namespace puzzlebox;
using namespace puzzlebox::testing;

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    /// The file is never written again: a new version of the format adds another.
    void whatAnEarlierVersionStoredStillHolds() {
        const auto backToEnglish = qScopeGuard([] { useLanguage(Language::English); });
        TestWindow app;
        const QString path = app.services().folder.preferences();
        const QString frozen = sourcePath("tests/golden/formats/preferences-1.ini");
        app.restart([&] { writeFile(path, contentsOf(frozen)); });

        const Preferences& stored = app.services().preferences;
        QVERIFY(app.text("rail/home") == "首页" && ui::theme().dark);
        QVERIFY(app.services().motion(100) == 0 && !stored.get(ui::preference::sound));
        QCOMPARE(app.services().keys.keyText(ui::minecube::key::steps[2]), "J");
        QVERIFY(!stored.get(ui::minecube::relativeKeys) && !stored.get(ui::minecube::showsTrail));
        QCOMPARE(stored.get(ui::minecube::viewPreference), ui::minecube::ViewMode::Layers);
        QVERIFY(!stored.get(ui::maze::showLandings));
        QCOMPARE(ui::twenty48::speedNames[stored.get(ui::twenty48::speedPreference)], "fastest");
        QCOMPARE(ui::sliding::inputNames[stored.get(ui::sliding::inputPreference)], "hover");
        QVERIFY(stored.get(ui::sliding::keysMoveBlank) && stored.get(ui::sliding::largeCursor));
        const ui::sliding::Appearance look = ui::sliding::appearanceInUse(stored);
        QVERIFY(look.gap == 10 && look.corner == 20 && look.font == 60);
        QCOMPARE(look.tiles[17].name() + look.ink(0).name(), "#aa8040#112233");
        app.go("sliding");
        QVERIFY(app.session().record().settings == "size=5x3 blind=on" &&
                app.services().launcher.group(app.controller().game()) == 3);
        app.go("2048");
        QCOMPARE(app.session().settings().preset()->key, "classic");

        app.restart([&] {
            const QSettings before(frozen, QSettings::IniFormat);
            const QSettings after(path, QSettings::IniFormat);
            for (const QString& key : before.allKeys()) {
                QCOMPARE(after.value(key), before.value(key));
            }
        });
    }
};

WINDOW_TEST_ENTRY(preferences_test, PreferencesTest)
#include "preferences_test.moc"
