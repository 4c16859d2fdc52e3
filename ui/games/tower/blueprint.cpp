#include "ui/games/tower/blueprint.h"

#include "core/games/tower/world/wording.h"
#include "ui/kit/controls.h"
#include "ui/kit/layout.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QTableWidget>
#include <QToolTip>

namespace puzzlebox::ui::tower {
namespace {

struct RoomStyle {
    Phrase letter;
    Phrase name;
    QRgb colour;
};

/// In the order of RoomType.
constexpr std::array<RoomStyle, roomTypeNames.all.size()> roomStyles{
    {{PHRASE("tower rooms", "L"), PHRASE("tower rooms", "Leaf"), 0x56d296},
     {PHRASE("tower rooms", "C"), PHRASE("tower rooms", "Cut"), 0xf2b84b},
     {PHRASE("tower rooms", "M"), PHRASE("tower rooms", "Main cut"), 0xff7b7b},
     {PHRASE("tower rooms", "N"), PHRASE("tower rooms", "Normal"), 0xc4cad6},
     {PHRASE("tower rooms", "I"), PHRASE("tower rooms", "Isolated"), 0xd59bff},
     {PHRASE("tower rooms", "S"), PHRASE("tower rooms", "Source"), 0x7ea6ff},
     {PHRASE("tower rooms", "T"), PHRASE("tower rooms", "Terminal"), 0x6be0ea}}};

const RoomStyle& styleOf(const Room& room) {
    return roomStyles[std::to_underlying(room.type)];
}

Message wordsOn(const Room& room) {
    constexpr std::array roles{Phrase(), PHRASE("tower rooms", "Equipment"),
                               PHRASE("tower rooms", "Difficulty control")};
    constexpr std::array entries{PHRASE("tower rooms", "Entry: normal"),
                                 PHRASE("tower rooms", "Entry: several for one"),
                                 PHRASE("tower rooms", "Entry: one for several")};
    std::vector<Message> lines{styleOf(room).name,
                               roles[std::to_underlying(room.role)],
                               {PHRASE("tower rooms", "Stage %1"), room.stage + 1}};
    for (const Entry& entry : room.entries) {
        lines.emplace_back(entries[std::to_underlying(entry.type())]);
    }
    return Message::joined(lines, "\n");
}

class FloorPicture final : public QWidget {
public:
    FloorPicture(std::shared_ptr<const Tower> tower, int floor)
        : tower_(std::move(tower)), floor_(floor) {
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override { return width; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const FloorGrid cells = grid();
        paintFloor(painter, cells, *tower_, State(), floor_);
        painter.setFont(sizedFont(11, QFont::Bold));
        for (const Room& room : rooms()) {
            for (const int cell : room.cells) {
                painter.fillRect(cells.box(cell), translucent(styleOf(room).colour, 0.2));
            }
        }
        for (const Room& room : rooms()) {
            if (!room.cells.empty()) {
                const QString tag = Message(styleOf(room).letter).text() +
                                    QString::number(room.stage + 1) +
                                    (room.role == RoomRole::Ordinary ? "" : "*");
                paintTag(painter, tag, cells.box(room.cells.front()).translated(0, -9),
                         Qt::AlignTop | Qt::AlignLeft, styleOf(room).colour);
            }
        }
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            const auto* help = static_cast<QHelpEvent*>(event);
            const int cell = grid().cellUnder(help->pos()).value_or(-1);
            const auto room = std::ranges::find_if(rooms(), [cell](const Room& each) {
                return std::ranges::count(each.cells, cell) > 0;
            });
            QToolTip::showText(help->globalPos(),
                               room == rooms().end() ? QString() : wordsOn(*room).text(), this);
            return true;
        }
        return QWidget::event(event);
    }

private:
    FloorGrid grid() const { return {rect(), devicePixelRatio()}; }
    const std::vector<Room>& rooms() const { return tower_->floors[floor_].rooms; }

    std::shared_ptr<const Tower> tower_;
    int floor_;
};

} // namespace

QWidget* makeFloorPlans(const Tower& tower) {
    std::vector<Message> legend;
    legend.reserve(roomStyles.size() + 1);
    for (const RoomStyle& style : roomStyles) {
        legend.push_back(Message::joined({style.letter, style.name}, " "));
    }
    legend.emplace_back(PHRASE(
        "tower rooms", "The number is the stage; * marks equipment and difficulty control."));

    const auto shared = std::make_shared<const Tower>(tower);
    auto* plans = new QGridLayout;
    plans->setContentsMargins({});
    plans->setSpacing(gap::small);
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        plans->addWidget(new Label({PHRASE("tower", "Floor %1"), floor + 1}, Label::Role::Strong),
                         floor / 2 * 2, floor % 2);
        plans->addWidget(named(new FloorPicture(shared, floor), "plan"), floor / 2 * 2 + 1,
                         floor % 2);
        plans->setColumnStretch(floor % 2, 1);
    }
    return asWidget(makeColumn({Label::paragraph(Message::joined(legend), Label::Role::Caption),
                                scrolled(asWidget(makeColumn({asWidget(plans), stretch})))},
                               gap::small));
}

QWidget* makeDamageTable(const Tower& tower) {
    const int heroRows = static_cast<int>(attributes.size());
    const int stages = static_cast<int>(tower.expected.size());
    auto* table = named(new QTableWidget(heroRows + tower.boss() + 1, stages + 1), "damageTable");
    const auto put = [table](int row, int column, const Message& words) {
        auto* cell = new QTableWidgetItem(words.text());
        cell->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        table->setItem(row, column, cell);
        return cell;
    };
    QStringList headers{QString()};
    for (int stage = 0; stage < stages; ++stage) {
        headers.append(QString::number(stage + 1) + 'F');
        for (int row = 0; row < heroRows; ++row) {
            put(row, 0, row == 0 ? PHRASE("tower", "Basic potion") : nameOf(attributes[row]))
                ->setForeground(theme().muted);
            put(row, stage + 1, Message(tower.expected[stage].*attributes[row].field))
                ->setForeground(theme().muted);
        }
    }
    int row = heroRows;
    for (const Monster& monster : tower.monsters) {
        put(row, 0, Message::joined({nameOf(monster), wordsFor(monster.specials)}))
            ->setIcon(iconOf(monster.look));
        for (int stage = 0; stage < stages; ++stage) {
            const std::optional<Fight> outcome = fight(tower.expected[stage], monster);
            QTableWidgetItem* cell =
                put(row, stage + 1, outcome ? Message(outcome->damage) : Message("???"));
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
    table->horizontalHeader()->setMinimumSectionSize(56);
    table->verticalHeader()->hide();
    table->setIconSize({26, 26});
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const Phrase caption = PHRASE(
        "tower",
        "The hero who is expected on each floor, and what every monster costs him. Each is tuned for its marked floor.");
    return asWidget(
        makeColumn({Label::paragraph(caption, Label::Role::Caption), table}, gap::small));
}

} // namespace puzzlebox::ui::tower
