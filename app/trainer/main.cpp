#include "app/common/command_line.h"
#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/formats/text_file.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/training/learner.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QSaveFile>

#include <cmath>

namespace puzzlebox::twenty48 {
namespace {

constexpr std::array trainerOptions{
    Option{"out", "FILE", PHRASE("trainer", "Where to write the weights, after every round.")},
    Option{"seed", "N", PHRASE("trainer", "The seed of the practice games (default: 1).")},
    Option{"rounds", "N", PHRASE("trainer", "How many rounds to train (default: 8).")},
    Option{"moves", "N", PHRASE("trainer", "The moves in a round (default: 20000000).")}};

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

Result<> train(const CommandLine& line) {
    TRY_LET(seed, positiveOption(line, "seed", 1));
    TRY_LET(rounds, positiveOption(line, "rounds", 8));
    TRY_LET(moves, positiveOption(line, "moves", 20'000'000));

    Learner learner(seed);
    QElapsedTimer timer;
    timer.start();
    for (int done = 0; done < rounds; ++done) {
        // Opened first, so that a bad path does not cost a round.
        QSaveFile file(line.value("out"));
        TRY(beginSaving(file));
        QJsonObject figures = tallyJson(learner.train(moves));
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
