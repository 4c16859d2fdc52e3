#include "ui/replay/replay_page.h"

#include "core/coaching/coach.h"
#include "ui/actions/commands.h"
#include "ui/board/narrator.h"
#include "ui/models/wording.h"
#include "ui/replay/commands.h"
#include "ui/replay/moments_card.h"
#include "ui/replay/review_graph.h"
#include "ui/replay/splits_card.h"
#include "ui/replay/transport.h"
#include "ui/results/comparison.h"
#include "ui/results/figures.h"
#include "ui/sharing/clipboard.h"
#include "ui/sharing/share_dialog.h"
#include "ui/theme/icons.h"

namespace puzzlebox::ui {
namespace {

constexpr int figuresInRow = 3;

} // namespace

ReplayPage::ReplayPage(const GameUi& entry, Services& services, std::unique_ptr<Session> session)
    : Page(services.keys),
      entry_(entry),
      services_(services),
      replay_(new ReplayController(entry.game, std::move(session), services.clock)),
      view_(entry.makeView(services, *replay_, nullptr, nullptr)),
      transport_(new Transport(*replay_)) {
    setObjectName("replay");
    offerActions();
    body()->addWidget(makeTitleRow());
    QHBoxLayout* middle = makeRow({view_->board(), makeSidePanel()}, gap::medium);
    middle->setStretch(0, 1);
    body()->addLayout(middle, 5);
    body()->addWidget(makeTimeline(), 2);
    setFocusProxy(view_->board());
    // Adopted last, because children are deleted in order and the widgets refer to these two.
    view_->setParent(this);
    replay_->setParent(this);

    connect(this, &Page::announced, new Narrator(*view_, *replay_), &Narrator::tell);
    connect(view_, &GameView::announced, this, &Page::announce);
    connect(replay_, &Position::changed, this, &ReplayPage::showFrame);
    showFrame();
    startReview();
    services.fairPlay.reveal(replay_->played());
}

void ReplayPage::offerActions() {
    offer({&replay::play, [this] { replay_->setPlaying(!replay_->isPlaying()); }});
    offer({&replay::previous, [this] { replay_->seek(replay_->frame() - 1); }});
    offer({&replay::next, [this] { replay_->seek(replay_->frame() + 1); }});
    offer({&replay::first, [this] { replay_->seek(0); }});
    offer({&replay::last, [this] { replay_->seek(replay_->session().lastFrame()); }});
    offer({&replay::slower, [this] { transport_->stepSpeed(-1); }});
    offer({&replay::faster, [this] { transport_->stepSpeed(1); }});
    offer({&replay::branch,
           [this] { services_.launcher.start(branchOf(replay_->session(), replay_->frame())); },
           [this] { return !replay_->session().status(replay_->frame()).over; }});
    offer({&replay::back, [this] {
               if (replay_->isWatchingVariation()) {
                   replay_->leaveVariation();
               } else {
                   emit backRequested();
               }
           }});
    offer({&command::history, [this] { emit historyRequested(); }});
    offer({&command::samePuzzle,
           [this] { services_.launcher.start(retryOf(replay_->played().record())); }});
    offer(once({&command::share, [this] { offerToShare(*this, entry_.game, replay_->played()); }}));
    offer({&command::copyPuzzle, [this] { announce(copyPuzzle(entry_.game, replay_->played())); }});
    offer({&command::copyMoves, [this] { announce(copyMoves(entry_.game, replay_->session())); }});
    for (CommandHandler& action : view_->commandHandlers()) {
        offer(std::move(action));
    }
}

QWidget* ReplayPage::makeTitleRow() {
    const Session& played = replay_->played();
    const Message result = resultWords(played.info(), played.summary());
    auto* title =
        named(new Label(Message::joined({played.settings().title(), result}), Label::Role::Title),
              "title");
    auto* circumstances = named(
        new Label(circumstanceWords(services_.store, entry_.game, played), Label::Role::Caption),
        "circumstances");
    title->setElided();
    circumstances->setElided();
    circumstances->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* back = named(new Button(icon("previous"), replay::back.label), replay::back.id);
    connect(back, &Button::clicked, this, &ReplayPage::backRequested);
    auto* copy = named(new MenuButton(PHRASE("share", "Share"),
                                      [this](QMenu& menu) {
                                          addItemFor(menu, command::share);
                                          addItemFor(menu, command::copyMoves);
                                          addItemFor(menu, command::copyPuzzle);
                                      }),
                       "copy");
    Button* retry = buttonFor(command::samePuzzle, Button::Role::Primary);
    if (played.record().origin == Origin::Received) {
        retry->setMessage(entry_.tryPuzzle);
    }
    return makeHeader(back, {title, circumstances, copy, buttonFor(replay::branch), retry},
                      circumstances);
}

QWidget* ReplayPage::makeSidePanel() {
    figures_ = named(new FigureGrid(figuresInRow), "reviewFigures");
    moreFigures_ = named(new FigureGrid(figuresInRow, Label::Role::Strong), "moreFigures");
    moreCard_ = new Card;
    moreCard_->body()->addWidget(moreFigures_);
    remark_ = named(Label::paragraph({}, Label::Role::Caption), "reviewRemark");
    progress_ = new ProgressRow;
    auto* summary = new Card;
    summary->body()->addLayout(makeColumn({figures_, remark_, progress_}, gap::small));
    remark_->hide();
    splits_ = new SplitsCard([this](int index) { return view_->splitColour(index); });
    moments_ = new MomentsCard;

    connect(progress_, &ProgressRow::cancelled, this,
            [this] { showReview(failure(PHRASE("replay", "The review was cancelled."))); });
    connect(moments_, &MomentsCard::betterRequested, this,
            [this](const KeyMoment& moment) { watch(moment.from, moment.better); });
    connect(moments_, &MomentsCard::chosen, this, [this](const KeyMoment& moment) {
        seekPlayed(moment.from);
        replay_->setHighlight(moment.highlight);
    });

    QVBoxLayout* cards = makeColumn({summary, splits_, moments_, moreCard_, stretch});
    if (QWidget* own = view_->sideCards()) {
        // Tall cards would push the moments, which a review is opened for, out of sight.
        constexpr int tallestOnTop = 130;
        cards->insertWidget(own->sizeHint().height() <= tallestOnTop ? 0 : cards->count() - 1, own);
    }
    auto* comparison = new Comparison;
    auto* rivals = new Card;
    rivals->body()->addWidget(comparison);
    cards->insertWidget(cards->indexOf(summary), rivals);
    if (!comparison->present(services_.store, replay_->played())) {
        rivals->hide();
    }
    QScrollArea* panel = scrolled(asWidget(cards));
    showFigures(metricEntries(replay_->played().info(), replay_->played().summary().metrics));
    panel->setFixedWidth(sidePanelWidth + 40);
    panel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return panel;
}

QWidget* ReplayPage::makeTimeline() {
    graphTitle_ = new Label({}, Label::Role::Caption);
    verdict_ = named(new Label({}, Label::Role::Caption), "verdict");
    verdict_->setElided();
    verdict_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->setMinimumHeight(24);
    leaveVariation_ =
        named(new Button(PHRASE("replay", "Back to the game as played"), Button::Role::Tab),
              "leaveVariation");
    leaveVariation_->setCheckable(true);
    graph_ = new ReviewGraph(review_, replay_->played().lastFrame());
    connect(leaveVariation_, &Button::clicked, replay_, &ReplayController::leaveVariation);
    connect(graph_, &ReviewGraph::sought, this, &ReplayPage::seekPlayed);

    auto* card = new Card;
    QHBoxLayout* captions = makeRow({graphTitle_, verdict_, leaveVariation_}, gap::medium);
    captions->setStretch(1, 1);
    card->body()->setSpacing(4);
    card->body()->addLayout(captions);
    card->body()->addWidget(graph_, 1);
    card->body()->addWidget(transport_);
    card->setMaximumHeight(190);
    return card;
}

void ReplayPage::startReview() {
    if (const Coach* coach = entry_.game.coach()) {
        progress_->run(
            reviewing_, PHRASE("replay", "Reviewing…"),
            [coach, session = std::shared_ptr(replay_->played().clone()),
             cache = services_.folder.cache()](Budget& budget, const auto& publish) {
                return coach->review(*session, {budget, cache}, publish);
            },
            [this](Result<Review> review) { showReview(std::move(review)); });
    }
}

void ReplayPage::showReview(Result<Review> review) {
    const bool complete = !reviewing_.isRunning();
    if (complete) {
        remark_->setMessage(!review ? review.error()
                            : review->certainty == Certainty::Approximate
                                ? PHRASE("replay", "The engine's judgement, not a proof.")
                            : review->certainty == Certainty::OutOfBudget
                                ? PHRASE("replay", "Some positions were too hard to judge.")
                                : Message());
        remark_->setVisible(!remark_->text().isEmpty());
    }
    if (!review) {
        return;
    }
    review_ = std::move(*review);
    std::vector<FigureGrid::Entry> entries;
    entries.reserve(review_.figures.size());
    for (const ReviewFigure& figure : review_.figures) {
        entries.push_back({figure.label, valueWords(figure.unit, figure.value)});
    }
    showFigures(entries);
    splits_->setSplits(review_.splits);
    moments_->setMoments(review_.moments, complete);
    graphTitle_->setMessage(review_.graphTitle);
    graph_->redraw();
    showFrame();
}

void ReplayPage::showFigures(const std::vector<FigureGrid::Entry>& entries) {
    // Only one row stands above the moments.
    const auto rest = entries.begin() + std::min<std::ptrdiff_t>(figuresInRow, std::ssize(entries));
    figures_->setEntries({entries.begin(), rest});
    moreFigures_->setEntries({rest, entries.end()});
    moreCard_->setVisible(rest != entries.end());
}

void ReplayPage::showFrame() {
    const int frame = replay_->playedFrame();
    const bool varied = replay_->isWatchingVariation();
    graph_->setFrame(frame);
    leaveVariation_->setVisible(varied);
    leaveVariation_->setChecked(true);
    Message verdict = frame < std::ssize(review_.verdicts) ? review_.verdicts[frame] : Message();
    if (frame > 0 && !verdict.isEmpty()) {
        // It tells of the move just made, while a key moment points at the next.
        verdict = {PHRASE("replay", "Move %1: %2"), frame, verdict};
    }
    verdict_->setMessage(varied ? PHRASE("replay", "These are the engine's moves.") : verdict);
    emit actionsChanged();
}

void ReplayPage::seekPlayed(int frame) {
    replay_->leaveVariation();
    replay_->seek(frame);
}

void ReplayPage::watch(int from, const std::vector<std::string>& moves) {
    if (const Result<> started = replay_->watch(from, moves); !started) {
        announce(started.error());
    }
}

void ReplayPage::hideEvent(QHideEvent* event) {
    replay_->setPlaying(false);
    Page::hideEvent(event);
}

} // namespace puzzlebox::ui
