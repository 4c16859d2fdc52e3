#include "core/formats/item_reader.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "tests/support/saved_forms.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace puzzlebox {

using testing::must;

class InputTest : public QObject {
    Q_OBJECT

    /// Each as "LINE:TEXT".
    static Result<QStringList> itemsOf(QByteArray bytes) {
        QBuffer input(&bytes);
        input.open(QIODevice::ReadOnly);
        ItemReader reader(input);
        for (QStringList items;;) {
            TRY_LET(item, reader.next());
            if (!item) {
                return items;
            }
            items.append(QString::number(item->line) + ':' +
                         (item->object ? json::compact(*item->object) : toQString(item->text)));
        }
    }

private slots:
    void readsEveryEncodingAndLineEnd() {
        using enum QStringConverter::Encoding;
        using Flag = QStringConverter::Flag;
        const QStringList items{"1:{\"a\":\"上}\"}", "3:{\"b\":[1]}", "6:1 2/3 0"};
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const QString text =
                QString("{\"a\":\"上}\"}\n\n {\n\"b\":[1]\n}\n　1 2/3 0 ").replace('\n', lineEnd);
            for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
                QCOMPARE(must(itemsOf(QStringEncoder(encoding, Flag::WriteBom)(text))), items);
            }
        }
    }

    void anOldEncodingIsRefusedWithWhatToDo() {
        for (const QByteArray& bytes : {QByteArray("D\xE4mon"), QByteArray("a\xCF\xC2\xCE\xE7"),
                                        QByteArray("a\xE4"), QByteArray("{\0}\0", 4)}) {
            VERIFY_FAILS_WITH(decodeText(bytes), "save it as UTF-8");
        }
    }

    void gathersTheRowsOfAGrid() {
        QCOMPARE(must(itemsOf("1 2\n3 0\n\n\n1,2\n\n０　３\n{}\n4 5\n6 7\n8 9\n1 2/3 0\n7\n8")),
                 (QStringList{"1:1 2\n3 0", "5:1,2\n\n０　３", "8:{}", "9:4 5\n6 7\n8 9",
                              "12:1 2/3 0", "13:7", "14:8"}));
    }

    void eachTypedBoardIsOneItem() {
        const QStringList boards{"[[1, 2], [3, 0]]",
                                 "[\n [1, 2],\n [3, 0]\n]",
                                 "[8, 8]\n[32, 0]",
                                 "1 x\n_ 2",
                                 "2\n1 2\n3 0",
                                 "2x2\n1 2\n3 0",
                                 "3 3\n8 8 2\n2 0 0\n4 2 0\n8",
                                 "\"8 8/2 0\"",
                                 "123056478",
                                 "1 2 3 0 5 6 4 7 8",
                                 "1 2 3 4 5 6 7 8 9 10 11 0",
                                 "4\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"};
        for (const QString& board : boards) {
            const QString next = QString::number(board.count('\n') + 3) + ':';
            QCOMPARE(must(itemsOf((board + "\n\n" + board).toUtf8())),
                     (QStringList{"1:" + board, next + board}));
        }
        for (const QByteArray board :
             {"1 2 3 0 5 6 4 7 8", "[1,2,3,4,5,6,7,8,9,10,11,0]", "2\n1 2\n3 0", "123056478"}) {
            QCOMPARE(must(itemsOf((board + '\n').repeated(3))).size(), 3);
        }
        QCOMPARE(must(itemsOf("1 2 3 4 5 6 7 8 0\n10 11 12 13 14 15 16 17 9")).size(), 1);
    }

    void passesOverTheFencesOfAChat() {
        QCOMPARE(must(itemsOf("```json\n{\n}\n```\n```\r\n1 2\n3 0\n```\n```x y")),
                 (QStringList{"2:{}", "6:1 2\n3 0", "9:```x y"}));
        QCOMPARE(unfenced(" ```JSON \r\n{\"a\":\"```\"}\r\n```\n"), "{\"a\":\"```\"}");
    }

    void returnsAnItemWithoutReadingPastIt() {
        QByteArray bytes = "{\n}\n1 2/3 0\nmore\n";
        QBuffer input(&bytes);
        input.open(QIODevice::ReadOnly);
        ItemReader reader(input);
        must(reader.next());
        QCOMPARE(input.pos(), 4);
        must(reader.next());
        QCOMPARE(input.readAll(), "more\n");
    }

    void namesTheLineOfBadInput() {
        VERIFY_FAILS_WITH(itemsOf("{}\n{\"a\":\n1"), "Line 3: This is not valid JSON");
        VERIFY_FAILS_WITH(itemsOf("\n[{}]"), "Line 2: Expected one JSON object a line");
        VERIFY_FAILS_WITH(itemsOf("{}\n\xFF\xFF\xFF\n"), "Line 2: This is not text");
        VERIFY_FAILS_WITH(itemsOf("{}\n" + QByteArray(ItemReader::largestItem + 1, 'x')),
                          "Line 2: One item is larger than the limit of 16 MB");
    }

    void anObjectIsTheSameHoweverItWasSaved() {
        const QTemporaryDir folder;
        const QJsonObject object{{"name", testing::chineseWords}, {"z", QJsonArray{1, 2}}};
        for (const auto& [name, bytes] : testing::savedForms(QJsonDocument(object))) {
            const Result<QStringList> items = itemsOf(bytes);
            QVERIFY2(items && items->size() == 1 && items->front().endsWith(json::compact(object)),
                     name.constData());
            testing::writeFile(folder.filePath("a"), bytes);
            QVERIFY2(json::readObjectFile(folder.filePath("a")) == object, name.constData());
        }
    }

    void aFileThatHoldsNoObjectIsExplained() {
        const QTemporaryDir folder;
        for (const auto& [text, words] :
             {std::pair("\n", "is empty"), std::pair("[1]", "found “[1]”"),
              std::pair("// mine\r\n{}", "found “// mine”")}) {
            testing::writeFile(folder.filePath("a"), text);
            VERIFY_FAILS_WITH(json::readObjectFile(folder.filePath("a")), words);
        }
    }

    void refusesAnItemPastALimit() {
        const QByteArray blankLines(ItemReader::mostLines + 1, '\n');
        for (const char* start : {"", "{", "1 2"}) {
            VERIFY_FAILS_WITH(itemsOf(start + blankLines), "Line 1: No item ends within the limit");
        }
        VERIFY_FAILS_WITH(itemsOf("{\"a\":" + QByteArray(1024, '[')), "the limit of 1,024 levels");
        const QByteArray commas = QByteArray("0,").repeated(json::mostValues);
        VERIFY_FAILS_WITH(itemsOf("{\"a\":[" + commas + "0]}"), "more values than the limit");
        must(json::parse("[\"\\\"" + commas + "\"]"));
    }

    void saysWhyAFileCannotBeRead() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("张三 é.txt");
        VERIFY_FAILS_WITH(readTextFile(path), "There is no file");
        VERIFY_FAILS_WITH(readTextFile(folder.path()), "is a folder");
        testing::writeFile(path, QByteArray((1 << 20) + 1, 'x'));
        QCOMPARE(must(readTextFile(path)).size(), (1 << 20) + 1);
        VERIFY_FAILS_WITH(readTextFile(path, 1 << 20), "limit of 1 MB");
        testing::writeFile(path, QByteArray("SQLite format 3\0\x10", 17));
        VERIFY_FAILS_WITH(readTextFile(path), "not text");
    }
};

} // namespace puzzlebox

TEST_ENTRY(input_test, puzzlebox::InputTest)
#include "input_test.moc"
