#include "tests/support/teaching.h"

#include "core/base/language.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace puzzlebox::testing {

EngineContext teachingContext() {
    static Budget budget;
    return {budget, buildPath("test-cache")};
}

Attempt::Attempt(const Game& game, const Level& level)
    : Attempt(game, must(attemptAt(game, level)), &level) {}

Attempt::Attempt(const Game& game, const Drill& drill)
    : Attempt(game, must(attemptAt(game, drill)), nullptr) {}

Attempt::Attempt(const Game& game, const Record& record, const Level* level)
    : game_(game),
      session_(must(game.load(record))),
      examiner_(must(game.teacher()->examiner(*session_, level, teachingContext()))) {}

Verdict Attempt::play(std::string_view moves) {
    return playAll(must(game_.splitMoves(moves)));
}

Verdict Attempt::playAll(const std::vector<std::string>& moves) {
    Verdict verdict;
    for (auto move = moves.begin(); move != moves.end() && verdict.kind == Verdict::Kind::GoOn;
         ++move) {
        verdict = must(appendJudged(*session_, *examiner_, {Event::Kind::Move, 0, *move}));
    }
    return verdict;
}

void Attempt::followHints() {
    constexpr int mostHints = 500;
    for (int hints = 0; hints < mostHints && !session_->isOver(); ++hints) {
        const Advice advice = adviceIn(game_, *session_, *examiner_);
        if (advice.moves.empty() || playAll(advice.moves).kind == Verdict::Kind::Wrong) {
            return;
        }
    }
}

Advice adviceIn(const Game& game, const Session& session, const Examiner& examiner) {
    const std::optional<Advice> own = examiner.hint(session);
    return own ? *own : must(game.coach()->advise(session, teachingContext()));
}

std::unique_ptr<Session> gameWithMistakes(const Game& game, Date finished) {
    const std::map<std::string_view, std::string_view> small{{"minecube", "size=5x5x5 mines=9"},
                                                             {"sliding", "size=3x3"},
                                                             {"maze", "size=7x7"},
                                                             {"tower", "floors=1"},
                                                             {"2048", "goal=512"}};
    const Settings settings = must(Settings(game.info().settings).with(small.at(game.info().id)));
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Budget budget;
        std::unique_ptr<Session> session =
            must(game.load(must(game.generate(settings, Seed(seed), budget))));
        Rng rng(seed);
        for (int moves = 0; moves < 300 && !session->isOver() && !session->legalMoves().empty();
             ++moves) {
            std::vector<std::string> legal = session->legalMoves();
            // Marks would crowd out the steps.
            std::erase_if(legal, [](const std::string& move) { return move.contains(','); });
            must(playMoves(*session, {rng.pick(legal)}, 300));
        }
        while (game.info().speedSolved && !session->isOver()) {
            must(playMoves(*session, must(game.coach()->advise(*session, teachingContext())).moves,
                           300));
        }
        if (!session->isOver()) {
            must(session->append({Event::Kind::GiveUp, session->record().elapsed}));
        }
        session->setFinished(finished);
        if (!must(drillsOf(game, *session, teachingContext())).empty()) {
            return session;
        }
    }
    qFatal("Random play makes no drill in %s.", std::string(game.info().id).c_str());
}

void checkLevels(const Game& game, int fewest) {
    const auto isInBothLanguages = [](const Message& message) {
        useLanguage(Language::Chinese);
        const QString chinese = message.text();
        useLanguage(Language::English);
        return !message.text().isEmpty() && !chinese.isEmpty() && chinese != message.text();
    };
    static const QRegularExpression idForm("^[a-z0-9-]{1,40}$");
    std::set<std::string> ids;
    std::set<std::int64_t> puzzles;
    for (const Chapter& chapter : game.teacher()->chapters()) {
        QVERIFY(isInBothLanguages(chapter.title) && isInBothLanguages(chapter.summary));
        for (const Level& level : chapter.levels) {
            const char* id = level.id.c_str();
            QVERIFY2(toQString(id).contains(idForm) && ids.insert(id).second, id);
            QVERIFY2(isInBothLanguages(level.title) && isInBothLanguages(level.text), id);
            QVERIFY2(std::ranges::count(game.teacher()->ideas(), level.idea, &Choice::key) == 1,
                     id);
            Attempt attempt(game, level);
            QVERIFY2(puzzles.insert(attempt.session().puzzleHash()).second, id);
            QVERIFY2(!attempt.examiner().task(attempt.session()).text.isEmpty(), id);
            attempt.followHints();
            QVERIFY2(starsOf(game.info(), level.stars, attempt.session().summary()) == mostStars,
                     id);
        }
    }
    QVERIFY(std::ssize(ids) >= fewest);
}

} // namespace puzzlebox::testing
