#pragma once

#include "core/games/catalog.h"
#include "core/library/data_folder.h"
#include "core/library/exchange/import.h"
#include "core/services/game_launcher.h"
#include "core/services/training/training.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace puzzlebox::testing {

/// The services of one window, without the window.
struct Player {
    static const Game& game(std::string_view id) { return *must(findGame(catalog(), id)); }

    GameController& startNew(std::string_view id, std::uint64_t seed,
                             std::string_view settings = {}) {
        launcher.startNew(game(id), must(Settings::parse(game(id).info().settings, settings)),
                          Seed(seed), must<void>);
        return *launcher.controller(game(id));
    }

    void move(GameController& controller, int count = 1) {
        for (int made = 0; made < count; ++made) {
            now += 100;
            controller.play({controller.session().legalMoves().front()});
        }
    }

    std::unique_ptr<Library> connect() const {
        return must(Library::open(folder.library(), catalog()));
    }

    void import(const ImportSource& source) {
        Budget budget;
        const auto library = connect();
        must(applyImport(*library, must(planImport(*library, source, {}, budget))));
        store.refresh();
    }

    QTemporaryDir root;
    DataFolder folder{root.filePath("张三 é")};
    Millis now = 0;
    Preferences preferences{root.filePath("preferences.ini")};
    GameStore store{folder.library(), catalog()};
    FairPlay fairPlay{store};
    GameLauncher launcher{store, fairPlay, preferences, [this] { return now; }, folder.cache()};
    Training training{store, launcher, folder.cache()};
};

} // namespace puzzlebox::testing
