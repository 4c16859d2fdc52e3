#pragma once

#include "core/library/exchange/date_reader.h"
#include "core/library/exchange/game_spool.h"
#include "core/library/library.h"

/// Both steps may take seconds. They set the budget's progress, and once it is exhausted they fail
/// with `cancelledPhrase` and change nothing.
namespace puzzlebox {

/// The games of a file that share a game and settings.
struct ImportRow {
    const Game* game = nullptr;
    Settings settings;
    int added = 0;
    /// Already in the library, or earlier in the file.
    int skipped = 0;
    /// Of the games to be added; empty if there is none.
    std::optional<Date> earliest;
    std::optional<Date> latest;
};

/// The path of a file, or pasted text.
using ImportSource = std::variant<QString, QByteArray>;

/// Games that a preview points out: how many there are, and the first few.
struct NotableGames {
    int count = 0;
    std::vector<std::pair<const Game*, Summary>> first;
};

/// The name here stays.
struct GroupConflict {
    GroupName theirs;
    std::string ours;
};

struct ImportPlan {
    /// In the order of the catalog, and then of the settings.
    std::vector<ImportRow> rows;
    int added = 0;
    int skipped = 0;
    /// Of the games to be added: how many had a wrong time, and how many have no times for their
    /// single moves.
    int repaired = 0;
    int estimated = 0;

    /// Played on in another way here, and kept beside that form.
    NotableGames forks;
    /// Deleted here, and brought back.
    NotableGames revived;
    std::vector<GroupConflict> groupConflicts;

    /// Those to be added.
    std::shared_ptr<GameSpool> games;
    /// When each of them finished, for a file whose dates could be read only after all its games.
    std::vector<Date> dates;
    /// Only for groups that have no name here yet.
    std::vector<GroupName> groupNames;
    /// The player's own puzzles that the shelf lacks.
    std::vector<ShelfItem> shelf;
};

struct ImportTally {
    int added = 0;
    int skipped = 0;
};

/// Reads one of our exports, or a file that a game's importer knows, and replays every game in it.
/// It changes nothing. An error names the entry and the cause.
Result<ImportPlan> planImport(Library& library, const ImportSource& source,
                              std::optional<DateOrder> dateOrder, Budget& budget);

/// A game from another program, with an id that its content gives.
Record recordOf(ForeignGame foreign, Origin origin);

/// Merges in one transaction. Games that have arrived since the plan was made are skipped.
Result<ImportTally> applyImport(Library& library, const ImportPlan& plan, Budget& budget);
Result<ImportTally> applyImport(Library& library, const ImportPlan& plan);

} // namespace puzzlebox
