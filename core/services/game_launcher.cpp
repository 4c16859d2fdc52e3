#include "core/services/game_launcher.h"

#include "core/library/forms.h"

#include <ranges>

namespace puzzlebox {

namespace {

Preference<QString> settingsPreference(const Game& game) {
    return {toQString(game.info().id) + "/settings"};
}

Preference<int> groupPreference(const Game& game) {
    return {toQString(game.info().id) + "/group", 1};
}

/// Without any that only say where the puzzle came from, such as a daily's weekday.
Settings settingsOfPuzzle(const Game& game, const Session& session) {
    return Settings::parse(game.info().settings,
                           game.adopt({.object = session.record().puzzle}).value().settings)
        .value();
}

} // namespace

GameLauncher::GameLauncher(GameStore& store, FairPlay& fairPlay, Preferences& preferences,
                           Clock now, QString cacheFolder)
    : store_(store),
      fairPlay_(fairPlay),
      preferences_(preferences),
      now_(std::move(now)),
      cacheFolder_(std::move(cacheFolder)) {
    connect(&store, &GameStore::reloaded, this, &GameLauncher::followLibrary);
    connect(&store, &GameStore::removed, this, [this](const std::vector<std::string>& ids) {
        for (const Game* game : store_.catalog()) {
            if (controller(*game) != nullptr &&
                std::ranges::count(ids, controller(*game)->session().record().id) > 0) {
                close(*game);
            }
        }
    });
}

GameController* GameLauncher::controller(const Game& game) const {
    return controllers_.contains(&game) ? controllers_.at(&game).get() : nullptr;
}

Settings GameLauncher::settings(const Game& game) const {
    const SettingsTable& table = game.info().settings;
    return shownSettings_.contains(&game)
               ? shownSettings_.at(&game)
               : Settings(table)
                     .with(toUtf8(preferences_.get(settingsPreference(game))))
                     .value_or(Settings(table));
}

int GameLauncher::group(const Game& game) const {
    return std::clamp(preferences_.get(groupPreference(game)), 1, game.info().groupCount);
}

void GameLauncher::setGroup(const Game& game, int group) {
    preferences_.set(groupPreference(game), group);
    if (GameController* playing = controller(game)) {
        playing->setGroup(group);
    }
    emit groupChanged();
}

void GameLauncher::open(const Game& game) {
    if (controller(game) != nullptr || busyGame() == &game) {
        return;
    }
    const std::vector<Summary> unfinished = store_.unfinished(game);
    for (const Summary& waiting : std::views::reverse(unfinished)) {
        if (resume(game, waiting.id)) {
            return;
        }
    }
    startNew(game, settings(game), {}, [this, &game](const Result<>& started) {
        if (!started) {
            startNew(game, Settings(game.info().settings));
        }
    });
}

void GameLauncher::startNew(const Game& game, const Settings& settings, std::optional<Seed> seed,
                            const Done& done) {
    startMade(
        game,
        [&game, settings, chosen = seed ? *seed : nextSeed()](Budget& budget) {
            return game.generate(settings, chosen, budget);
        },
        done);
}

void GameLauncher::startDaily(const Game& game, QDate day) {
    const DailyLog log = store_.dailies();
    if (const DailyAttempt* attempt = log.attempt(game.info().id, day)) {
        resume(game, attempt->summary.id);
    } else {
        startMade(game, [&game, day](Budget& budget) { return dailyPuzzle(game, day, budget); });
    }
}

void GameLauncher::start(const Record& record, const Done& done) {
    const Game& game = *findGame(store_.catalog(), record.game).value();
    if (record.origin != Origin::Shared) {
        report(begin(game, record), done);
        return;
    }
    for (const Summary& own : store_.otherGamesOf(*game.load(record).value())) {
        if (own.origin == Origin::Daily && own.unfinished && resume(game, own.id)) {
            report({}, done);
            return;
        }
    }
    const QDate today = QDate::currentDate();
    const bool opened = store_.dailies().attempt(record.game, today) != nullptr;
    startMade(
        game,
        [=, &game](Budget& budget) {
            return opened ? record : dailyInPlaceOf(record, game, today, budget);
        },
        done);
}

Result<std::unique_ptr<Session>>
GameLauncher::withMoves(const Game& game, const std::vector<std::string>& moves) const {
    constexpr Millis pace = 200;
    if (controller(game) == nullptr) {
        return failure(PHRASE("play", "No puzzle yet"));
    }
    Record record = retryOf(controller(game)->session().record());
    record.origin = Origin::Pasted;
    record.timingEstimated = true;
    TRY_LET(session, game.load(std::move(record)));
    TRY(playMoves(*session, moves, pace));
    return std::move(session);
}

void GameLauncher::startWithMoves(const Game& game, const std::vector<std::string>& moves) {
    const auto played = withMoves(game, moves);
    report(played ? begin(game, (*played)->record()) : std::unexpected(played.error()), {});
}

std::optional<Outcome> GameLauncher::outcomeOfMoves(const Game& game,
                                                    const std::vector<std::string>& moves) const {
    const auto played = withMoves(game, moves);
    return played ? std::optional((*played)->outcome()) : std::nullopt;
}

void GameLauncher::startMade(const Game& game, const Maker& make, const Done& done) {
    const auto finish = [this, &game, done](const Result<Record>& made) {
        report(made ? begin(game, *made) : std::unexpected(made.error()), done);
    };
    cancel();
    if (Budget budget; !game.info().generatesSlowly) {
        finish(make(budget));
        return;
    }
    busyGame_ = &game;
    job_.start([make](Budget& budget, const auto&) { return make(budget); },
               [this, finish](const Result<Record>& made) {
                   emit busyChanged();
                   finish(made);
               });
    emit launched(game);
    emit busyChanged();
}

void GameLauncher::cancel() {
    if (job_.isRunning()) {
        job_.cancel();
        emit busyChanged();
    }
}

void GameLauncher::report(const Result<>& result, const Done& done) {
    if (done) {
        done(result);
    } else if (!result) {
        emit failed(result.error());
    }
}

Result<> GameLauncher::begin(const Game& game, Record record) {
    record.group = group(game);
    TRY_LET(proposed, game.load(std::move(record)));
    if (proposed->isOver() && !proposed->hasMoves()) {
        return failure(PHRASE("controller", "That position is already finished."));
    }
    if (GameController* playing = controller(game)) {
        playing->leave();
    }
    TRY_LET(session, game.load(fairPlay_.admit(*proposed)));
    if (session->record().origin == Origin::Fresh) {
        preferences_.set(settingsPreference(game), toQString(session->settings().fullText()));
    }
    handOver(game, std::move(session), false);
    // Pasted moves may play the whole game.
    if (proposed->isOver()) {
        emit controller(game)->finished();
    }
    return {};
}

Result<std::unique_ptr<Session>> GameLauncher::loadPaused(const std::string& id) {
    TRY_LET(session, store_.load(id));
    const std::vector<Event>& events = session->record().events;
    if (events.empty() || events.back().kind != Event::Kind::Pause) {
        // The program was killed, which interrupts a game just as a pause does.
        TRY(session->append({Event::Kind::Pause, session->record().elapsed}));
    }
    if (const std::optional<Event::Kind> mark = fairPlay_.markOnResuming(*session)) {
        TRY(session->append({*mark, session->record().elapsed}));
    }
    return std::move(session);
}

bool GameLauncher::resume(const Game& game, const std::string& id) {
    GameController* playing = controller(game);
    if (playing != nullptr && playing->session().record().id == id) {
        emit launched(game);
        return true;
    }
    Result<std::unique_ptr<Session>> loaded = loadPaused(id);
    if (!loaded) {
        store_.quarantine(id, loaded.error());
        return false;
    }
    if (playing != nullptr) {
        playing->setPaused(true);
    }
    const int itsGroup = (*loaded)->record().group;
    handOver(game, std::move(*loaded), true);
    preferences_.set(groupPreference(game), itsGroup);
    emit groupChanged();
    return true;
}

void GameLauncher::handOver(const Game& game, std::unique_ptr<Session> session, bool paused) {
    cancel();
    // The next new puzzle is like the one that is shown, if its settings were the player's choice.
    if (const Origin origin = session->record().origin;
        origin != Origin::Daily && ((origin != Origin::Pasted && origin != Origin::Shared) ||
                                    game.info().puzzleTellsSettings)) {
        // A stored game may be older than a switch that new ones have on.
        const Settings shown = game.info().puzzleTellsSettings ? settingsOfPuzzle(game, *session)
                                                               : session->settings();
        shownSettings_.insert_or_assign(
            &game, paused ? Settings(shown.table()).with(shown.text()).value() : shown);
    }
    if (GameController* playing = controller(game)) {
        playing->take(std::move(session), paused);
    } else {
        controllers_[&game] = std::make_unique<GameController>(game, std::move(session), paused,
                                                               store_, fairPlay_, now_);
    }
    emit launched(game);
}

void GameLauncher::close(const Game& game) {
    const std::unique_ptr closed = std::move(controllers_.extract(&game).mapped());
    closed->discard();
    emit closing(game);
}

/// An import or a backup may have brought a later form of a game in play, or another attempt.
void GameLauncher::followLibrary() {
    for (const Game* game : store_.catalog()) {
        GameController* playing = controller(*game);
        if (playing == nullptr || playing->session().isOver() || !playing->isWorthKeeping()) {
            continue;
        }
        const Record& own = playing->session().record();
        const std::unique_ptr stored = store_.load(own.id).value_or(nullptr);
        const bool continued =
            stored && stored->lastFrame() + (stored->isOver() ? 1 : 0) > playing->frame() &&
            compareForms(own, stored->record()).kind == FormComparison::Kind::Continuation;
        if (continued && stored->isOver()) {
            close(*game);
        } else if (continued) {
            playing->take(loadPaused(own.id).value(), true);
        } else if (const std::optional<Event::Kind> mark =
                       fairPlay_.markOnResuming(playing->session())) {
            playing->note(*mark);
        }
    }
}

} // namespace puzzlebox
