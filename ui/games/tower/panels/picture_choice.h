#pragma once

#include "ui/games/tower/board/sprites.h"

class QWidget;

namespace puzzlebox::ui::tower {

inline constexpr Phrase ownPicturePhrase = PHRASE("tower", "Your own picture…");

/// Asks for an image file and, if that is a sheet, for one of its tiles. Empty if the author
/// cancels, or has been told why the file will not do.
std::optional<Picture> askForPicture(QWidget* window);

} // namespace puzzlebox::ui::tower
