#include "ui/history/filter_bar.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/results/group_menu.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/speech.h"

#include <QMenu>

#include <set>

namespace puzzlebox::ui {
namespace {

constexpr Phrase allGroups = PHRASE("history", "All groups");

} // namespace

FilterBar::FilterBar(GameStore& store, std::vector<const Game*> games)
    : store_(store),
      games_(std::move(games)),
      game_(games_.front()),
      gameChoice_(new Selector),
      settingsButton_(new MenuButton({}, [this](QMenu& menu) { fillSettingsMenu(menu); })),
      groupButton_(new MenuButton({}, [this](QMenu& menu) { fillGroupMenu(menu); })) {
    std::vector<Message> titles;
    std::ranges::transform(games_, std::back_inserter(titles),
                           [](const Game* game) { return game->info().title; });
    gameChoice_->setOptions(titles, 0);
    withLanguage(gameChoice_, [this] { gameChoice_->setAccessibleDescription(tr("Game")); });
    connect(gameChoice_, &Selector::activated, this,
            [this](int index) { selectLatest(*games_[index]); });
    settingsButton_->setMaximumWidth(260);
    groupButton_->setMaximumWidth(150);
    setLayout(
        makeRow({spokenAs(PHRASE("history", "Game"), named(gameChoice_, "gameFilter")),
                 named(settingsButton_, "settingsFilter"), named(groupButton_, "groupFilter")}));
    connect(&store, &GameStore::changed, this, &FilterBar::relabel);
}

void FilterBar::select(const Game& game, const Selection& selection) {
    game_ = &game;
    selection_ = selection;
    relabel();
    emit changed();
}

void FilterBar::selectLatest(const Game& game) {
    const std::vector<Summary>& games = store_.finished(game);
    const auto last = std::find_if(games.rbegin(), games.rend(), [](const Summary& each) {
        return each.outcome != Outcome::Abandoned;
    });
    select(game, last == games.rend() ? Selection{}
                                      : Selection{last->settings, last->analysed, last->group});
}

void FilterBar::selectLatest() {
    selectLatest(*std::ranges::max(games_, {}, [this](const Game* each) {
        const std::vector<Summary>& games = store_.finished(*each);
        return games.empty() ? 0 : games.back().date;
    }));
}

Message FilterBar::settingsName(const Selection& selection) const {
    if (!selection.settings) {
        return PHRASE("history", "All settings");
    }
    return Message::joined({settingsWords(game_->info(), *selection.settings),
                            markWords({.analysed = selection.analysed.value_or(false)})});
}

Message FilterBar::groupName() const {
    if (game_->info().groupCount == 1) {
        return {};
    }
    return selection_.group ? store_.groupName(*game_, *selection_.group) : allGroups;
}

Message FilterBar::words() const {
    return Message::joined({game_->info().title, settingsName(selection_), groupName()});
}

void FilterBar::relabel() {
    gameChoice_->setCurrentIndex(
        static_cast<int>(std::ranges::find(games_, game_) - games_.begin()));
    settingsButton_->setMessage(settingsName(selection_));
    groupButton_->setMessage(groupName());
    groupButton_->setVisible(game_->info().groupCount > 1);
}

void FilterBar::fillSettingsMenu(QMenu& menu) {
    const auto offer = [&](const Selection& wanted) {
        const bool current =
            wanted.settings == selection_.settings && wanted.analysed == selection_.analysed;
        addOption(menu, settingsName(wanted), current, [this, wanted] { select(*game_, wanted); });
    };
    offer({.group = selection_.group});
    menu.addSeparator();
    std::set<std::pair<std::string_view, bool>> played;
    for (const Summary& game : store_.finished(*game_)) {
        played.emplace(game.settings, game.analysed);
    }
    std::vector ordered(played.begin(), played.end());
    // Shorter first, so that 4×4 stands before 10×10.
    std::ranges::stable_sort(ordered, {}, [](const auto& each) { return each.first.size(); });
    for (const auto& [settings, analysed] : ordered) {
        offer({std::string(settings), analysed, selection_.group});
    }
}

void FilterBar::fillGroupMenu(QMenu& menu) {
    const auto choose = [this](std::optional<int> group) {
        select(*game_, {selection_.settings, selection_.analysed, group});
    };
    addOption(menu, allGroups, !selection_.group, [choose] { choose(std::nullopt); });
    menu.addSeparator();
    addGroupItems(menu, store_, *game_, selection_.group, choose);
}

} // namespace puzzlebox::ui
