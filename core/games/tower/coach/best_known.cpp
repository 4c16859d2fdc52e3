#include "core/games/tower/coach/best_known.h"

#include "core/base/rng.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"

#include <QDir>
#include <QFileInfo>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

namespace puzzlebox::tower {
namespace {

QString cachePathOf(const Tower& tower, const QString& folder) {
    return folder + "/tower-best-1/" + QString::number(playKey(tower), 16) + ".json";
}

/// A file is believed only as far as its route wins.
std::optional<BestRoute> loadBest(const Tower& tower, const QString& path) {
    const json::Fields fields(json::readObjectFile(path).value_or(QJsonObject()));
    const Route moves = parseRoute(fields.text("moves").value_or("")).value_or(Route());
    const std::optional<Points> hp = hpAfterWin(tower, moves);
    if (!hp || fields["hp"].toInteger() != *hp) {
        return std::nullopt;
    }
    return BestRoute{moves, *hp, fields["proven"].toBool()};
}

/// A cache that cannot be written only costs another search.
void saveBest(const BestRoute& best, const QString& path) {
    if (QDir().mkpath(QFileInfo(path).path())) {
        std::ignore = saveFile(path, json::compact({{"moves", toQString(routeText(best.moves))},
                                                    {"hp", qint64{best.hp}},
                                                    {"proven", best.proven}}));
    }
}

/// Lets one thread at a time work on a tower, and remembers the last few.
class BestShelf {
public:
    /// Waits for the tower's turn, and returns what is remembered of it.
    Result<std::optional<BestRoute>> take(const QString& path, const Budget& budget) {
        std::unique_lock lock(mutex_);
        while (!taken_.insert(path).second) {
            if (budget.exhausted()) {
                return failure(stoppedPhrase);
            }
            // A budget cannot wake a thread.
            returned_.wait_for(lock, std::chrono::milliseconds(20));
        }
        const auto found = std::ranges::find(recent_, path, &Remembered::first);
        return found == recent_.end() ? std::nullopt : std::optional(found->second);
    }

    void giveBack(const QString& path, const Result<BestRoute>& best) {
        constexpr std::size_t mostRemembered = 64;
        const std::scoped_lock lock(mutex_);
        if (best) {
            std::erase_if(recent_, [&](const Remembered& each) { return each.first == path; });
            recent_.emplace_front(path, *best);
            recent_.resize(std::min(recent_.size(), mostRemembered));
        }
        taken_.erase(path);
        returned_.notify_all();
    }

private:
    using Remembered = std::pair<QString, BestRoute>;

    std::mutex mutex_;
    std::condition_variable returned_;
    std::set<QString> taken_;
    std::deque<Remembered> recent_;
};

} // namespace

Result<BestRoute> bestKnown(const Tower& tower, const EngineContext& context) {
    return offerRoute(tower, {}, context);
}

Result<BestRoute> offerRoute(const Tower& tower, std::span<const Move> route,
                             const EngineContext& context) {
    static BestShelf shelf;
    const QString path = cachePathOf(tower, context.cacheFolder);
    const bool usesFile = !context.cacheFolder.isEmpty();
    TRY_LET(known, shelf.take(path, context.budget));
    // Another run of the program may have raised it.
    const std::optional<BestRoute> stored = usesFile ? loadBest(tower, path) : std::nullopt;
    if (stored && (!known || stored->hp > known->hp)) {
        known = stored;
    }

    Result<BestRoute> best = known ? *known : searchBestRoute(tower, context.budget);
    for (const std::span<const Move> rival : {route, std::span<const Move>(tower.par)}) {
        if (const std::optional<Points> hp = hpAfterWin(tower, rival); best && hp > best->hp) {
            best = BestRoute{{rival.begin(), rival.end()}, *hp};
        }
    }
    if (best && usesFile && *best != stored) {
        saveBest(*best, path);
    }
    shelf.giveBack(path, best);
    return best;
}

std::uint64_t playKey(const Tower& tower) {
    std::string text;
    const auto add = [&text](auto... numbers) { ((text += std::to_string(numbers) + ' '), ...); };
    const auto addStats = [&add](const Stats& stats) {
        add(stats.hp, stats.atk, stats.def, stats.mdef);
    };
    add(tower.floorCount(), tower.boss(), tower.levels.size());
    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tower[place];
        add(static_cast<int>(tile.kind), int{tile.index});
        if (tile.kind == Tile::Kind::Pickup) {
            addStats(tower.gain(tile.item(), floorOf(place)));
        }
    }
    for (const Monster& monster : tower.monsters) {
        add(monster.hp, monster.atk, monster.def, monster.exp);
        for (const Special special : allSpecials) {
            add(monster.specials.has(special) ? 1 : 0);
        }
    }
    for (const Level& level : tower.levels) {
        add(level.exp);
        addStats(level.gain);
    }
    addStats(tower.hero);
    std::ranges::for_each(tower.hero.bag.counts, add);
    return stableHash(text);
}

} // namespace puzzlebox::tower
