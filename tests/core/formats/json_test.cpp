#include "core/base/rng.h"
#include "core/formats/json.h"
#include "core/formats/json_document.h"
#include "tests/support/streaming.h"
#include "tests/support/testing.h"

#include <QBuffer>

namespace puzzlebox {

using testing::must;

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsRefuseWhatQtWouldConvert() {
        const json::Fields fields(
            {{"three", 3}, {"half", 0.5}, {"text", " B "}, {"huge", 1e30}, {"null", QJsonValue()}});
        QCOMPARE(must(fields.integer("three", 3, 3)), 3);
        for (const char* key : {"three", "half", "text", "huge", "null"}) {
            VERIFY_FAILS_WITH(fields.integer(key, 0, 2), "a whole number from 0 to 2");
        }
        VERIFY_FAILS_WITH(fields.integer("absent", 0, 2), "“absent” is missing");
        QCOMPARE(must(fields.integer("null", 0, 9, 7)), 7);
        VERIFY_FAILS_WITH(fields.flag("three"), "true or false");
        VERIFY_FAILS_WITH(fields.text("three", "fallback"), "must be text");
        VERIFY_FAILS_WITH(fields.object("text"), "must be a JSON object");
        QCOMPARE(must(fields.oneOf("text", std::array<std::string_view, 2>{"a", "b"})), 1);
        VERIFY_FAILS_WITH(json::list(QJsonArray{1, 2}, "pair", 1), "the limit is 1");
    }

    void anErrorNamesItsLine() {
        VERIFY_FAILS_WITH(json::parse("{\n\"a\": 1,\n\"b\": tru }", 10), "Line 12:");
        VERIFY_FAILS_WITH(json::parse(QByteArray(100'000, '[')), "too deeply nested");
        VERIFY_FAILS_WITH(testing::joinedFromStream("\n[1,\n{\"a\":\n?}]"), "Line 4:");
        VERIFY_FAILS_WITH(testing::joinedFromStream("[1]\n\nmore"),
                          "Line 3: This is not valid JSON: more text");
        VERIFY_FAILS_WITH(testing::joinedFromStream("{\"a\":1,\n\"a\":2}"),
                          "Line 2: “a” appears twice");
    }

    void aStreamAgreesWithQtOnDamagedDocuments() {
        const QByteArray marks = "{}[],:\"\\ 1";
        Rng rng(1);
        int accepted = 0;
        for (int round = 0; round < 4000; ++round) {
            QByteArray text = round % 2 == 0
                                  ? "{\"a\":[1,{\"b\":\"],\\\"\\\\\"}], \"cd\" : {} ,\"efg\":null}"
                                  : "[ {\"a\":[[],2]},\"{:\\\"\",3.5 , []]";
            const int at = rng.between(1, static_cast<int>(text.size()) - 1);
            const int removed = rng.below(2);
            text.replace(at, removed, QByteArray(1, rng.pick(marks)));
            const Result<QJsonValue> whole = json::parse(text);
            const Result<QJsonValue> parts = testing::joinedFromStream(text);
            // Qt also lets unknown escapes and numbers such as "3." pass.
            QVERIFY2(!parts || (whole && *whole == *parts), text.constData());
            accepted += parts ? 1 : 0;
        }
        QVERIFY(accepted > 400 && accepted < 3600);
    }

    void takesOffAConsolesQuotes() {
        const QByteArray document = R"([{"a":"下"}])";
        for (const QByteArray& copied : QByteArrayList{
                 document, "'" + document + "'\n", " \"" + document + "\"", "`" + document + "`",
                 "“" + document + "”", "\"'" + document + "'\"", "\"[{\\\"a\\\":\\\"下\\\"}]\""}) {
            QCOMPARE(json::unquoted(copied), document);
        }
        QCOMPARE(json::unquoted("'"), "'");
    }

    void onlySoManyQuotesComeOff() {
        QCOMPARE(json::unquoted(QByteArray(400'000, '"')).size(), 400'000 - 2 * 8);
    }
};

} // namespace puzzlebox

TEST_ENTRY(json_test, puzzlebox::JsonTest)
#include "json_test.moc"
