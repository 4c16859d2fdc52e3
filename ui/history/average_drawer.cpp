#include "ui/history/average_drawer.h"

#include "ui/models/wording.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui {

namespace {

constexpr Phrase averageTitle = PHRASE("history", "The games of this average");

struct Member {
    std::string id;
    ListRow row;
};

} // namespace

AverageDrawer::AverageDrawer(const HistoryModel& model, int lastGame, std::size_t kind)
    : Drawer(averageTitle) {
    using Kind = HistoryModel::Kind;
    setObjectName("average");
    setFixedWidth(sidePanelWidth);
    std::vector<Member> members;
    for (const auto [game, dropped] :
         gamesOfAverage(model.game().info(), model.games(), lastGame, averageSizes[kind])) {
        const Message result = model.words(game, {Kind::Metric, 0});
        members.push_back(
            {model.games()[game].id,
             {.title = dropped ? Message(PHRASE("history", "(%1) dropped"), result) : result,
              .value = dateWords(model.games()[game].date),
              .tone = Tone::Muted}});
    }
    auto* games = new ListModel<Member>([](const Member& member) { return member.row; }, this);
    games->setItems(std::move(members));
    constexpr int tallEnoughForAll = 10'000;
    auto* list = named(new ListView(games, averageTitle, tallEnoughForAll), "averageGames");
    contents()->addWidget(new Label(Message::joined({model.titleOf({Kind::Average, kind}),
                                                     model.words(lastGame, {Kind::Average, kind})},
                                                    " "),
                                    Label::Role::Heading));
    contents()->addWidget(list);
    connect(list, &ListView::chosen, this,
            [this, games](const QModelIndex& index) { emit replayRequested(games->at(index).id); });
}

} // namespace puzzlebox::ui
