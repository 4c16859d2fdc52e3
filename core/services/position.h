#pragma once

#include "core/coaching/advice.h"
#include "core/model/session.h"

#include <QObject>

namespace puzzlebox {

/// The position that a board shows, whether it is being played or replayed. It always has a
/// session.
class Position : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual const Session& session() const = 0;
    virtual int frame() const = 0;
    virtual Millis clock() const = 0;

    /// It lasts until the position changes.
    const Highlight& highlight() const { return highlight_; }
    void setHighlight(const Highlight& highlight) {
        if (std::exchange(highlight_, highlight) != highlight) {
            emit highlightChanged();
        }
    }

signals:
    /// Another game is shown; `changed` follows.
    void sessionChanged();
    /// The frame changed, or an event was added.
    void changed();
    void clockChanged();
    void highlightChanged();

protected:
    void clearHighlight() { highlight_ = {}; }

private:
    Highlight highlight_;
};

} // namespace puzzlebox
