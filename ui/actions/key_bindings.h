#pragma once

#include "core/base/result.h"
#include "core/services/preferences.h"

#include <QKeySequence>
#include <Qt>

class QKeyEvent;

namespace puzzlebox::ui {

/// Something that a key can do. Each is a constant, and is known by its address.
struct Command {
    /// "scope/name", under which a rebound key is stored. The scope "app" applies everywhere.
    const char* id = "";
    Phrase label;
    QKeyCombination key;
    /// Works whatever the player has bound, as the arrows do.
    QKeyCombination fixedKey;

    bool appliesEverywhere() const { return std::string_view(id).starts_with("app/"); }
};

struct CommandGroup {
    Phrase title;
    std::vector<const Command*> commands;
};

/// The keypad's keys count as their twins, and a letter that is not Latin as the key in its place
/// on an American keyboard.
QKeyCombination pressedKey(const QKeyEvent& event);
/// The key at this place on an American keyboard; unknown outside the rows of letters.
Qt::Key keyInPlaceOf(const QKeyEvent& event);

/// Which key runs which command.
class KeyBindings : public QObject {
    Q_OBJECT

public:
    /// The first group applies everywhere; each other one only on its own page.
    KeyBindings(Preferences& preferences, std::vector<CommandGroup> groups)
        : preferences_(preferences), groups_(std::move(groups)) {}

    const std::vector<CommandGroup>& groups() const { return groups_; }

    /// Empty for a command without one.
    QKeySequence key(const Command& command) const;
    QString keyText(const Command& command) const;
    static QString fixedKeyText(const Command& command);
    /// The bound key and the fixed one, as in "W, ↑".
    QString allKeysText(const Command& command) const;
    bool runs(const Command& command, QKeyCombination pressed) const;

    /// A command of the same group that had the key takes this one's old key, and is returned.
    Result<const Command*> rebind(const Command& command, QKeyCombination wanted);
    void restoreDefaults();

signals:
    void changed();

private:
    void store(const Command& command, const QKeySequence& sequence);

    Preferences& preferences_;
    std::vector<CommandGroup> groups_;
};

} // namespace puzzlebox::ui
