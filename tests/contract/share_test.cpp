#include "core/formats/code_text.h"
#include "core/model/share_code.h"
#include "tests/contract/every_game.h"

namespace puzzlebox::testing {

class ShareTest : public QObject {
    Q_OBJECT

    static Record opened(const QString& text) {
        return must(readCode(toUtf8(text), catalog())).value();
    }
    static QString codeOf(const Session& session) {
        return toQString(puzzleCode(testedGame(), session));
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void everyPresetComesBackWithItsName() {
        for (const Preset& preset : testedGame().info().settings.presets) {
            const auto session = newGame(testedGame(), defaultSettings().withPreset(preset), 1);
            const Record record = opened(codeOf(*session));
            QCOMPARE(record.game, session->record().game);
            QCOMPARE(record.puzzle, session->record().puzzle);
            QCOMPARE(record.settings, session->record().settings);
            QVERIFY(record.origin == Origin::Shared && record.events.empty() &&
                    record.seed.empty());
        }
    }

    void aGameComesBackEventForEvent() {
        const auto session = randomGame(easiestSettings(), 2, 300);
        finish(*session, 1);
        const QString code = toQString(gameCode(testedGame(), *session));
        const Record record = opened(code);
        QVERIFY(record.events == session->record().events);
        const Summary theirs = must(testedGame().load(record))->summary();
        QCOMPARE(theirs.time, session->summary().time);
        QVERIFY(theirs.origin == Origin::Received && !counts(theirs));
        QCOMPARE(opened(" " + code.toLower()).id, record.id);
        QCOMPARE(retryOf(record).origin, Origin::Shared);
    }

    void aLongPencilMarkComesBackToo() {
        const auto session = newGame(testedGame(), easiestSettings(), 2);
        if (testedGame().info().id == "tower") {
            must(session->append(
                {Event::Kind::Annotation, 0,
                 "monster:0:bat_king:" +
                     toUtf8(QByteArray("一只超级大的蝙蝠王").toPercentEncoding())}));
        }
        finish(*session, 1);
        QVERIFY(opened(toQString(gameCode(testedGame(), *session))).events ==
                session->record().events);
    }

    void aCodeSurvivesAChat() {
        const auto session = newGame(testedGame(), easiestSettings(), 3);
        const QString code = codeOf(*session);
        const auto brokenBy = [&](int width, const QString& gap) {
            QStringList pieces;
            for (qsizetype at = 0; at < code.size(); at += width) {
                pieces << code.mid(at, width);
            }
            return pieces.join(gap);
        };
        QString wide = code;
        for (QChar& letter : wide) {
            letter = QChar(letter.unicode() + 0xFEE0);
        }
        for (const QString& text :
             {brokenBy(1, " "), brokenBy(7, "-\r\n"), brokenBy(9, "\u200B"),
              "> " + brokenBy(11, "\n> "), "&gt; " + brokenBy(13, "\n&gt; "),
              QString("```\n%1\n```").arg(code), wide,
              QString("[12:30] Li: new PB 9.84!! try “%1”, so easy").arg(code),
              QString("试试这个：%1。加油").arg(code),
              code.toLower().replace('0', 'O').replace('1', 'l')}) {
            QCOMPARE(opened(text).puzzle, session->record().puzzle);
        }
    }

    void anyOneSlipIsCalledDamage() {
        const QString code = codeOf(*newGame(testedGame(), easiestSettings(), 4));
        for (qsizetype at = 0; at < code.size(); at += 1 + at / 40) {
            const QChar other = code[at] == u'7' ? u'8' : u'7';
            for (const QString& text :
                 {QString(code).replace(at, 1, other), QString(code).remove(at, 1)}) {
                const Result<std::optional<Record>> read = readCode(toUtf8(text), catalog());
                // Without its first letters, a short one is no longer known for a code at all.
                QVERIFY2(read ? at < 3 && !*read : read.error().phrase() == damagedCodePhrase,
                         qPrintable(text));
            }
        }
        VERIFY_FAILS_WITH(readCode(toUtf8(code.left(code.size() / 2)), catalog()), "damaged");
    }

    void aNewerCodeSaysSo() {
        const Bits bits =
            must(findCode(toUtf8(codeOf(*newGame(testedGame(), easiestSettings(), 5))))).value();
        VERIFY_FAILS_WITH(readCode(codeText(bits, codeVersion + 1), catalog()), "a newer version");
        VERIFY_FAILS_WITH(readCode(codeText(bits), {}), "does not have");
        for (const char* text : {"My PB is 12.31 today", "PB12345", "R2D3R2D3R2D3R2D3R2D3R2D3R2",
                                 "9e107d9d372bb6826bd81d3542a419d6"}) {
            QVERIFY(!must(readCode(text, catalog())));
        }
    }

    void theCommonestCodesAreShort() {
        const std::map<std::string_view, int> limits{{"sliding", 40}, {"minecube", 100}};
        if (const auto limit = limits.find(testedGame().info().id); limit != limits.end()) {
            for (int seed = 0; seed < 50; ++seed) {
                QVERIFY(codeOf(*newGame(testedGame(), defaultSettings(), seed)).size() <=
                        limit->second);
            }
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(share_test, puzzlebox::testing::ShareTest)
#include "share_test.moc"
