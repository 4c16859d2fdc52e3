#include "core/services/game_controller.h"

#include <algorithm>
#include <ranges>

namespace puzzlebox {
namespace {

constexpr Millis tickInterval = 1000;
/// A longer silence between two ticks means that the process was not running.
constexpr Millis sleepGap = 4000;
constexpr Millis shortestKeptClock = 10'000;

Preference<QString> settingsPreference(const Game& game) {
    return {toQString(game.info().id) + "/settings"};
}

Preference<int> groupPreference(const Game& game) {
    return {toQString(game.info().id) + "/group", 1};
}

Result<std::unique_ptr<Session>> interrupted(Result<std::unique_ptr<Session>> stored) {
    TRY(stored);
    Session& session = **stored;
    const std::vector<Event>& events = session.record().events;
    if (events.empty() || events.back().kind != Event::Kind::Pause) {
        // The program was killed, which interrupts a game just as a pause does.
        TRY(session.append({Event::Kind::Pause, session.record().elapsed}));
    }
    return stored;
}

} // namespace

GameController::GameController(const Game& game, Services& services, std::optional<Record> standIn)
    : game_(game),
      services_(services),
      settings_(lastUsedSettings(game, services.preferences)),
      group_(
          std::clamp(services.preferences.get(groupPreference(game)), 1, game.info().groupCount)),
      standIn_(std::move(standIn)) {
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &GameController::tick);
    connect(&services.store, &GameStore::removed, this, &GameController::forgetIfRemoved);
    connect(&services.store, &GameStore::reloaded, this, &GameController::followLibrary);

    const std::vector<Summary> unfinished = services.store.unfinished(game);
    for (const Summary& waiting : std::views::reverse(unfinished)) {
        if (resume(waiting.id)) {
            return;
        }
    }
    startAfresh();
}

void GameController::startAfresh() {
    if (standIn_) {
        standIn_->settings = settings_.text();
        standIn_->origin = Origin::Fresh;
        adopt(game_.load(*standIn_).value(), true);
    } else if (!startNew(settings_, services_.nextSeed())) {
        startNew(Settings(game_.info().settings), services_.nextSeed()).value();
    }
}

GameController::~GameController() {
    blockSignals(true);
    setPaused(true);
}

Settings GameController::lastUsedSettings(const Game& game, const Preferences& preferences) {
    const SettingsTable& table = game.info().settings;
    return Settings::parse(table, toUtf8(preferences.get(settingsPreference(game))))
        .value_or(Settings(table));
}

void GameController::setGroup(int group) {
    group_ = group;
    services_.preferences.set(groupPreference(game_), group);
    if (!session_->isOver()) {
        session_->setGroup(group);
        save();
    }
    emit groupChanged();
}

bool GameController::isOnDaily() const {
    return session_->record().origin == Origin::Daily && !session_->isOver();
}

Millis GameController::elapsed() const {
    return session_->record().elapsed + (isRunning() ? services_.clock() - syncedAt_ : 0);
}

Result<> GameController::startNew(const Settings& settings, const Seed& seed) {
    Budget budget;
    TRY_LET(record, game_.generate(settings, seed, budget));
    return start(std::move(record));
}

Result<> GameController::start(Record record) {
    record.group = group_;
    if (record.origin == Origin::Fresh && services_.store.hasPlayed(record)) {
        // Its seed was typed in again.
        record.origin = Origin::Retry;
    } else if (record.origin == Origin::Daily && services_.store.hasPlayed(record)) {
        // The first attempt was deleted, or the puzzle came by its seed or in a code.
        record.events.push_back({Event::Kind::Hint});
    }
    TRY_LET(session, game_.load(std::move(record)));
    if (session->isOver() && !session->hasMoves()) {
        return failure(PHRASE("controller", "That position is already finished."));
    }
    if (session->record().origin == Origin::Fresh) {
        services_.preferences.set(settingsPreference(game_), toQString(session->settings().text()));
    }
    if (session_ && game_.info().speedSolved && isRunning() && isBegun() && !isOnDaily()) {
        setAside();
        session_->append({Event::Kind::GiveUp, session_->record().elapsed}).value();
        session_->setFinished(currentDate());
        save();
    } else if (session_ && !session_->isOver() && isWorthKeeping() &&
               session_->record().puzzle == session->record().puzzle) {
        // What the second try reveals would help the first, which stays under Continue.
        setAside();
        session_->append({Event::Kind::Hint, session_->record().elapsed}).value();
        save();
    }
    adopt(std::move(session), false);
    commit();
    // Pasted moves may play the whole game.
    if (session_->isOver()) {
        emit finished();
    }
    return {};
}

Result<> GameController::resume(const std::string& id) {
    if (session_ && session_->record().id == id) {
        return {};
    }
    Result<std::unique_ptr<Session>> loaded = interrupted(services_.store.load(id));
    if (!loaded) {
        services_.store.setAside(id, loaded.error());
        return std::unexpected(loaded.error());
    }
    std::unique_ptr<Session> session = std::move(*loaded);
    group_ = session->record().group;
    adopt(std::move(session), true);
    emit groupChanged();
    return {};
}

void GameController::adopt(std::unique_ptr<Session> session, bool paused) {
    setAside();
    session_ = std::move(session);
    // The next new puzzle is like the one that is shown, if its settings were the player's choice.
    if (const Origin origin = session_->record().origin;
        origin != Origin::Daily && ((origin != Origin::Pasted && origin != Origin::Shared) ||
                                    game_.info().puzzleTellsSettings)) {
        settings_ = session_->settings();
    }
    paused_ = paused;
    syncedAt_ = services_.clock();
    scheduleTick();
    clearHighlight();
    emit sessionChanged();
    emit changed();
    emit pausedChanged();
    emit clockChanged();
}

void GameController::setAside() {
    if (session_ && isRunning() && !pauseIfSlept()) {
        session_->setElapsed(elapsed());
        syncedAt_ = services_.clock();
        save();
    }
}

void GameController::play(const std::vector<std::string>& moves, std::string_view input) {
    if (!isRunning() || pauseIfSlept()) {
        return;
    }
    const Millis now = services_.clock();
    const Millis time = session_->record().elapsed + now - syncedAt_;
    const int before = frame();
    Result<> played;
    for (auto move = moves.begin(); move != moves.end() && played && !session_->isOver(); ++move) {
        played = session_->append(
            {frame() == before ? Event::Kind::Move : Event::Kind::Run, time, *move});
    }
    if (frame() != before) {
        syncedAt_ = now;
        if (session_->record().input.empty()) {
            session_->setInput(input);
        }
        clearHighlight();
        commit();
        emit moved();
        if (session_->isOver()) {
            emit finished();
        }
    }
    if (!played) {
        emit refused(played.error());
    }
}

void GameController::note(Event::Kind kind, std::string text) {
    if (session_->isOver() || pauseIfSlept()) {
        return;
    }
    const int before = frame();
    if (const Result<> noted = session_->append({kind, elapsed(), std::move(text)}); !noted) {
        emit refused(noted.error());
        return;
    }
    syncedAt_ = services_.clock();
    if (frame() != before || session_->isOver()) {
        clearHighlight();
    }
    const bool wasPaused = std::exchange(paused_, paused_ && !session_->isOver());
    commit();
    emit noted();
    if (wasPaused != paused_) {
        emit pausedChanged();
    }
    if (session_->isOver()) {
        emit finished();
    }
}

void GameController::setPaused(bool paused) {
    if (paused == paused_ || isAwaitingPuzzle() || session_->isOver() || pauseIfSlept()) {
        return;
    }
    if (paused) {
        pauseAt(elapsed());
        return;
    }
    paused_ = false;
    syncedAt_ = services_.clock();
    scheduleTick();
    emit pausedChanged();
}

void GameController::pauseAt(Millis time) {
    if (session_->clockOrigin()) {
        session_->append({Event::Kind::Pause, time}).value();
    }
    session_->setElapsed(time);
    paused_ = true;
    commit();
    emit noted();
    emit pausedChanged();
}

bool GameController::pauseIfSlept() {
    const bool slept = isClockRunning() && services_.clock() - syncedAt_ > sleepGap;
    if (slept) {
        pauseAt(session_->record().elapsed);
    }
    return slept;
}

void GameController::tick() {
    if (!pauseIfSlept()) {
        const Millis now = services_.clock();
        session_->setElapsed(session_->record().elapsed + now - std::exchange(syncedAt_, now));
        save();
        scheduleTick();
        emit clockChanged();
    }
}

void GameController::scheduleTick() {
    if (isClockRunning()) {
        // On the second, so that the clock that is shown is also the one that is stored.
        ticker_.start(static_cast<int>(tickInterval - clock() % tickInterval));
    } else {
        ticker_.stop();
    }
}

void GameController::commit() {
    if (session_->isOver()) {
        session_->setFinished(currentDate());
    }
    save();
    scheduleTick();
    emit changed();
    emit clockChanged();
}

bool GameController::isWorthKeeping() const {
    // A daily puzzle that has been seen is an attempt.
    return isBegun() || session_->record().origin == Origin::Daily;
}

bool GameController::isBegun() const {
    return session_->hasMoves() || session_->hasAnnotations() || session_->isOver() ||
           clock() >= shortestKeptClock;
}

void GameController::save() {
    if (isWorthKeeping()) {
        services_.store.save(*session_);
    }
}

void GameController::followLibrary() {
    const std::string id = session_->record().id;
    if (session_->isOver() || !isWorthKeeping()) {
        return;
    }
    Result<std::unique_ptr<Session>> stored = services_.store.load(id);
    if (stored && (*stored)->isOver()) {
        forgetIfRemoved({id});
    } else if (stored && (*stored)->lastFrame() > frame()) {
        // Dropped first, or setting it aside would undo the import.
        session_.reset();
        adopt(interrupted(std::move(stored)).value(), true);
    }
}

void GameController::forgetIfRemoved(const std::vector<std::string>& ids) {
    if (std::ranges::count(ids, session_->record().id) > 0) {
        // Dropped first, or setting it aside would store it again.
        session_.reset();
        startAfresh();
        // Not by `setPaused`, which would mark a game that nobody has seen yet as interrupted.
        paused_ = true;
        scheduleTick();
        emit pausedChanged();
    }
}

} // namespace puzzlebox
