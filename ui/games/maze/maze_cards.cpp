#include "ui/games/maze/maze_cards.h"

#include "core/games/maze/print/legend.h"
#include "core/games/maze/rules/wording.h"
#include "ui/games/maze/controls.h"
#include "ui/games/maze/overview.h"
#include "ui/games/maze/play_painter.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::maze {
namespace {

class LegendStrip : public QWidget {
public:
    explicit LegendStrip(LegendEntry entry) : entry_(std::move(entry)) { setFixedSize(124, 28); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintLegendStrip(painter, entry_, QRectF(rect()) - (QMarginsF() + 2), themeInks());
    }

private:
    LegendEntry entry_;
};

class FindingSample : public QWidget {
public:
    explicit FindingSample(Finding finding) : finding_(finding) { setFixedSize(16, 16); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), tintOf(finding_));
        painter.fillRect(rect(), finding_ == Finding::DeadEnd ? deadEndHatching() : QBrush());
    }

private:
    Finding finding_;
};

QLayout* makeFindingsKey() {
    QVBoxLayout* column = makeColumn({}, 2);
    for (const auto& [finding, meaning] :
         {std::pair(Finding::Open, PHRASE("maze", "Has an untried exit, at each dot")),
          std::pair(Finding::Passed, PHRASE("maze", "Leads to such a cell; blue on your trail")),
          std::pair(Finding::DeadEnd, PHRASE("maze", "Dead end: all beyond it is tried"))}) {
        column->addLayout(
            makeRow({new FindingSample(finding), Label::paragraph(meaning, Label::Role::Caption)}));
    }
    return column;
}

/// Showing a widget that has no parent yet would open it as a window.
void setShown(QWidget* card, bool shown) {
    if (!shown || card->parentWidget() != nullptr) {
        card->setVisible(shown);
    }
}

Message adviceFor(Tool tool, const KeyBindings& keys) {
    switch (tool) {
    case Tool::Jump:
        return PHRASE(
            "maze",
            "Click a landing cell or press a direction. Click any cell that you have reached to go back there.");
    case Tool::Back:
        return {
            PHRASE("maze",
                   "Click a cell that leads to the ringed one, or pick it with the arrows and %1."),
            keys.keyText(key::act)};
    case Tool::Pencil:
        break;
    }
    return {
        PHRASE("maze",
               "Click or press %1 to cross out, highlight or erase. A right click always does."),
        keys.keyText(key::act)};
}

} // namespace

QWidget* makeStatusCard(const MazeViewModel& model) {
    auto* card = new Card;
    auto* figures = named(new FigureGrid(3), "live");
    card->body()->setSpacing(gap::small);
    card->body()->addWidget(figures);
    card->body()->addLayout(makeFindingsKey());
    const auto update = [&model, figures] {
        const auto tried = model.exploration().reached().size() - 1;
        figures->setEntries({{timeMetric.label, Message(clockTime(model.position().clock()))},
                             {movesMetric.label, Message(model.trail().size() - 1)},
                             {PHRASE("maze", "Cells tried"), Message(tried)}});
    };
    QObject::connect(&model.position(), &Position::clockChanged, card, update);
    update();
    return card;
}

QWidget* makeToolsCard(MazeViewModel& model, GameView& view, Services& services) {
    auto* card = new Card;
    std::vector<Button*> tools;
    QHBoxLayout* toolRow = makeRow({}, 4);
    for (const Command* each : {&key::jumpTool, &key::backTool, &key::pencilTool}) {
        tools.push_back(view.bind(new Button(each->label), *each, services.keys));
        tools.back()->setCheckable(true);
        toolRow->addWidget(tools.back());
    }
    Label* advice = Label::paragraph({}, Label::Role::Caption);
    Label* landing = named(Label::paragraph({}, Label::Role::Caption), "landing");
    auto* passage = named(new Button({}), "passage");
    QObject::connect(passage, &Button::clicked, &model,
                     [&model] { model.play(model.passage().value()); });
    Button* join =
        view.bind(new Button(key::join.label, Button::Role::Primary), key::join, services.keys);

    Button* erase = view.bind(new Button(key::eraseNotes.label), key::eraseNotes, services.keys);
    card->body()->setSpacing(gap::small);
    card->body()->addLayout(toolRow);
    card->body()->addLayout(makeColumn({advice, join, passage, landing}, gap::small));
    card->body()->addWidget(erase);
    card->body()->addWidget(makeCheckBox(PHRASE("maze", "Outline the landing cells"),
                                         services.preferences, showLandings));

    const auto update = [=, &model, &keys = services.keys] {
        for (std::size_t index = 0; index < tools.size(); ++index) {
            tools[index]->setChecked(model.tool() == static_cast<Tool>(index));
        }
        advice->setMessage(adviceFor(model.tool(), keys));
        const Message words =
            model.passage() ? moveWords(*model.passage()) : PHRASE("maze", "Take a portal or link");
        passage->setMessage(Message::joined(
            {words, Message(model.tool() == Tool::Jump ? keys.keyText(key::act) : QString())}));
        landing->setMessage(model.passage()
                                ? landingWords(model.maze(), model.token(), *model.passage())
                                : Message());
        landing->setVisible(model.passage().has_value());
        passage->setEnabled(model.passage().has_value());
        passage->setVisible(model.maze().shape().boardCount() > 1 ||
                            !model.maze().portals().empty());
        join->setVisible(model.meeting().has_value());

        erase->setEnabled(model.notes() != Notes{});
    };
    QObject::connect(&model, &MazeViewModel::changed, card, update);
    QObject::connect(&services.keys, &KeyBindings::changed, card, update);
    update();
    return card;
}

QWidget* makeOverviewCard(const MazeViewModel& model, Camera& camera, GameView& view,
                          Services& services) {
    auto* card = named(new Card, "overviewCard");
    const auto button = [&](const char* picture, const Command& command) {
        return view.bind(new Button(icon(picture, Tone::Muted), command.label, Button::Role::Quiet),
                         command, services.keys);
    };
    card->body()->setSpacing(4);
    card->body()->setContentsMargins(gap::medium, gap::small, gap::medium, gap::small);
    card->body()->addLayout(makeRow({new Label(PHRASE("maze", "Overview"), Label::Role::Caption),
                                     stretch, button("zoom-out", key::zoomOut),
                                     button("zoom-in", key::zoomIn), button("zoom-fit", key::fit)},
                                    0));
    auto* overview = new Overview(model, camera);
    card->body()->addWidget(overview);
    const auto update = [card, overview, &model, &camera] {
        constexpr int smallMaze = 256;
        overview->setVisible(!camera.showsAll());
        setShown(card, !camera.showsAll() || model.maze().cellCount() > smallMaze);
    };
    QObject::connect(&camera, &Camera::changed, card, update);
    update();
    return card;
}

QWidget* makeLegendCard(const MazeViewModel& model) {
    auto* card = named(new Card, "legend");
    card->body()->setSpacing(4);
    for (const LegendEntry& entry : legendEntries()) {
        QWidget* row = asWidget(
            makeRow({new LegendStrip(entry), Label::paragraph(entry.title, Label::Role::Caption)}));
        card->body()->addWidget(row);
        withLanguage(row, [row, text = entry.text] { row->setToolTip(Message(text).text()); });
        const auto update = [row, &model, appears = entry.appearsIn] {
            row->setVisible(appears(model.maze()));
        };
        QObject::connect(&model, &MazeViewModel::mazeChanged, row, update);
        update();
    }
    return card;
}

} // namespace puzzlebox::ui::maze
