#include "ui/games/tower/maker/damage_table.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QHeaderView>
#include <QTableWidget>

namespace puzzlebox::ui::tower {

QWidget* makeDamageTable(const Tower& tower) {
    const int heroRows = static_cast<int>(attributes.size());
    const int stages = static_cast<int>(tower.expected.size());
    auto* table = named(new QTableWidget(heroRows + tower.boss() + 1, stages), "damageTable");
    const auto put = [table](int row, int column, const Message& words) {
        auto* cell = new QTableWidgetItem(words.text());
        cell->setTextAlignment(Qt::AlignVCenter | Qt::AlignRight);
        table->setItem(row, column, cell);
        return cell;
    };
    // Names are headers, so that they stay in view when a tall tower's columns scroll.
    const auto name = [table](int row, const Message& words) {
        auto* header = new QTableWidgetItem(words.text());
        table->setVerticalHeaderItem(row, header);
        return header;
    };
    QStringList headers;
    for (int stage = 0; stage < stages; ++stage) {
        headers.append(QString::number(stage + 1) + 'F');
    }
    for (int row = 0; row < heroRows; ++row) {
        name(row, row == 0 ? PHRASE("tower", "Small potion") : nameOf(attributes[row]));
        for (int stage = 0; stage < stages; ++stage) {
            put(row, stage, Message(tower.expected[stage].*attributes[row].field))
                ->setForeground(theme().muted);
        }
    }
    int row = heroRows;
    for (const Monster& monster : tower.monsters) {
        QTableWidgetItem* header = name(row, nameOf(monster));
        header->setIcon(iconOf(tower, Tile::monster(row - heroRows)));
        header->setToolTip(
            Message::joined({attributeWords(monster), wordsFor(monster.specials)}).text());
        for (int stage = 0; stage < stages; ++stage) {
            const std::optional<Fight> outcome = fight(tower.expected[stage], monster);
            QTableWidgetItem* cell =
                put(row, stage, outcome ? Message(outcome->damage) : Message("???"));
            if (stage == monster.stage) {
                cell->setFont(sizedFont(14, QFont::Bold));
                cell->setForeground(theme().accent);
                cell->setBackground(theme().accentFill);
            }
        }
        ++row;
    }
    table->setHorizontalHeaderLabels(headers);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setMinimumSectionSize(52);
    table->horizontalHeader()->setHighlightSections(false);
    table->verticalHeader()->setHighlightSections(false);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setIconSize({22, 22});
    table->verticalHeader()->setDefaultSectionSize(28);
    table->setCornerButtonEnabled(false);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const Phrase caption = PHRASE(
        "tower",
        "The hero who is expected on each floor of the tower that you are playing, and the HP that every monster costs him. On its marked floor, that is about one small potion.");
    return asWidget(
        makeColumn({Label::paragraph(caption, Label::Role::Caption), table}, gap::small));
}

} // namespace puzzlebox::ui::tower
