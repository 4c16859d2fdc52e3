#include "ui/games/minecube/panel/numbers_card.h"

#include <Qt>

namespace puzzlebox::ui::minecube {

namespace {

using Region = Face::Region;

constexpr std::array regions{Region::A, Region::Shared, Region::B};

Label* makeSwatch(Region region) {
    auto* swatch = new Label(Message(lettersOf(region)), Label::Role::Strong);
    swatch->setAlignment(Qt::AlignCenter);
    swatch->setFixedSize(34, 20);
    swatch->setStyleSheet(QString("background: %1; color: %2; border-radius: 5px")
                              .arg(colourOf(region).name(), darkTheme().page.name()));
    return swatch;
}

} // namespace

NumbersCard::NumbersCard(const Scene& scene)
    : scene_(scene),
      title_(new Label({}, Label::Role::Caption)),
      needs_(Label::paragraph({}, Label::Role::Strong)),
      advice_(Label::paragraph({}, Label::Role::Caption)) {
    setObjectName("numbers");
    body()->setSpacing(2);
    body()->addLayout(makeColumn({title_, needs_}, 2));
    for (std::size_t index = 0; index < regions.size(); ++index) {
        regions_[index] = new Label;
        body()->addWidget(
            asWidget(makeRow({makeSwatch(regions[index]), regions_[index], stretch})));
    }
    body()->addWidget(advice_);
    body()->addStretch();
    // The cards below must not move with the pointer.
    setFixedHeight(182);
    connect(&scene, &Scene::changed, this, &NumbersCard::refresh);
    refresh();
}

void NumbersCard::refresh() {
    const std::vector<Cell> clues = scene_.compared();
    const Sight sight = scene_.sight();
    std::vector<Message> needs;
    bool beyondView = false;
    for (const Cell clue : clues) {
        const std::vector<Cell> cells = unknownAround(sight, clue);
        const int mines = reckon(sight, clue)->needed;
        const QString letter = lettersOf(scene_.faces()[clue].region);
        needs.push_back(
            mines < 0
                ? Message(PHRASE("minecube", "%1 has too many flags around it"), letter)
                : Message(PHRASE("minecube", "%1 needs %2 of %3"), letter, mines, cells.size()));
        beyondView |= std::ranges::any_of(cells, [&](Cell cell) {
            return std::abs(sight.grid().coord(cell).y - scene_.shownFloor()) > 1;
        });
    }
    title_->setMessage(clues.size() == 2 ? PHRASE("minecube", "Comparing two numbers")
                                         : PHRASE("minecube", "Mines among the unknown cells"));
    needs_->setMessage(Message::joined(needs, "\n"));
    needs_->setVisible(!needs.empty());

    constexpr std::array words{COUNTED_PHRASE("minecube", "only A: %n cell(s)"),
                               COUNTED_PHRASE("minecube", "shared: %n cell(s)"),
                               COUNTED_PHRASE("minecube", "only B: %n cell(s)")};
    for (std::size_t index = 0; index < regions.size(); ++index) {
        regions_[index]->setMessage(
            {words[index], std::ranges::count_if(scene_.faces(), [&](const Face& face) {
                 return face.region == regions[index] && !face.clue;
             })});
        regions_[index]->parentWidget()->setVisible(clues.size() == 2);
    }
    const Phrase alone =
        clues.empty()
            ? PHRASE(
                  "minecube",
                  "A number counts the mines in the 3×3 square around it, on its own floor and on those above and below. Point at one to light its unknown cells.")
        : scene_.pinned() ? PHRASE("minecube", "Point at another number to compare the two.")
        : scene_.faces()[clues.front()].finished
            ? PHRASE("minecube", "Finished: nothing unknown around")
        : reckon(sight, clues.front())->isSatisfied()
            ? PHRASE("minecube", "All its mines are found. Click it to open its other cells.")
            : PHRASE("minecube", "Click it to pin it, then point at another number.");
    if (clues.size() == 2) {
        const Overlap overlap = overlapOf(*reckon(sight, clues[0]), *reckon(sight, clues[1]));
        if (!overlap.shared.empty() && overlap.fewestShared <= overlap.mostShared) {
            regions_[1]->setMessage(
                Message::joined({regions_[1]->message(),
                                 overlap.fewestShared == overlap.mostShared
                                     ? Message(PHRASE("minecube", "mines: %1"), overlap.mostShared)
                                     : Message(PHRASE("minecube", "mines: %1 to %2"),
                                               overlap.fewestShared, overlap.mostShared)}));
        }
    }
    advice_->setMessage(Message::joined(
        {beyondView
             ? PHRASE("minecube",
                      "Some cells are on a floor out of view. Scroll, or choose the Flat view.")
             : Phrase(),
         clues.size() < 2 ? alone : Phrase()},
        "\n"));
}

} // namespace puzzlebox::ui::minecube
