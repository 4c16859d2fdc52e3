#include "core/formats/json.h"
#include "core/games/minecube/odds/position_json.h"
#include "tests/support/testing.h"

namespace puzzlebox::minecube {

namespace {

Result<Knowledge> positionFromText(const QByteArray& text) {
    return positionFromJson(testing::must(json::parse(text)).toObject());
}

/// Two mines in 3×2×1 cells, and these further fields.
Result<Knowledge> positionWith(const QByteArray& fields) {
    return positionFromText(R"({"size": [3, 2, 1], "mines": 2, )" + fields + '}');
}

} // namespace

class PositionJsonTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryField() {
        using enum Known;
        const Knowledge expected{
            {{3, 2, 1}}, 2, {Safe, Safe, Rock, Mine, Nothing, Safe}, {{0, 2}, {1, 2, 1}}};
        QCOMPARE(testing::must(positionWith(R"("clues": [[0, 0, 0, 2], [1, 0, 0, 2, 1]],
            "rocks": [[2, 0, 0]], "known_mines": [[0, 1, 0]], "safe": [[2, 1, 0]])")),
                 expected);
    }

    void toleratesMissingListsAndUnknownKeys() {
        const Knowledge position = testing::must(positionWith(R"("name": "blank", "safe": null)"));
        QCOMPARE(position.cells, std::vector(6, Known::Nothing));
        QVERIFY(position.clues.empty());
    }

    void toleratesRepetition() {
        QCOMPARE(testing::must(
                     positionWith(R"("clues": [[0, 0, 0, 1], [0, 0, 0, 1]], "safe": [[0, 0, 0]])")),
                 testing::must(positionWith(R"("clues": [[0, 0, 0, 1]])")));
    }

    void refusesABadSizeOrTotal() {
        VERIFY_FAILS_WITH(positionFromText(R"({"mines": 1})"), "“size” is missing");
        VERIFY_FAILS_WITH(positionFromText(R"({"size": [11, 3, 3], "mines": 1})"), "1 to 10");
        VERIFY_FAILS_WITH(positionFromText(R"({"size": [3, 3, 3]})"), "“mines” is missing");
        VERIFY_FAILS_WITH(positionFromText(R"({"size": [3, 3, 3], "mines": 28})"), "0 to 27");
        VERIFY_FAILS_WITH(positionFromText(R"({"size": [1, 1, 1], "mines": 0, "clues": [[], []]})"),
                          "too many entries");
    }

    void namesTheBadClue() {
        VERIFY_FAILS_WITH(positionWith(R"("clues": 3)"), "“clues” must be a list");
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[0, 0, 0, 1], [1, 0, 0]])"),
                          "Clue 2: A clue must be");
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[3, 0, 0, 1]])"),
                          "(3, 0, 0), which is outside");
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[0, 0, 0, 1.5]])"), "Clue 1: “n26”");
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[0, 0, 0, 1, 7]])"), "Clue 1: “n6”");
    }

    void refusesACellThatIsTwoThings() {
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[0, 0, 0, 1], [0, 0, 0, 2]])"),
                          "(0, 0, 0) has two different clues");
        VERIFY_FAILS_WITH(positionWith(R"("clues": [[0, 1, 0, 1]], "known_mines": [[0, 1, 0]])"),
                          "(0, 1, 0) cannot be in both “clues” and “known_mines”");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(position_json_test, puzzlebox::minecube::PositionJsonTest)
#include "position_json_test.moc"
