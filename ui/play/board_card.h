#pragma once

#include "core/base/message.h"
#include "ui/kit/layout.h"

namespace puzzlebox::ui {

/// What every board is: a card that takes the keyboard, but no input-method text, so that a
/// Chinese input method cannot swallow its keys.
class BoardCard : public Card {
    Q_OBJECT

public:
    explicit BoardCard(const Phrase& name);

    /// Tells a screen reader about the position. `words` is called only when one is listening.
    void describe(const std::function<Message()>& words);
};

} // namespace puzzlebox::ui
