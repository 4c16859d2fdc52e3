#include "ui/actions/key_bindings.h"

#include <QKeyEvent>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

QKeySequence sequenceOf(QKeyCombination key) {
    return key.key() == Qt::Key_unknown ? QKeySequence() : QKeySequence(key);
}

Preference<QString> preferenceOf(const Command& command) {
    return {QString("keys/") + command.id, sequenceOf(command.key).toString()};
}

QString shownText(const QKeySequence& sequence) {
    constexpr std::array<std::pair<Qt::Key, char16_t>, 4> arrows{
        {{Qt::Key_Up, u'↑'}, {Qt::Key_Down, u'↓'}, {Qt::Key_Left, u'←'}, {Qt::Key_Right, u'→'}}};
    QString text = sequence.toString(QKeySequence::NativeText);
    for (const auto& [key, arrow] : arrows) {
        if (!sequence.isEmpty() && sequence[0].key() == key) {
            text.chop(QKeySequence(key).toString(QKeySequence::NativeText).size());
            text += QChar(arrow);
        }
    }
    return text;
}

} // namespace

Qt::Key keyInPlaceOf(const QKeyEvent& event) {
// The keys in the order of the system's codes, with a space for each that is in no such row.
#ifdef Q_OS_MACOS
    constexpr std::string_view keys = "ASDFHGZXCV BQWERYT            ]OU[IP LJ'K;\\,/NM.";
    // A's code is 0, as is that of an event without one.
    const quint32 code = event.nativeModifiers() != 0 ? event.nativeVirtualKey() : UINT_MAX;
#else
    constexpr std::string_view keys = "QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode() - 16;
#else
    const quint32 code = event.nativeScanCode() - 24;
#endif
#endif
    return code < keys.size() && keys[code] != ' ' ? Qt::Key(keys[code]) : Qt::Key_unknown;
}

QKeyCombination pressedKey(const QKeyEvent& event) {
    Qt::Key key = event.key() == Qt::Key_Enter ? Qt::Key_Return : Qt::Key(event.key());
    const bool isForeign = key < Qt::Key_Escape && QChar::script(key) > QChar::Script_Latin;
    if (isForeign && keyInPlaceOf(event) != Qt::Key_unknown) {
        key = keyInPlaceOf(event);
    }
    return QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, key);
}

QKeySequence KeyBindings::key(const Command& command) const {
    return QKeySequence::fromString(preferences_.get(preferenceOf(command)));
}

QString KeyBindings::keyText(const Command& command) const {
    return shownText(key(command));
}

QString KeyBindings::fixedKeyText(const Command& command) {
    return shownText(sequenceOf(command.fixedKey));
}

QString KeyBindings::allKeysText(const Command& command) const {
    QStringList keys{keyText(command), fixedKeyText(command)};
    keys.removeAll(QString());
    return keys.join(", ");
}

bool KeyBindings::runs(const Command& command, QKeyCombination pressed) const {
    return pressed.key() != Qt::Key_unknown &&
           (pressed == command.fixedKey || key(command) == QKeySequence(pressed));
}

Result<const Command*> KeyBindings::rebind(const Command& command, QKeyCombination wanted) {
    const auto holds = [&](const CommandGroup& group) {
        return std::ranges::count(group.commands, &command) > 0;
    };
    const Command* displaced = nullptr;
    for (const CommandGroup& group : groups_) {
        if (!holds(group) && &group != &groups_.front() && !holds(groups_.front())) {
            continue;
        }
        for (const Command* other : group.commands) {
            // The defaults are known to get along, even where two pages share one.
            if (other == &command || !runs(*other, wanted) ||
                (wanted == command.key && other->fixedKey == wanted)) {
                continue;
            }
            if (!holds(group) || other->fixedKey == wanted) {
                return failure(PHRASE("keys", "%1 is kept for “%2” (%3)."), shownText(wanted),
                               other->label, group.title);
            }
            displaced = other;
        }
    }
    if (displaced != nullptr) {
        store(*displaced, key(command));
    }
    store(command, wanted);
    emit changed();
    return displaced;
}

void KeyBindings::restoreDefaults() {
    preferences_.forget("keys");
    emit changed();
}

void KeyBindings::store(const Command& command, const QKeySequence& sequence) {
    preferences_.set(preferenceOf(command), sequence.toString());
}

} // namespace puzzlebox::ui
