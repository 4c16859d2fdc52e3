#pragma once

#include "core/games/catalog.h"
#include "tests/support/playing.h"

#include <cmath>

/// What every game of the catalog must do. A test runs for one game with, for example,
/// `contract_tests rules_test undoFollowsThePolicy:sliding`.
namespace puzzlebox::testing {

/// Called from initTestCase_data(), it makes each test run once a game.
inline void addEveryGame() {
    QTest::addColumn<int>("gameIndex");
    for (int index = 0; index < std::ssize(catalog()); ++index) {
        QTest::newRow(std::string(catalog()[index]->info().id).c_str()) << index;
    }
}

inline const Game& testedGame() {
    QFETCH_GLOBAL(int, gameIndex);
    return *catalog()[gameIndex];
}

inline Settings defaultSettings() {
    return Settings(testedGame().info().settings);
}

/// A game lists its easiest preset first, and slow work is tried only on that.
inline Settings easiestSettings() {
    return defaultSettings().withPreset(testedGame().info().settings.presets.front());
}

inline std::unique_ptr<Session> randomGame(const Settings& settings, std::uint64_t seed,
                                           int events) {
    std::unique_ptr<Session> session = newGame(testedGame(), settings, seed);
    Rng rng(seed);
    playAtRandom(*session, rng, events);
    return session;
}

/// As the golden files pin it.
inline QJsonObject resultOf(const Session& session) {
    const Summary summary = session.summary();
    // A win that can be played on is pinned as still in play.
    const Outcome outcome = summary.unfinished ? Outcome::Playing : summary.outcome;
    QJsonObject result{{"outcome", toQString(outcomeNames[outcome])}, {"length", summary.length}};
    for (std::size_t index = 0; index < summary.metrics.size(); ++index) {
        const double value = summary.metrics[index];
        result[toQString(session.info().metrics[index].key)] =
            hasValue(value) ? QJsonValue(std::round(value * 1e4) / 1e4) : QJsonValue();
    }
    return result;
}

/// All that shared code can see of the last position, times aside.
inline QString positionOf(const Session& session) {
    const Status status = session.status(session.lastFrame());
    QString text = QString("won %1, over %2, length %3:")
                       .arg(int{status.won})
                       .arg(int{status.over})
                       .arg(status.length);
    const MetricValues values = session.metrics(session.lastFrame());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Unit unit = session.info().metrics[index].unit;
        // A cell stays tried after an undo.
        if (unit != Unit::Time && unit != Unit::Rate &&
            session.info().metrics[index].key != "cells_tried") {
            text += ' ' + QString::number(values[index]);
        }
    }
    for (const std::string& move : session.legalMoves()) {
        text += ' ' + toQString(move);
    }
    return text;
}

} // namespace puzzlebox::testing
