#pragma once

#include "core/base/message.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// What every board is: a card that takes the keyboard, but no input-method text, so that a
/// Chinese input method cannot swallow its keys.
class BoardCard : public Card {
    Q_OBJECT

public:
    explicit BoardCard(const Phrase& name);

    /// `describer` words the position, and is called only when a screen reader asks.
    void setDescriber(std::function<Message()> describer) { describer_ = std::move(describer); }
    /// Has a screen reader say what just happened.
    void tell(const Message& news);
    /// The latest news, and then the position.
    Message description() const;

private:
    std::function<Message()> describer_;
    Message news_;
};

} // namespace puzzlebox::ui
