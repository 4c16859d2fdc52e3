#include "app/common/command_line.h"
#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/formats/text_file.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/training/learner.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QSaveFile>

#include <bit>
#include <cmath>

namespace puzzlebox::twenty48 {
namespace {

constexpr std::array trainerOptions{
    Option{"out", "FILE", PHRASE("trainer", "Where to write the weights, after every round.")},
    Option{"finish", "FILE",
           PHRASE("trainer", "Keeps these weights, and trains only the finish of 16384.")},
    Option{"seed", "N", PHRASE("trainer", "The seed of the practice games (default: 1).")},
    Option{"rounds", "N", PHRASE("trainer", "How many rounds to train (default: 8).")},
    Option{"moves", "N", PHRASE("trainer", "The moves in a round (default: 100000000).")}};

Result<int> positiveOption(const CommandLine& line, const char* name, int fallback) {
    if (!line.has(name)) {
        return fallback;
    }
    const std::string text = toUtf8(line.value(name));
    const std::optional<int> number = parseNumber<int>(text);
    if (!number || *number < 1) {
        return failure(PHRASE("trainer", "--%1 takes a whole number from 1 to %2, not “%3”."), name,
                       std::numeric_limits<int>::max(), excerpt(text));
    }
    return *number;
}

QJsonObject tallyJson(const TrainingTally& tally) {
    QJsonObject figures{{"games", tally.games}, {"mean_score", qint64{tally.points / tally.games}}};
    for (int rank = 11; rank <= 14; ++rank) {
        figures[QString("reached_%1").arg(1 << rank)] =
            std::round(1000 * tally.shareReaching(rank)) / 1000;
    }
    return figures;
}

Result<Learner> learnerFor(const CommandLine& line, int seed) {
    if (!line.has("finish")) {
        return Learner(seed);
    }
    QFile file(line.value("finish"));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(file.fileName()));
    }
    // No file of weights is longer, even if they did not compress at all.
    TRY_LET(network, decodeWeights(file.read(3 * tuples::weightCount)));
    return Learner(seed, network);
}

Result<> train(const CommandLine& line) {
    TRY_LET(seed, positiveOption(line, "seed", 1));
    TRY_LET(rounds, positiveOption(line, "rounds", 8));
    TRY_LET(moves, positiveOption(line, "moves", 100'000'000));

    TRY_LET(learner, learnerFor(line, seed));
    QElapsedTimer timer;
    timer.start();
    for (int done = 0; done < rounds; ++done) {
        constexpr int sharedRounds = 2;
        if (done == sharedRounds && !line.has("finish")) {
            learner.separateStages();
        }
        // Ever more seldom, so that the weights have time to settle.
        if (done <= 16 && std::has_single_bit(static_cast<unsigned>(done))) {
            learner.forgetCoherence();
        }
        // Opened first, so that a bad path does not cost a round.
        QSaveFile file(line.value("out"));
        TRY(beginSaving(file));
        const TrainingTally tally =
            line.has("finish") ? learner.trainFinish(moves) : learner.train(moves);
        if (tally.games == 0) {
            return failure(PHRASE(
                "trainer",
                "No practice game came near 8192: use more moves, or weights that were trained for longer."));
        }
        QJsonObject figures = tallyJson(tally);
        file.write(encodeWeights(learner.network()));
        TRY(finishSaving(file));
        figures["round"] = QString("%1/%2").arg(done + 1).arg(rounds);
        figures["seconds"] = timer.elapsed() / 1000;
        printLine(json::compact(figures));
    }
    return {};
}

ExitStatus statusOf(const Result<>& result, ExitStatus onFailure) {
    if (!result) {
        printError(result.error());
    }
    return result ? Success : onFailure;
}

ExitStatus runTrainer(const CommandLine& line) {
    line.applyLanguage();
    const Message usage = PHRASE("trainer", "Usage: puzzlebox-train --out FILE [OPTIONS]");
    if (const std::optional<ExitStatus> status = line.answerCommonOptions()) {
        return *status;
    }
    if (line.has("help")) {
        const Message summary = PHRASE("trainer", "Trains the network that plays 2048.");
        printLine(
            QStringList{usage.text(), summary.text(), line.optionsHelp()}.join("\n\n").toUtf8());
        return Success;
    }
    if (!line.has("out") || !line.operands().isEmpty()) {
        return statusOf(std::unexpected(usage), BadUsage);
    }
    return statusOf(train(line), BadInput);
}

} // namespace
} // namespace puzzlebox::twenty48

int main(int argc, char** argv) {
    using namespace puzzlebox;
    const QCoreApplication application(argc, argv);
    nameApplication();
    return twenty48::runTrainer(
        CommandLine(QCoreApplication::arguments(), twenty48::trainerOptions));
}
