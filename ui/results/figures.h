#pragma once

#include "core/model/session.h"
#include "core/scores/scoreboard.h"
#include "core/services/storage/game_store.h"
#include "ui/widgets/figure_grid.h"

/// A game's figures as the result panel, History and Home show them.
namespace puzzlebox::ui {

std::vector<FigureGrid::Entry> entriesOf(const std::vector<Figure>& figures);

/// Every metric of a game. `scores` stars those in which it set a new best.
std::vector<FigureGrid::Entry> metricEntries(const GameInfo& info, const MetricValues& values,
                                             const Scoreboard::Row& scores = {});
/// The grade of a game, where its metrics have one.
Message levelWords(const GameInfo& info, const MetricValues& values);
/// The leading figures, in one line.
Message headlineWords(const GameInfo& info, const MetricValues& values);

/// A finished game's ranked figure, or how it ended where that figure means nothing.
Message resultWords(const GameInfo& info, const Summary& game);

/// The personal bests, and the tally.
std::vector<FigureGrid::Entry> bestEntries(const GameInfo& info, const Scoreboard& scores);

/// "best 9.84 · 14 wins"; empty before the first.
Message standingWords(GameStore& store, const Game& game, const Settings& settings);

/// For stored settings, which may be from a newer version and then are shown as they are.
Message settingsWords(const GameInfo& info, const std::string& settings);
/// "Daily 2026-12-25"; empty for any game but the attempt that counts.
Message dailyWords(const Record& record);
Message dailyWords(QDate day);
/// "Medium (4 of 7)"
Message hardnessWords(QDate day);
/// When and how a game was played: "Today 20:34 · Hover · Group 1".
Message circumstanceWords(GameStore& store, const Game& game, const Session& session);

std::vector<Message> labelsOf(const std::vector<Choice>& choices);

} // namespace puzzlebox::ui
