#include "core/base/rng.h"
#include "core/model/seed.h"
#include "core/model/settings.h"
#include "tests/support/testing.h"

namespace puzzlebox {

using testing::must;

class SettingsTest : public QObject {
    Q_OBJECT

    using Kind = Setting::Kind;

    Result<Settings> parse(std::string_view text) const { return Settings::parse(table_, text); }

    const SettingsTable table_{
        .rows = {{"size", {"", "Size"}, Kind::Size, "4x4", 2, 9},
                 {"holes", {"", "Holes"}, Kind::Percent, "10", 0, 50},
                 {"lives", {"", "Lives"}, Kind::Number, "3", 1, 9},
                 {.key = "pace",
                  .kind = Kind::Choice,
                  .fallback = "slow",
                  .choices = {{"slow", {"", "Slow"}}, {"fast", {"", "Fast"}}}},
                 {.key = "dark",
                  .label = {"", "Dark"},
                  .kind = Kind::Switch,
                  .fallback = "off",
                  .outsidePresets = true}},
        .presets = {{"easy", {"", "Easy"}, "size=3x3 lives=5"}, {"usual", {"", "Usual"}, ""}}};

private slots:
    void equalSettingsHaveEqualText() {
        QCOMPARE(Settings(table_).text(), "size=4x4 holes=10 lives=3 pace=slow dark=off");
        Settings typed(table_);
        for (const char* assignment :
             {"dark=YES", " Size = ５ × 3 ", "holes=20%", "ｐａｃｅ＝Fast", "lives=03"}) {
            must(typed.assign(assignment));
        }
        QCOMPARE(typed.text(), "size=5x3 holes=20 lives=3 pace=fast dark=on");
        QVERIFY(must(parse(typed.text())) == typed);
    }

    void aRefusalSaysWhatIsAllowed() {
        VERIFY_FAILS_WITH(parse("lives"), "KEY=VALUE");
        VERIFY_FAILS_WITH(parse("life=3"), "The settings are: size, holes, lives, pace, dark");
        for (const char* lives : {"lives=0", "lives=10", "lives=", "lives=2.5", "lives=2%"}) {
            VERIFY_FAILS_WITH(parse(lives), "a whole number from 1 to 9");
        }
        for (const char* size : {"size=4", "size=4x4x4", "size=1x4", "size=4x10", "size=4xa"}) {
            VERIFY_FAILS_WITH(parse(size), "the form 4x4, with each side from 2 to 9");
        }
        VERIFY_FAILS_WITH(parse("pace=1"), "one of slow, fast");
        VERIFY_FAILS_WITH(parse("dark=maybe"), "“on” or “off”");
        VERIFY_FAILS_WITH(Settings(table_).withPreset("hard"), "The presets are: easy, usual");
    }

    void setClampsToTheRange() {
        Settings settings(table_);
        settings.set("size", {1, 12});
        settings.set("pace", {7});
        QVERIFY(settings == must(parse("size=2x9 pace=fast")));
    }

    void aPresetKeepsOnlyWhatIsOutsidePresets() {
        const Settings easy = must(must(parse("holes=40 dark=on")).withPreset("Easy"));
        QVERIFY(easy == must(parse("size=3x3 lives=5 dark=on")));
        QCOMPARE(easy.preset()->key, "easy");
        QCOMPARE(must(easy.withPreset("normal")).preset()->key, "usual");
    }

    void aDescriptionTellsSettingsApart() {
        QCOMPARE(must(parse("size=3x3 lives=5 dark=on")).description().text(), "Easy 3×3 · Dark");
        const Settings custom = must(parse("holes=20 pace=fast"));
        QCOMPARE(custom.preset(), nullptr);
        QCOMPARE(custom.title().text(), "Custom 4×4");
        QCOMPARE(custom.description().text(), "Custom 4×4 · Holes 20% · Fast");
    }

    void aLaterSwitchIsOffWhereItIsNotNamed() {
        SettingsTable grown = table_;
        grown.rows.push_back({.key = "glow",
                              .kind = Kind::Switch,
                              .fallback = "on",
                              .offUnlessNamed = true,
                              .offLabel = {"", "No glow"}});
        const std::string stored = must(parse("size=3x3 lives=5")).text();
        const Settings old = must(Settings::parse(grown, stored));
        QVERIFY(!old.isOn("glow"));
        QCOMPARE(old.text(), stored);
        QCOMPARE(old.title().text(), "Easy 3×3");
        QCOMPARE(old.description().text(), "Easy 3×3 · No glow");

        const Settings fresh = old.withPreset(*old.preset());
        QCOMPARE(fresh.text(), stored + " glow=on");
        QCOMPARE(fresh.description().text(), "Easy 3×3");
        QVERIFY(must(Settings::parse(grown, fresh.text())) == fresh);
        QVERIFY(must(Settings(grown).with(stored)) == fresh);
        QVERIFY(must(Settings(grown).with(old.fullText())) == old);
    }

    void aSeedIsANumberOrWords() {
        QCOMPARE(must(Seed::parse(" ０４２ ")).text(), "42");
        QCOMPARE(must(Seed::parse("18446744073709551615")).next().number(), 0U);
        const Seed words = must(Seed::parse("雷区 one"));
        QCOMPARE(words.text(), "雷区 one");
        QCOMPARE(words.number(), stableHash("雷区 one"));
        VERIFY_FAILS_WITH(Seed::parse(" "), "1 to 64");
        VERIFY_FAILS_WITH(Seed::parse(std::string(65, 'a')), "1 to 64");
    }
};

} // namespace puzzlebox

TEST_ENTRY(settings_test, puzzlebox::SettingsTest)
#include "settings_test.moc"
