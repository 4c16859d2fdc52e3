#pragma once

#include "core/scores/scoreboard.h"

#include <map>
#include <optional>
#include <vector>

namespace puzzlebox {

/// Which of a game's results to look at. An empty field takes all.
struct Selection {
    std::optional<std::string> settings;
    std::optional<bool> analysed;
    std::optional<int> group;

    auto operator<=>(const Selection&) const = default;

    bool takes(const Summary& game) const {
        return (!settings || *settings == game.settings) &&
               (!analysed || *analysed == game.analysed) && (!group || *group == game.group);
    }
};

/// One game's results, oldest first, with the scoreboards that have been asked for. Those are kept
/// up to date game by game, so that finishing one costs the same in any library.
class FinishedGames {
public:
    FinishedGames(const GameInfo& info, std::vector<Summary> games)
        : info_(&info), games_(std::move(games)) {}

    const std::vector<Summary>& all() const { return games_; }
    const Scoreboard& scores(const Selection& selection);

    void add(const Summary& game);
    void remove(const std::vector<std::string>& ids);

private:
    const GameInfo* info_;
    std::vector<Summary> games_;
    std::map<Selection, Scoreboard> scores_;
};

} // namespace puzzlebox
