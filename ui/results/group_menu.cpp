#include "ui/results/group_menu.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>

namespace puzzlebox::ui {
namespace {

void renameGroup(QWidget* window, GameStore& store, const Game& game, int group) {
    constexpr int longestName = 24;
    bool accepted = false;
    const QString name = QInputDialog::getText(
        window, QObject::tr("Rename the group"), QObject::tr("Name (empty for its number):"),
        QLineEdit::Normal, store.groupName(game, group).text(), &accepted);
    if (accepted) {
        if (const Result<> renamed = store.nameGroup(game, group, name.left(longestName));
            !renamed) {
            showError(window, renamed.error());
        }
    }
}

} // namespace

void addGroupItems(QMenu& menu, GameStore& store, const Game& game, std::optional<int> current,
                   const std::function<void(int)>& choose) {
    for (int group = 1; group <= game.info().groupCount; ++group) {
        addOption(menu, store.groupName(game, group), group == current,
                  [choose, group] { choose(group); });
    }
    if (current) {
        menu.addSeparator();
        addItem(menu, PHRASE("groups", "Rename…"),
                [window = menu.parentWidget()->window(), &store, &game, group = *current] {
                    renameGroup(window, store, game, group);
                });
    }
}

QWidget* makeGroupButton(const Game& game, GameLauncher& launcher, GameStore& store) {
    auto* button = new MenuButton({}, [&](QMenu& menu) {
        addGroupItems(menu, store, game, launcher.group(game),
                      [&](int group) { launcher.setGroup(game, group); });
    });
    button->setObjectName("groups");
    button->setMaximumWidth(150);
    const auto showName = [&, button] {
        button->setMessage(store.groupName(game, launcher.group(game)));
    };
    QObject::connect(&launcher, &GameLauncher::groupChanged, button, showName);
    QObject::connect(&store, &GameStore::changed, button, showName);
    showName();
    return button;
}

} // namespace puzzlebox::ui
