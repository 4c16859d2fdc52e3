#include "ui/play/help/key_table.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {
namespace {

/// One line of caps, and another if each of several commands has a second key.
std::vector<QStringList> capsOf(const Manual::Keys& row, const KeyBindings& keys) {
    const bool alone = row.commands.size() == 1;
    QStringList first;
    QStringList second;
    for (const Command* command : row.commands) {
        const QString bound = keys.keyText(*command);
        first << bound;
        (alone || bound.isEmpty() ? first : second) << KeyBindings::fixedKeyText(*command);
    }
    first.removeAll(QString());
    second.removeAll(QString());
    if (second.size() == std::ssize(row.commands)) {
        return {first, second};
    }
    return {first + second};
}

QHBoxLayout* makeKeyLine(const Message& label, const QStringList& caps) {
    QHBoxLayout* line = makeRow({Label::paragraph(label, Label::Role::Caption)}, 3);
    line->setStretch(0, 1);
    for (const QString& text : caps) {
        auto* cap = named(new Label(Message(text)), "keyCap");
        cap->setAlignment(Qt::AlignCenter);
        cap->setIndent(0);
        line->addWidget(cap);
    }
    return line;
}

} // namespace

QWidget* makeKeyTable(const std::vector<Manual::Keys>& rows, const KeyBindings& keys) {
    QVBoxLayout* table = makeColumn({}, 4);
    QWidget* widget = asWidget(table);
    const auto fill = [table, rows, &keys] {
        clearLayout(table);
        for (const Manual::Keys& row : rows) {
            Message label = row.label;
            for (const QStringList& caps : capsOf(row, keys)) {
                table->addLayout(makeKeyLine(std::exchange(label, {}), caps));
            }
        }
    };
    QObject::connect(&keys, &KeyBindings::changed, widget, fill);
    fill();
    return widget;
}

} // namespace puzzlebox::ui
