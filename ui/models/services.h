#pragma once

#include "core/library/data_folder.h"
#include "core/services/caches/digest_store.h"
#include "core/services/game_launcher.h"
#include "core/services/training/training.h"
#include "ui/actions/key_bindings.h"
#include "ui/theme/appearance.h"
#include "ui/theme/sounds.h"

namespace puzzlebox::ui {

/// What every page is handed. There is one for each window, and it outlives the pages.
struct Services {
    Services(const DataFolder& dataFolder, Catalog catalog, std::vector<CommandGroup> commands,
             Clock steadyClock = steadyNow)
        : folder(dataFolder),
          preferences(folder.preferences()),
          keys(preferences, std::move(commands)),
          sounds(preferences),
          store(folder.library(), catalog),
          clock(std::move(steadyClock)),
          fairPlay(store),
          launcher(store, fairPlay, preferences, clock, folder.cache()),
          training(store, launcher, folder.cache()),
          digests(store, folder.cache()) {}

    /// How long an animation takes: no time at all with reduced motion.
    int motion(int milliseconds) const {
        return preferences.get(preference::reducedMotion) ? 0 : milliseconds;
    }

    DataFolder folder;
    Preferences preferences;
    KeyBindings keys;
    Sounds sounds;
    GameStore store;
    Clock clock;
    FairPlay fairPlay;
    GameLauncher launcher;
    Training training;
    DigestStore digests;
};

} // namespace puzzlebox::ui
