#include "core/library/exchange/import.h"
#include "core/model/game.h"
#include "core/model/share_code.h"
#include "core/services/input_classifier.h"
#include "tests/core/services/player.h"
#include "tests/support/playing.h"
#include "tests/support/testing.h"

#include <QDir>

namespace puzzlebox::testing {

class ClassifierTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsKnownAsTextAsAFileAndOnAnyPage() {
        const ScratchLibrary library(catalog());
        const Game& game = Player::game("maze");
        const auto session = newGame(game, Settings(game.info().settings), 1);
        const QString code = toQString(puzzleCode(game, *session));
        const QString exported = QString::fromUtf8(contentsOf(library.exported()));
        for (const QString& text : {toQString(game.puzzleText(*session)), code, "try " + code,
                                    R"({"code":")" + code + R"(","game":"maze"})", exported}) {
            writeFile(library.file("in"), text.toUtf8());
            QVERIFY(InputClassifier::isText(text) && !InputClassifier::isText(library.file("in")));
            for (const Game* page :
                 {&game, &Player::game("2048"), static_cast<const Game*>(nullptr)}) {
                const InputClassifier classifier(catalog(), page);
                for (const Input& input :
                     {must(classifier.text(text)), must(classifier.file(library.file("in")))}) {
                    QVERIFY(text == exported
                                ? std::holds_alternative<ImportSource>(input)
                                : std::get<Record>(input).puzzle == session->record().puzzle);
                }
            }
        }
    }

    void movesAreForTheGameThatIsShown() {
        const InputClassifier classifier(catalog(), &Player::game("sliding"));
        QCOMPARE(std::get<MovesInput>(must(classifier.text("R2 d"))).moves.size(), 3U);
        VERIFY_FAILS_WITH(classifier.text("RX"), "is not a move");
        VERIFY_FAILS_WITH(classifier.text(" "), "no code, puzzle or game");
    }

    void boardsFromOtherProgramsOpenOnAnyPage() {
        const QDir folder(sharedDataPath("outside"));
        SKIP_WITHOUT(folder.path());
        const QStringList names = folder.entryList({"2048-*", "sliding-*.txt"});
        QVERIFY(names.size() > 10);
        for (const QString& name : names) {
            const Game& own = Player::game(toUtf8(name.section(u'-', 0, 0)));
            for (const Game* page :
                 {&own, &Player::game("maze"), static_cast<const Game*>(nullptr)}) {
                const Result<Input> input =
                    InputClassifier(catalog(), page)
                        .text(QString::fromUtf8(contentsOf(folder.filePath(name))));
                QVERIFY2(input, qPrintable(name));
                const auto* moves = std::get_if<MovesInput>(&*input);
                const Record record =
                    moves != nullptr ? must(moves->solved.value()) : std::get<Record>(*input);
                QCOMPARE(name + ' ' + toQString(record.game),
                         name + ' ' + toQString(own.info().id));
            }
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(classifier_test, puzzlebox::testing::ClassifierTest)
#include "classifier_test.moc"
