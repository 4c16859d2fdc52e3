#pragma once

#include "core/games/tower/generator/params.h"
#include "ui/games/tower/board/sprites.h"

#include <QWidget>

/// Forms that edit a part of the generator's parameters in place.
namespace puzzlebox::ui::tower {

using SharedParams = std::shared_ptr<Params>;

inline constexpr Phrase automaticPhrase = PHRASE("tower", "Automatic");

/// Its rows follow the numbers of monsters and floors as they are when it is made.
QWidget* makeRosterForm(const SharedParams& params);
QWidget* makeTemplatesForm(const SharedParams& params);
QWidget* makeItemsForm(const SharedParams& params);

} // namespace puzzlebox::ui::tower
