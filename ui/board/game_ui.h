#pragma once

#include "core/coaching/coach.h"
#include "core/services/game_controller.h"
#include "ui/actions/page.h"
#include "ui/board/manual.h"
#include "ui/models/services.h"

#include <span>

class QPainter;

namespace puzzlebox::ui {

/// A game's board and side cards, over a position. The page that makes it takes its widgets.
class GameView : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Fills its card, and takes the keyboard.
    virtual QWidget* board() = 0;
    /// Null where there are none.
    virtual QWidget* sideCards() = 0;
    virtual QWidget* headerTools() { return nullptr; }
    /// Stands under the title of a result.
    virtual QWidget* resultLine() { return nullptr; }

    /// What the game's own keys do. The first that is enabled and has a key takes it.
    virtual std::vector<CommandHandler> commandHandlers() = 0;
    virtual bool allowsHints() const { return true; }
    /// For Split::colour.
    virtual QColor splitColour(int /*index*/) const { return theme().accent; }

    /// All that the board shows, for a player who cannot see it.
    virtual Message positionWords() const = 0;
    /// What the run of moves did that led from a frame to the one shown.
    virtual Message moveWords(int from) const = 0;

    /// Makes a button ask the page for a command, and show its key.
    Button* bind(Button* button, const Command& command, const KeyBindings& keys);

signals:
    /// For a screen reader alone: what others see happen, such as a cursor's move.
    void narrated(const puzzlebox::Message& message);
    void announced(const puzzlebox::Message& message);
    /// Asks the page to run one of its own actions.
    void commandRequested(const puzzlebox::ui::Command& command);
    /// Asks the page to show a panel in place of the side cards, and to own it.
    void drawerRequested(QWidget* panel);
    void immersionToggled();
};

/// For a side card whose place the result takes.
QWidget* hiddenWhenOver(QWidget* card, const Position& position);

/// A game's entry in the window.
struct GameUi {
    const Game& game;
    /// In resources/icons.
    QString icon;
    /// For the rail.
    Phrase shortTitle;
    Phrase tagline;
    /// In the game's own words: New puzzle, and Start again for a friend's game.
    Phrase newPuzzle;
    Phrase tryPuzzle;
    Manual manual;
    std::vector<const Command*> commands;
    /// The picture on Home.
    void (*paintCover)(QPainter& painter, const QRectF& area);
    /// A level's picture in Train. It fills the area, and gives nothing away.
    void (*paintThumbnail)(QPainter& painter, const QRectF& area, const Session& start);
    /// `controller` is the position itself during play, and null in a replay.
    GameView* (*makeView)(Services& services, Position& position, GameController* controller,
                          QObject* parent);
    /// What the form shows about settings before a puzzle is made from them.
    std::vector<Figure> (*preview)(const Settings& settings) = nullptr;
    /// Where settings that failed have a near alternative: its button, and the settings.
    std::optional<std::pair<Phrase, Settings>> (*alternative)(const Settings& settings,
                                                              const Message& error) = nullptr;

    Phrase generating = PHRASE("play", "Making a new puzzle…");
    /// It takes the place of the last move's own sound.
    Sound lossSound = Sound::Loss;
};

/// For GameUi::makeView.
template <class View>
GameView* makeViewOf(Services& services, Position& position, GameController* controller,
                     QObject* parent) {
    return new View(services, position, controller, parent);
}

using UiCatalog = std::span<const GameUi* const>;

} // namespace puzzlebox::ui
