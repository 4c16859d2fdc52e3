#include "ui/replay/moments_card.h"

#include "ui/replay/grades.h"
#include "ui/theme/icons.h"

namespace puzzlebox::ui {

namespace {

constexpr Phrase momentsTitle = PHRASE("replay", "Key moments");

ListRow momentRow(const KeyMoment& moment) {
    return {icon(iconOf(moment.grade), toneOf(moment.grade)), moment.title, moment.detail};
}

} // namespace

MomentsCard::MomentsCard()
    : Card(12),
      model_(new ListModel<KeyMoment>(momentRow, this)),
      list_(named(new ListView(model_, momentsTitle, 300), "momentList")),
      title_(new Label(momentsTitle, Label::Role::Caption)),
      better_(named(new Button(PHRASE("replay", "Watch what was better"), Button::Role::Link),
                    "better")),
      practise_(named(new Button(PHRASE("replay", "Practise these"), Button::Role::Link),
                      "practiseThese")) {
    setObjectName("moments");
    list_->setEmptyText(PHRASE("replay", "The engine found no real mistake."));
    QWidget* head = asWidget(makeRow({title_, better_, stretch, practise_}));
    head->setFixedHeight(32);
    body()->addLayout(makeColumn({head, list_}, 0));
    practise_->hide();
    offerBetter(false);
    connect(practise_, &Button::clicked, this, &MomentsCard::practiceRequested);
    hide();
    connect(list_, &ListView::chosen, this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(better_, &Button::clicked, this,
            [this] { emit betterRequested(model_->at(list_->currentIndex())); });
}

void MomentsCard::setMoments(std::vector<KeyMoment> moments, bool complete) {
    setVisible(complete || !moments.empty());
    std::ranges::stable_sort(moments, std::greater(), &KeyMoment::cost);
    if (moments != model_->items() || moments.empty()) {
        model_->setItems(std::move(moments));
        offerBetter(false);
    }
}

/// In the title's place, since the row has no room for all three.
void MomentsCard::offerBetter(bool offered) {
    title_->setVisible(!offered);
    better_->setVisible(offered);
}

void MomentsCard::choose(int row) {
    list_->setCurrentIndex(model_->index(row));
    offerBetter(!model_->items()[row].better.empty());
    emit chosen(model_->items()[row]);
}

void MomentsCard::chooseFirstMistake() {
    const std::vector<KeyMoment>& moments = model_->items();
    const auto first = std::ranges::min_element(moments, {}, [](const KeyMoment& moment) {
        return std::pair(moment.grade <= Grade::Note, moment.from);
    });
    if (first != moments.end()) {
        choose(static_cast<int>(first - moments.begin()));
    }
}

} // namespace puzzlebox::ui
