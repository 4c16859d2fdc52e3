#include "core/base/budget.h"
#include "core/base/language.h"
#include "core/formats/csv.h"
#include "core/formats/text.h"
#include "tests/support/testing.h"

namespace puzzlebox {

class TextTest : public QObject {
    Q_OBJECT

    using Pieces = std::vector<std::string_view>;

private slots:
    void cleanup() { useLanguage(Language::English); }

    void splitsWithoutEmptyPieces() {
        QCOMPARE(split("  a\tbc \r\n谜"), (Pieces{"a", "bc", "谜"}));
        QCOMPARE(split(",a,,b", ","), (Pieces{"a", "b"}));
        QCOMPARE(split("a b", ""), Pieces{"a b"});
        QVERIFY(split(" \n").empty() && split("").empty());
        QCOMPARE(join({"", "a", ""}, "-"), "-a-");
        QCOMPARE(trimmed(" a b\r\n"), "a b");
    }

    void changesOnlyAsciiLetters() {
        QCOMPARE(upperCase("az é`{"), "AZ é`{");
        QCOMPARE(lowerCase("AZ É@["), "az É@[");
    }

    void narrowsWhatAnInputMethodTypes() {
        QCOMPARE(halfWidth("１２　Ｒ／４×４，Ｘ−、\u00a0谜"), "12 R/4x4,X-, 谜");
    }

    void parsesOnlyWholeNumbersThatFit() {
        QCOMPARE(parseNumber<int>("-12"), -12);
        for (const char* text : {"", "1 ", "1.0", "0x1", "2147483648"}) {
            QVERIFY2(!parseNumber<int>(text), text);
        }
    }

    void wordsAMessageWhenItIsShown() {
        const Message missing({"input", "“%1” is missing."}, "%2");
        const Message placed({"input", "Line %1: %2"}, 3, missing);
        QCOMPARE(placed.text(), "Line 3: “%2” is missing.");
        useLanguage(Language::Chinese);
        QVERIFY2(placed.text().startsWith("第 3 行"), qUtf8Printable(placed.text()));
        QVERIFY(!placed.text().contains("missing"));
    }

    void joinsTheMessagesThatSaySomething() {
        QCOMPARE(Message::joined({Message(1), Message(), Message("b")}).text(), "1 · b");
        QVERIFY(Message::joined({Message()}).isEmpty());
    }

    void quotesLongInputInWholeCharacters() {
        QCOMPARE(toQString(excerpt(toUtf8(QString(99, u'谜')))), QString(40, u'谜') + u'…');
        QCOMPARE(excerpt("short"), "short");
        QCOMPARE(excerpt(std::string(39, 'a') + "😀"), std::string(39, 'a') + "…");
    }

    void aShareOfABudgetEndsWithTheWhole() {
        Budget whole(10);
        Budget first(6, whole);
        QVERIFY(first.spend(6));
        QVERIFY(!first.spend() && !whole.exhausted());
        Budget second(6, whole);
        QVERIFY(!second.spend(4) && !second.cancelled());
        whole.cancel();
        QVERIFY(second.cancelled());
    }

    void csvTextStaysText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "练习 R2DL3" << "练习 R2DL3";
        QTest::newRow("comma") << "a,b" << R"("a,b")";
        QTest::newRow("quote") << "a\"b" << R"("a""b")";
        QTest::newRow("line break") << "a\nb" << "\"a\nb\"";
        for (const char* formula : {"=1+1", "+a", "-a", "@a", " =a", "＝a"}) {
            QTest::newRow(formula) << formula << QString("'") + formula;
        }
        for (const char* number : {"007", "1e5", "Dec 25", "1 2/3 0", "123456789012"}) {
            QTest::newRow(number) << number << QString("\"%1\t\"").arg(number);
        }
    }

    void csvTextStaysText() {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        CsvRow row;
        row.addText(text);
        row.addValue("-1");
        QCOMPARE(QString::fromUtf8(row.line()), cell + ",-1\r\n");
    }

    void aCellThatIsCutWithinACharacterStaysText() {
        CsvRow row;
        row.addText("=1," + QString("\U0001F600").repeated(20'000));
        QVERIFY(row.line().startsWith("\"'=1,"));
    }
};

} // namespace puzzlebox

TEST_ENTRY(text_test, puzzlebox::TextTest)
#include "text_test.moc"
