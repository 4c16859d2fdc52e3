#pragma once

#include "ui/board/manual.h"

namespace puzzlebox::ui::tower {

Manual howToPlay();

} // namespace puzzlebox::ui::tower
