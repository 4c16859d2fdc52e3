#include "ui/games/minecube/panel/inspector_card.h"

#include "core/games/minecube/field/grid_json.h"
#include "ui/theme/icons.h"

namespace puzzlebox::ui::minecube {
namespace {

Message clueWords(const Sight& sight, int mines, const Neighbours& cells, const Phrase& phrase) {
    const auto looking = [&](Look look) {
        return std::ranges::count(cells, look, [&](Cell cell) { return sight.look(cell); });
    };
    return {phrase, mines, looking(Look::Flag) + looking(Look::Exploded),
            looking(Look::Unexplored) + looking(Look::Question)};
}

Message detailOf(const Sight& sight, Cell cell, const Face& face) {
    if (face.clue) {
        Message around = clueWords(sight, face.clue->around, sight.grid().around(cell),
                                   PHRASE("minecube", "Around: %1 · marked %2 · unknown %3"));
        if (!face.clue->beside) {
            return around;
        }
        return Message::joined(
            {around, clueWords(sight, *face.clue->beside, sight.grid().beside(cell),
                               PHRASE("minecube", "Beside: %1 · marked %2 · unknown %3"))},
            "\n");
    }
    if (face.risk) {
        return {PHRASE("minecube", "Chance of a mine: %1"), riskText(*face.risk)};
    }
    return {PHRASE("minecube", "Distance from you: %1"),
            sight.grid().manhattan(cell, sight.player())};
}

} // namespace

InspectorCard::InspectorCard(Scene& scene, PlayerInput& input)
    : scene_(scene),
      input_(input),
      title_(named(new Label({}, Label::Role::Strong), "selected")),
      detail_(named(Label::paragraph({}, Label::Role::Caption), "selectedDetail")),
      mark_(named(new Button(key::mark.label), key::mark.id)),
      walk_(named(new Button(PHRASE("minecube", "Go")), key::walk.id)) {
    QHBoxLayout* pad = makeRow({}, 4);
    for (const Direction direction : {Direction::XMinus, Direction::XPlus, Direction::YMinus,
                                      Direction::YPlus, Direction::ZMinus, Direction::ZPlus}) {
        auto* button = named(new Button(Message(directionText(direction))),
                             "cursor" + toQString(directionText(direction)));
        button->setProperty("narrow", true);
        connect(button, &Button::clicked, this,
                [this, direction] { input_.moveCursor(direction); });
        pad->addWidget(button);
    }
    auto* home = named(new Button(icon("target"), key::cursorHome.label), key::cursorHome.id);
    body()->setSpacing(6);
    body()->addLayout(makeColumn({title_, detail_}, 0));
    body()->addLayout(pad);
    body()->addLayout(makeRow({mark_, walk_, home}, 4));

    connect(mark_, &Button::clicked, this, [this] { input_.mark(scene_.cursor()); });
    connect(walk_, &Button::clicked, &input, &PlayerInput::walkToCursor);
    connect(home, &Button::clicked, this, [this] { scene_.setCursor(scene_.sight().player()); });
    connect(&scene, &Scene::changed, this, &InspectorCard::refresh);
    refresh();
}

void InspectorCard::refresh() {
    const Sight sight = scene_.sight();
    const Cell cell = scene_.cursor();
    const Face& face = scene_.faces()[cell];
    title_->setMessage({PHRASE("minecube", "Selected %1 · %2"), coordText(sight.grid().coord(cell)),
                        kindWords(face.kind)});
    detail_->setMessage(detailOf(sight, cell, face));
    mark_->setEnabled(!scene_.isOver() && sight.isUnexplored(cell));
    walk_->setEnabled(!scene_.isOver() && (face.reachable || face.clue));
}

} // namespace puzzlebox::ui::minecube
