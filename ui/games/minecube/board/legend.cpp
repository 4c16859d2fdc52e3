#include "ui/games/minecube/board/legend.h"

#include "ui/games/minecube/scene/face.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

class Sample final : public QWidget {
public:
    explicit Sample(const Face& face) : face_(face) { setFixedSize(34, 34); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSquare(painter, rect().adjusted(1, 1, -1, -1), face_);
    }

private:
    Face face_;
};

} // namespace

void popUpLegend(QWidget* parent, QPoint onScreen) {
    std::vector<std::pair<Face, Phrase>> entries{
        {{.kind = Kind::Explored, .clue = Clue{.around = 1}, .player = true},
         PHRASE("minecube", "You")},
        {{.kind = Kind::Explored, .clue = Clue{}, .start = true}, PHRASE("minecube", "Start")},
        {{.kind = Kind::Explored, .clue = Clue{.around = 3}},
         PHRASE("minecube", "Mines in the 26 cells around")},
        {{.kind = Kind::Explored, .clue = Clue{.around = 3, .beside = 1}},
         PHRASE("minecube", "Small: in the six beside")},
        {{.reachable = true}, PHRASE("minecube", "Unknown; one click opens it")},
        {{}, PHRASE("minecube", "Unknown, and out of reach")},
        {{.kind = Kind::Explored, .clue = Clue{.around = 2}, .finished = true},
         PHRASE("minecube", "Finished: nothing unknown around")},
        {{.region = Face::Region::A}, PHRASE("minecube", "Counted by number A")},
        {{.risk = 0.25}, PHRASE("minecube", "Chance of a mine")}};
    for (const Kind kind :
         {Kind::Exit, Kind::Rock, Kind::Flag, Kind::Question, Kind::MarkedSafe, Kind::ProvenSafe,
          Kind::ProvenMine, Kind::Exploded, Kind::MissedMine, Kind::RightFlag, Kind::WrongFlag}) {
        entries.emplace_back(Face{.kind = kind}, kindWords(kind));
    }
    auto* grid = new QGridLayout;
    for (int index = 0; index < std::ssize(entries); ++index) {
        grid->addLayout(
            makeRow({new Sample(entries[index].first), new Label(entries[index].second)}),
            index / 2, index % 2);
    }
    auto* card = named(new Card(gap::medium, parent), "legend");
    card->setWindowFlag(Qt::Popup);
    card->setAttribute(Qt::WA_DeleteOnClose);
    card->body()->addLayout(grid);

    card->body()->addWidget(Label::paragraph(
        PHRASE(
            "minecube",
            "X runs left to right, Y upwards, and Z from back to front. The amber line is your trail; at the end, the green one is the shortest safe route."),
        Label::Role::Caption));
    card->move(onScreen);
    card->show();
}

} // namespace puzzlebox::ui::minecube
