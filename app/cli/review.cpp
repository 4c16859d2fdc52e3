#include "app/cli/command.h"

#include <QJsonArray>

namespace puzzlebox::cli {
namespace {

QJsonObject momentJson(const Game& game, const KeyMoment& moment) {
    constexpr Names<Grade, 5> gradeNames{{"best", "note", "inaccuracy", "mistake", "blunder"}};
    return {{"from", moment.from},
            {"to", moment.to},
            {"grade", toQString(gradeNames[moment.grade])},
            {"kind", toQString(moment.kind)},
            {"title", moment.title.text()},
            {"detail", moment.detail.text()},
            {"cost", moment.cost},
            {"better", toQString(game.joinMoves(moment.better))}};
}

QJsonObject splitJson(const Split& split) {
    return {{"label", split.label.text()},
            {"key", toQString(split.key)},
            {"to", split.frame},
            {"time_ms", qint64{split.time}},
            {"moves", split.moves},
            {"shortest", split.shortest ? QJsonValue(*split.shortest) : QJsonValue()},
            {"exact", split.exact},
            {"pause_ms", qint64{split.pause}},
            {"tps", figureJson(split.tps())}};
}

QJsonObject reviewJson(const Game& game, const Review& review) {
    QJsonObject figures;
    for (const ReviewFigure& figure : review.figures) {
        figures[toQString(figure.key)] = figureJson(figure.value);
    }
    QJsonArray graph;
    for (const double value : review.graph) {
        graph.append(figureJson(value));
    }
    QJsonArray splits;
    for (const Split& split : review.splits) {
        splits.append(splitJson(split));
    }
    QJsonArray moments;
    for (const KeyMoment& moment : review.moments) {
        moments.append(momentJson(game, moment));
    }
    QJsonArray verdicts;
    for (const Message& verdict : review.verdicts) {
        verdicts.append(verdict.text());
    }
    return {{"exact", review.certainty == Certainty::Proven},
            {"figures", figures},
            {"graph_title", review.graphTitle.text()},
            {"graph", graph},
            {"method", review.method.key.empty() ? QJsonValue() : toQString(review.method.key)},
            {"splits", splits},
            {"moments", moments},
            {"verdicts", verdicts}};
}

Result<> reviewGame(Invocation& invocation) {
    TRY_LET(library, invocation.openLibrary());
    TRY_LET(session, library->load(toUtf8(invocation.operand(0))));
    TRY_LET(game, findGame(library->catalog(), session->info().id));
    TRY_LET(coach, coachOf(*game));
    if (session->outcome() == Outcome::Playing) {
        return failure(
            PHRASE("cli", "That game is not finished, and a review would give it away."));
    }
    TRY(library->noteRevealed(session->puzzleHash()));
    coach->prepare(*session, invocation.context());
    const Stopwatch stopwatch;
    TRY_LET(review, coach->review(*session, invocation.context(), {}));
    QJsonObject result = reviewJson(*game, review);
    result["ms"] = stopwatch.milliseconds();
    result["id"] = toQString(session->record().id);
    result["game"] = toQString(game->info().id);
    print(result);
    return {};
}

} // namespace

Command reviewCommand() {
    return {.name = "review",
            .operands = "ID",
            .summary = PHRASE("cli", "Reviews a stored game."),
            .run = reviewGame};
}

} // namespace puzzlebox::cli
