#include "ui/games/tower/panels/targets.h"

#include "core/formats/text.h"
#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/coach/medal.h"
#include "core/services/rival.h"
#include "ui/theme/watch.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::tower {

Targets::Targets(const Scene& scene, Services& services, QObject* parent)
    : QObject(parent), scene_(scene), services_(services) {
    connect(&scene.position(), &Position::sessionChanged, this, &Targets::search);
    connect(&scene.position(), &Position::changed, this, [this] {
        if (scene_.game().outcome() == Outcome::Won) {
            search();
        }
    });
    search();
}

void Targets::search() {
    const Playthrough<MagicTower>& game = scene_.game();
    const Route won = game.outcome() == Outcome::Won ? routeTo(game, game.lastFrame()) : Route();
    best_.reset();
    ownBest_ = ownBestBefore(services_.store, game, game.info().resultMetric);
    const auto hp = static_cast<double>(game.state().hero.hp);
    beatsOwnBest_ = maySetOwnBest(game) && ownBest_ && hp > *ownBest_;
    if (maySetOwnBest(game)) {
        ownBest_ = std::max(hp, ownBest_.value_or(0));
    }
    job_.start([tower = game.puzzle(), won, cache = services_.folder.cache()](
                   Budget& budget, const auto&) { return offerRoute(tower, won, {budget, cache}); },
               [this](const Result<BestRoute>& found) {
                   if (found) {
                       best_ = *found;
                       emit changed();
                   }
               });
    emit changed();
}

QWidget* makeTargetsCard(const Targets& targets) {
    auto* figures = named(new FigureGrid(3, Label::Role::Strong), "targets");
    auto* card = new Card(12);
    card->body()->addWidget(figures);
    const auto refresh = [figures, &targets] {
        const std::optional<BestRoute>& best = targets.bestKnown();
        const Message waiting("…");
        figures->setEntries(
            {{.label = best && best->proven ? PHRASE("tower", "Proven best") : bestHpMetric.label,
              .value = best ? Message(best->hp) : waiting,
              .explanation = PHRASE(
                  "tower",
                  "The most HP that any known route keeps after the boss. Beat it, and yours takes its place.")},
             {.label = PHRASE("tower", "Gold from"),
              .value = best ? Message(hpForMedal(Medal::Gold, best->hp)) : waiting,
              .explanation =
                  best ? Message(PHRASE("tower", "Silver from %1. Every win earns bronze."),
                                 hpForMedal(Medal::Silver, best->hp))
                       : Message()},
             {.label = PHRASE("tower", "Your best"),
              .value = Message(formatValue(Unit::Count, targets.ownBest().value_or(noValue))),
              .explanation =
                  PHRASE("tower", "On this tower. A retry without hints can raise it.")}});
    };
    QObject::connect(&targets, &Targets::changed, figures, refresh);
    withLanguage(figures, refresh);
    return card;
}

QWidget* makeMedalLine(const Scene& scene, const Targets& targets) {
    auto* medal = new Label({}, Label::Role::Heading);
    Label* share = Label::paragraph();
    QWidget* card = named(asWidget(makeColumn({medal, share}, 2)), "medal");
    card->hide();
    QObject::connect(&targets, &Targets::changed, card, [=, &scene, &targets] {
        const Playthrough<MagicTower>& game = scene.game();
        const std::optional<BestRoute>& best = targets.bestKnown();
        card->setVisible(best && game.outcome() == Outcome::Won);
        if (card->isHidden()) {
            return;
        }
        const Points hp = game.state().hero.hp;
        const Medal earned = medalFor(hp, best->hp);

        medal->setMessage(
            {PHRASE("tower", "%1 medal"), medalChoices[std::to_underlying(earned)].label});
        share->setMessage(Message::joined(
            {{PHRASE("tower", "%1 HP is %2 of the best known, %3."), hp,
              formatValue(Unit::Share, static_cast<double>(hp) / static_cast<double>(best->hp)),
              best->hp},
             earned == Medal::Gold
                 ? Message()
                 : Message(PHRASE("tower", "Silver takes %1, and gold %2."),
                           hpForMedal(Medal::Silver, best->hp), hpForMedal(Medal::Gold, best->hp)),
             targets.beatsOwnBest() ? PHRASE("tower", "Your best on this tower!") : Phrase{}},
            "\n"));
    });
    return card;
}

} // namespace puzzlebox::ui::tower
