#pragma once

#include "core/services/preferences.h"
#include "ui/games/tower/maker/params_form.h"

namespace puzzlebox::ui::tower {

/// The numbers of `settings`, with the monsters, the items and the start as the player last edited
/// them.
SharedParams keptParams(const Preferences& preferences, const Settings& settings);
void keepParams(Preferences& preferences, const Params& params);

} // namespace puzzlebox::ui::tower
