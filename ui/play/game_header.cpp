#include "ui/play/game_header.h"

#include "ui/actions/commands.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/results/group_menu.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

#include <QMenu>

namespace puzzlebox::ui {

namespace {

Message previewWords(const GameUi& entry, const Settings& settings) {
    std::vector<Message> parts;
    if (entry.preview != nullptr) {
        std::ranges::transform(entry.preview(settings), std::back_inserter(parts),
                               [](const Figure& figure) {
                                   return Message::joined({figure.label, figure.value}, " ");
                               });
    }
    return Message::joined(parts);
}

Message explanationOfMarks(const Session& session) {
    const Summary game = session.summary();
    const GameInfo& info = session.info();
    const Phrase assistance =
        info.speedSolved
            ? PHRASE(
                  "play",
                  "Assisted: the clock was paused, a hint was used, or the puzzle had been seen before.")
        : info.undo == UndoPolicy::Assists
            ? PHRASE(
                  "play",
                  "Assisted: a move was undone, the engine helped, or the puzzle had been seen before.")
            : PHRASE("play", "Assisted: the engine helped, or the puzzle had been seen before.");
    const QDate day =
        session.record().origin == Origin::Daily ? dayOfSeed(session.record().seed) : QDate();
    return Message::joined(
        {Message::joined({dailyWords(day), day.isValid() ? hardnessWords(day) : Message()}),
         game.assisted ? assistance : Phrase{},
         (session.isOver() ? counts(game) : mayCount(game))
             ? PHRASE("play", "This game counts toward your bests.")
             : PHRASE("play", "This game is kept, but sets no best.")},
        "\n");
}

} // namespace

GameHeader::GameHeader(Page& page, const GameUi& entry, GameController& controller,
                       Services& services, QWidget* tools)
    : page_(page), entry_(entry), controller_(controller), services_(services) {
    Button* fresh = page.buttonFor(command::newPuzzle, Button::Role::Primary);
    fresh->setMessage(entry.newPuzzle);

    std::vector<QWidget*> row{makePresetButton()};
    if (entry.game.info().groupCount > 1) {
        row.push_back(makeGroupButton(entry.game, services.launcher, services.store));
    }
    row.insert(row.end(), {makeMarks(), stretch});
    if (tools != nullptr) {
        row.push_back(tools);
    }
    if (entry.game.info().undo != UndoPolicy::None) {
        row.push_back(page.buttonFor(command::undo, icon("undo")));
    }
    row.insert(row.end(),
               {page.buttonFor(command::hint), makePauseButton(), makeMoreButton(), fresh});
    setLayout(makeRow({makeHeader(new Label(entry.game.info().title, Label::Role::Title), row)}));
}

QWidget* GameHeader::makePresetButton() {
    const auto fill = [this](QMenu& menu) {
        const Settings current = controller_.session().settings();
        for (const Preset& preset : current.table().presets) {
            const Settings settings = services_.launcher.settings(entry_.game).withPreset(preset);
            addOption(menu,
                      Message::joined(
                          {settings.title(), standingWords(services_.store, entry_.game, settings)},
                          "\t"),
                      &preset == current.preset(),
                      [this, settings] { emit presetChosen(settings); })
                ->setToolTip(previewWords(entry_, settings).text());
        }
        menu.setToolTipsVisible(entry_.preview != nullptr);
        menu.addSeparator();
        page_.addItemFor(menu, command::customise);
    };
    auto* button = named(new MenuButton({}, fill), "presets");
    withLanguage(button, [button] { button->setAccessibleDescription(tr("Preset")); });
    const auto refresh = [this, button] {
        button->setMessage(controller_.session().settings().title());
    };
    connect(&controller_, &Position::sessionChanged, button, refresh);
    refresh();
    return button;
}

QWidget* GameHeader::makeMarks() {
    // With a parent, or showing it would open a window.
    auto* marks = named(new Label({}, Label::Role::Chip, this), "marks");
    marks->setElided();
    const auto refresh = [this, marks] {
        const Session& session = controller_.session();
        // The marks first, since a crowded header cuts the end off.
        marks->setMessage(
            Message::joined({markWords(session.summary()), dailyWords(session.record())}));
        marks->setToolTip(explanationOfMarks(session).text());
        marks->setHidden(marks->text().isEmpty());
    };
    connect(&controller_, &Position::sessionChanged, marks, refresh);
    connect(&controller_, &GameController::noted, marks, refresh);
    withLanguage(marks, refresh);
    return marks;
}

QWidget* GameHeader::makePauseButton() {
    Button* button = page_.buttonFor(command::pause);
    const auto refresh = [this, button] {
        button->setMessage(controller_.isPaused() ? PHRASE("home", "Continue")
                                                  : command::pause.label);
    };
    connect(&controller_, &GameController::pausedChanged, button, refresh);
    refresh();
    return button;
}

QWidget* GameHeader::makeMoreButton() {
    const auto fill = [this](QMenu& menu) {
        for (const Command* each : {&command::howToPlay, &command::samePuzzle, &command::giveUp,
                                    &command::share, &command::copyPuzzle, &command::copyMoves}) {
            page_.addItemFor(menu, *each);
        }
    };
    return named(new MenuButton(icon("more"), PHRASE("play", "More"), fill), "more");
}

} // namespace puzzlebox::ui
