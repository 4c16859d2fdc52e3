#include "ui/library/import_dialog.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"

#include <QDateTime>

namespace puzzlebox::ui {
namespace {

Message dayWords(Date date) {
    return Message(QDateTime::fromMSecsSinceEpoch(date).toString("yyyy-MM-dd"));
}

Message rowWords(const ImportRow& row) {
    const Message first = dayWords(row.earliest.value());
    const Message last = dayWords(row.latest.value());
    return Message::joined({row.game->info().title,
                            row.settings.description(),
                            {COUNTED_PHRASE("history", "%n game(s)"), row.added},
                            first == last ? first : Message::joined({first, last}, " – ")});
}

Message notableWords(const Phrase& heading, const NotableGames& games) {
    std::vector<Message> lines{{heading, games.count}};
    for (const auto& [game, summary] : games.first) {
        lines.push_back(
            Message::joined({game->info().title, settingsWords(game->info(), summary.settings),
                             outcomeWords(summary.outcome), dateWords(summary.date)}));
    }
    lines.emplace_back(games.count > std::ssize(games.first) ? "…" : "");
    return games.count > 0 ? Message::joined(lines, "\n") : Message();
}

Message planWords(const ImportPlan& plan) {
    std::vector<Message> rows;
    for (const ImportRow& row : plan.rows) {
        if (row.added > 0) {
            rows.push_back(rowWords(row));
        }
    }
    std::vector<Message> conflicts;
    conflicts.reserve(plan.groupConflicts.size());
    for (const auto& [theirs, ours] : plan.groupConflicts) {
        conflicts.emplace_back(
            PHRASE("history", "Group %1 is “%2” in the file, and keeps its name “%3”."),
            theirs.group, theirs.name, ours);
    }
    const auto unlessNone = [](const Phrase& phrase, int count) {
        return count > 0 ? Message(phrase, count) : Message();
    };
    return Message::joined(
        {plan.added > 0       ? PHRASE("history", "These games will be added:")
         : plan.shelf.empty() ? PHRASE("history", "This file holds nothing new.")
                              : Phrase{},
         Message::joined(rows, "\n"),
         notableWords(
             COUNTED_PHRASE("history", "%n game(s) went another way here. Both branches are kept:"),
             plan.forks),
         notableWords(COUNTED_PHRASE("history", "%n game(s) that you deleted will come back:"),
                      plan.revived),
         Message::joined(conflicts, "\n"),
         unlessNone(COUNTED_PHRASE("history", "%n puzzle(s) that you made will be added."),
                    static_cast<int>(plan.shelf.size())),
         Message::joined(
             {unlessNone(COUNTED_PHRASE("history", "%n game(s) already here will be skipped."),
                         plan.skipped),
              unlessNone(COUNTED_PHRASE("history", "%n wrong time(s) will be repaired."),
                         plan.repaired),
              unlessNone(COUNTED_PHRASE("history",
                                        "The timing of single moves is estimated in %n game(s)."),
                         plan.estimated)},
             "\n")},
        "\n\n");
}

} // namespace

ImportDialog::ImportDialog(GameStore& store, ImportSource source, QWidget* parent)
    : LibraryDialog(store, Access::Write, PHRASE("history", "Import"), parent),
      source_(std::move(source)) {
    plan(std::nullopt);
}

void ImportDialog::plan(std::optional<DateOrder> dateOrder) {
    run<ImportPlan>(
        planning_, PHRASE("history", "Checking every game…"),
        [source = source_, dateOrder](Library& library, Budget& budget) {
            return planImport(library, source, dateOrder, budget);
        },
        [this](Result<ImportPlan> planned) { preview(std::move(planned)); });
}

void ImportDialog::preview(Result<ImportPlan> planned) {
    if (!planned && planned.error().phrase() == ambiguousDatesPhrase) {
        say(planned.error(), Tone::Plain,
            {{"dayFirst", PHRASE("history", "Day first"), [this] { plan(DateOrder::DayFirst); }},
             {"monthFirst", PHRASE("history", "Month first"),
              [this] { plan(DateOrder::MonthFirst); }}});
    } else if (!planned) {
        say(planned.error(), Tone::Bad);
    } else if (planned->added == 0 && planned->shelf.empty()) {
        say(planWords(*planned));
    } else {
        const auto kept = std::make_shared<const ImportPlan>(std::move(*planned));
        say(planWords(*kept), Tone::Plain,
            {{"confirm",
              kept->added > 0 ? Message(COUNTED_PHRASE("history", "Add %n game(s)"), kept->added)
                              : PHRASE("controls", "Add"),
              [this, kept] { apply(kept); }}});
    }
}

void ImportDialog::apply(const std::shared_ptr<const ImportPlan>& plan) {
    run<ImportTally>(
        applying_, PHRASE("history", "Adding the games…"),
        [plan](Library& library, Budget& budget) { return applyImport(library, *plan, budget); },
        [this, plan](const Result<ImportTally>& tally) {
            if (!tally) {
                say(tally.error(), Tone::Bad);
                return;
            }
            store().refresh();
            if (plan->added > 0) {
                emit imported(*std::ranges::max(plan->rows, {}, &ImportRow::added).game);
            }
            accept();
        });
}

} // namespace puzzlebox::ui
