#include "ui/games/minecube/entry.h"

#include "core/games/minecube/game.h"
#include "core/games/minecube/rules/setup.h"
#include "ui/games/minecube/cover.h"
#include "ui/games/minecube/how_to_play.h"
#include "ui/games/minecube/minecube_view.h"

namespace puzzlebox::ui::minecube {
namespace {

std::vector<const Command*> allCommands() {
    std::vector<const Command*> commands;
    commands.reserve(key::steps.size());
    for (const Command& step : key::steps) {
        commands.push_back(&step);
    }
    commands.insert(commands.end(),
                    {&key::mark,       &key::nextMark,     &key::walk,      &key::pause,
                     &key::analysis,   &key::focusClue,    &key::view,      &key::slice,
                     &key::lowerLayer, &key::higherLayer,  &key::radius,    &key::turnLeft,
                     &key::turnRight,  &key::faceLeft,     &key::faceRight, &key::zoomIn,
                     &key::zoomOut,    &key::followCamera, &key::centre,    &key::exploredOnly,
                     &key::wholeCube,  &key::legend,       &key::cursorHome});
    for (const Command& step : key::cursorSteps) {
        commands.push_back(&step);
    }
    return commands;
}

std::vector<Figure> previewOf(const Settings& settings) {
    const MapSpec spec = mapSpecOf(settings);
    return {{PHRASE("minecube", "Difficulty"), Message(decimal(difficulty(settings), 2))},
            {PHRASE("minecube", "Cells"), Message(spec.grid.cellCount())},
            {PHRASE("minecube", "Mines"), Message(spec.mineCount())},
            {PHRASE("minecube", "Rocks"), Message(spec.rockCount())}};
}

std::optional<std::pair<Phrase, Settings>> classicInstead(const Settings& settings,
                                                          const Message& error) {
    if (error.phrase() != noFairMap) {
        return std::nullopt;
    }
    Settings classic = settings;
    classic.set("map", {static_cast<int>(MapKind::Classic)});
    return std::pair(PHRASE("minecube", "Start a Classic map"), classic);
}

} // namespace

const GameUi& entry() {
    static const GameUi ui{.game = game(),
                           .icon = "minecube",
                           .shortTitle = Minecube::info().title,
                           .tagline = PHRASE("minecube", "Cross a 3D minefield by reasoning."),
                           .newPuzzle = PHRASE("minecube", "New map"),
                           .tryPuzzle = PHRASE("minecube", "Try this map"),
                           .manual = howToPlay(),
                           .commands = allCommands(),
                           .paintCover = paintCover,
                           .paintThumbnail = paintThumbnail,
                           .makeView = makeViewOf<MinecubeView>,
                           .preview = previewOf,
                           .alternative = classicInstead,
                           .lossSound = Sound::LastExplosion};
    return ui;
}

} // namespace puzzlebox::ui::minecube
