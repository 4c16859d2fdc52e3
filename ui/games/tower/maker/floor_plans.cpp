#include "ui/games/tower/maker/floor_plans.h"

#include "core/games/tower/world/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QGridLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QRgb>
#include <QToolTip>
#include <Qt>

namespace puzzlebox::ui::tower {
namespace {

struct RoomStyle {
    Phrase letter;
    Phrase name;
    QRgb colour;
};

/// In the order of RoomType.
constexpr std::array<RoomStyle, roomTypeNames.all.size()> roomStyles{
    {{PHRASE("tower rooms", "D"), PHRASE("tower rooms", "Dead end"), 0x56d296},
     {PHRASE("tower rooms", "P"), PHRASE("tower rooms", "Path to a room"), 0xf2b84b},
     {PHRASE("tower rooms", "M"), PHRASE("tower rooms", "Main route"), 0xff7b7b},
     {PHRASE("tower rooms", "O"), PHRASE("tower rooms", "On a loop"), 0xc4cad6},
     {PHRASE("tower rooms", "W"), PHRASE("tower rooms", "Walled in"), 0xd59bff},
     {PHRASE("tower rooms", "S"), PHRASE("tower rooms", "Start"), 0x7ea6ff},
     {PHRASE("tower rooms", "U"), PHRASE("tower rooms", "Stairs up"), 0x6be0ea}}};

const RoomStyle& styleOf(const Room& room) {
    return roomStyles[std::to_underlying(room.type)];
}

Message wordsOn(const Room& room) {
    constexpr std::array roles{Phrase(), PHRASE("tower rooms", "Holds a sword or a shield"),
                               PHRASE("tower rooms", "Extra supplies behind a green door")};
    constexpr std::array entries{PHRASE("tower rooms", "Entry: one gap"),
                                 PHRASE("tower rooms", "Entry: several gaps, onto one cell"),
                                 PHRASE("tower rooms", "Entry: one gap, onto several cells")};
    std::vector<Message> lines{
        styleOf(room).name,
        roles[std::to_underlying(room.role)],
        {PHRASE("tower rooms", "Meant for a hero who has reached floor %1"), room.stage + 1}};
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
    constexpr int columns = 4;
    auto* legend = new QGridLayout;
    legend->setContentsMargins({});
    legend->setVerticalSpacing(0);
    int index = 0;
    const auto explain = [&](const Message& sign, const Phrase& meaning) {
        legend->addWidget(new Label(Message::joined({sign, meaning}, " = "), Label::Role::Caption),
                          index / columns, index % columns);
        ++index;
    };
    for (const RoomStyle& style : roomStyles) {
        explain(style.letter, style.name);
    }
    explain(Message("*"), PHRASE("tower rooms", "Special loot"));
    const Phrase caption = PHRASE(
        "tower rooms",
        "The tower that you are playing; Build replaces it. A room's number is the floor to reach before taking it.");

    const auto shared = std::make_shared<const Tower>(tower);
    auto* plans = new QGridLayout;
    plans->setContentsMargins({});
    plans->setSpacing(gap::small);
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        plans->addWidget(new Label({PHRASE("tower", "Floor %1"), floor + 1}, Label::Role::Strong),
                         floor / 2 * 2, floor % 2);
        plans->addWidget(named(new FloorPicture(shared, floor), "plan"), floor / 2 * 2 + 1,
                         floor % 2);
    }
    plans->setColumnStretch(0, 1);
    plans->setColumnStretch(1, 1);
    return asWidget(makeColumn({Label::paragraph(caption, Label::Role::Caption), asWidget(legend),
                                scrolled(asWidget(makeColumn({asWidget(plans), stretch})))},
                               gap::small));
}

} // namespace puzzlebox::ui::tower
