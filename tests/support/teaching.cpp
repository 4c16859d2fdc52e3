#include "tests/support/teaching.h"

#include "core/base/language.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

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
        const std::optional<Advice> own = examiner_->hint(*session_);
        const Advice advice =
            own ? *own : must(game_.coach()->advise(*session_, teachingContext()));
        if (advice.moves.empty() || playAll(advice.moves).kind == Verdict::Kind::Wrong) {
            return;
        }
    }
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
