#include "ui/replay/replay_page.h"

#include "core/coaching/coach.h"
#include "core/coaching/phase_costs.h"
#include "ui/actions/commands.h"
#include "ui/board/narrator.h"
#include "ui/models/wording.h"
#include "ui/replay/commands.h"
#include "ui/replay/moments_card.h"
#include "ui/replay/move_list.h"
#include "ui/replay/second_board.h"
#include "ui/replay/splits_card.h"
#include "ui/replay/timeline.h"
#include "ui/results/comparison.h"
#include "ui/results/figures.h"
#include "ui/sharing/clipboard.h"
#include "ui/sharing/share_dialog.h"
#include "ui/theme/icons.h"

#include <QClipboard>
#include <QGuiApplication>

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
      timeline_(
          new Timeline(*this, review_, *replay_, std::bind_front(&GameView::splitColour, view_))) {
    setObjectName("replay");
    offerActions();
    body()->addWidget(makeTitleRow());
    boards_ = makeRow({view_->board(), makeMoveList()}, gap::medium);
    boards_->setStretch(0, 1);
    // The panel has the whole height, since the key moments are what a review is opened for.
    QVBoxLayout* watching = makeColumn({}, gap::medium);
    watching->addLayout(boards_, 5);
    watching->addWidget(timeline_, 2);
    QHBoxLayout* columns = makeRow({makeSidePanel()}, gap::medium);
    columns->insertLayout(0, watching, 1);
    body()->addLayout(columns, 1);
    setFocusProxy(view_->board());
    // Adopted last, because children are deleted in order and the widgets refer to these two.
    view_->setParent(this);
    replay_->setParent(this);

    connect(this, &Page::announced, new Narrator(*view_, *replay_), &Narrator::tell);
    connect(view_, &GameView::announced, this, &Page::announce);
    connect(view_, &GameView::commandRequested, this, &Page::perform);
    connect(replay_, &Position::changed, this, &Page::actionsChanged);
    startReview();
    services.fairPlay.reveal(replay_->played());
}

void ReplayPage::offerActions() {
    offer({&replay::play, [this] { replay_->setPlaying(!replay_->isPlaying()); }});
    offer({&replay::previous, [this] { replay_->seek(replay_->frame() - 1); }});
    offer({&replay::next, [this] { replay_->seek(replay_->frame() + 1); }});
    offer({&replay::first, [this] { replay_->seek(0); }});
    offer({&replay::last, [this] { replay_->seek(replay_->session().lastFrame()); }});
    offer({&replay::slower, [this] { timeline_->transport().stepSpeed(-1); }});
    offer({&replay::faster, [this] { timeline_->transport().stepSpeed(1); }});
    offer({&replay::branch,
           [this] { services_.launcher.start(branchOf(replay_->session(), replay_->frame())); },
           [this] {
               return !replay_->session().status(replay_->frame()).over &&
                      !isExercise(replay_->played().record().origin);
           }});
    offer({&command::back, [this] {
               if (replay_->isWatchingVariation()) {
                   replay_->leaveVariation();
               } else {
                   emit backRequested();
               }
           }});
    offer({&command::history, [this] { emit historyRequested(); }});
    offer({&command::samePuzzle,
           [this] { services_.training.playAgain(entry_.game, replay_->played()); }});
    offer(once({&command::share, [this] { offerToShare(*this, entry_, replay_->played()); }}));
    offer({&command::copyPuzzle, [this] { announce(copyPuzzle(entry_.game, replay_->played())); }});
    offer({&command::copyMoves, [this] { announce(copyMoves(entry_.game, replay_->session())); }});
    for (CommandHandler& action : view_->commandHandlers()) {
        offer(std::move(action));
    }
}

QWidget* ReplayPage::makeTitleRow() {
    const Session& played = replay_->played();
    const Message exercise =
        exerciseTitle(entry_.game, played.record().origin, played.record().seed);
    const Message heading = !exercise.isEmpty()
                                ? exercise
                                : Message::joined({played.settings().title(),
                                                   resultWords(played.info(), played.summary())});
    auto* title = named(new Label(heading, Label::Role::Title), "title");
    auto* circumstances = named(
        new Label(circumstanceWords(services_.store, entry_.game, played), Label::Role::Caption),
        "circumstances");
    title->setElided();
    circumstances->setElided();
    circumstances->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* copy = named(
        new MenuButton(PHRASE("share", "Share"), [this](QMenu& menu) { fillShareMenu(menu); }),
        "copy");
    Button* retry = buttonFor(command::samePuzzle, Button::Role::Primary);
    if (played.record().origin == Origin::Received) {
        retry->setMessage(entry_.tryPuzzle);
    }
    step_ = named(new Button({}), "nextStep");
    QWidget* header = makeHeader(backButton(),
                                 {title, circumstances, step_, makeSideBySideButton(), copy,
                                  buttonFor(replay::branch), retry},
                                 circumstances);
    step_->hide();
    return header;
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
    splits_ = new SplitsCard;
    connect(splits_, &SplitsCard::chosen, this, &ReplayPage::seekSplit);
    connect(splits_, &SplitsCard::practiceRequested, this,
            [this] { services_.launcher.startNew(entry_.game, practice_.value()); });
    moments_ = new MomentsCard;

    connect(progress_, &ProgressRow::cancelled, this,
            [this] { showReview(failure(PHRASE("replay", "The review was cancelled."))); });
    connect(moments_, &MomentsCard::betterRequested, this,
            [this](const KeyMoment& moment) { watch(moment.from, moment.better); });
    connect(moments_, &MomentsCard::chosen, this, [this](const KeyMoment& moment) {
        seekPlayed(moment.from);
        replay_->setHighlight(moment.highlight);
    });

    connect(moments_, &MomentsCard::practiceRequested, this,
            [this] { services_.training.practise(drills_); });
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
    panel->setFixedWidth(sidePanelWidth + 70);
    panel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return panel;
}

QWidget* ReplayPage::makeMoveList() {
    moves_ = new MoveList(*replay_, std::bind_front(&GameView::splitColour, view_));
    QScrollArea* area = scrolled(moves_);
    connect(moves_, &MoveList::followed, area, [area](int y) { area->ensureVisible(0, y); });
    movesCard_ = new Card(12);
    movesCard_->body()->addWidget(area);
    movesCard_->setFixedWidth(240);
    movesCard_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    movesCard_->hide();
    return movesCard_;
}

void ReplayPage::fitMoveList() {
    movesCard_->setVisible(!review_.method.key.empty() && !second_);
}

void ReplayPage::fillShareMenu(QMenu& menu) {
    addItemFor(menu, command::share);
    addItemFor(menu, command::copyPuzzle);
    addItemFor(menu, command::copyMoves);
    for (const TextExport& form : exports_) {
        addItem(menu, form.label, [this, text = form.text] {
            QGuiApplication::clipboard()->setText(toQString(text));
            announce(PHRASE("replay", "Copied."));
        });
    }
}

QWidget* ReplayPage::makeSideBySideButton() {
    std::vector<Summary> others = services_.store.otherGamesOf(replay_->played());
    std::erase_if(others, [](const Summary& game) {
        return game.outcome == Outcome::Playing || game.length == 0;
    });
    auto* button =
        named(new MenuButton(PHRASE("replay", "Side by side"),
                             [this, others](QMenu& menu) {
                                 for (const Summary& other : others) {
                                     addItem(menu, attemptWords(entry_.game.info(), other),
                                             [this, id = other.id] { showBeside(id); });
                                 }
                             }),
              "sideBySide");
    if (others.empty()) {
        button->hide();
    }
    return button;
}

void ReplayPage::showBeside(const std::string& id) {
    auto other = services_.store.load(id);
    if (!other) {
        announce(other.error());
        return;
    }
    delete second_;
    second_ = new SecondBoard(entry_, services_, *replay_, std::move(*other));
    boards_->insertWidget(1, second_, 1);
    connect(
        second_, &QObject::destroyed, movesCard_, [this] { fitMoveList(); }, Qt::QueuedConnection);
    fitMoveList();
}

void ReplayPage::offerStep(const Message& label, const std::function<void()>& run) {
    step_->setMessage(label);
    step_->show();
    connect(step_, &Button::clicked, this, run);
}

void ReplayPage::startAtPhase(const std::string& key) {
    onceReviewed_ = [this, key] {
        if (const auto split = std::ranges::find(review_.splits, key, &Split::key);
            split != review_.splits.end()) {
            seekSplit(split - review_.splits.begin());
            replay_->setPlaying(isVisible());
        }
    };
}

void ReplayPage::startAtFirstMistake() {
    onceReviewed_ = [this] { moments_->chooseFirstMistake(); };
}

void ReplayPage::seekSplit(std::size_t split) {
    seekPlayed(split == 0 ? 0 : review_.splits[split - 1].frame);
    choosePhase(review_.splits[split].key);
}

void ReplayPage::choosePhase(const std::string& key) {
    const Coach& coach = *entry_.game.coach();
    practice_ = coach.practiceSettings(replay_->played().settings(), key);
    splits_->offerPractice(practice_ ? coach.phaseLabel(key) : Message());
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
        exporting_.start(
            [coach, session = std::shared_ptr(replay_->played().clone()),
             cache = services_.folder.cache()](Budget& budget, const auto&) {
                return coach->exports(*session, {budget, cache});
            },
            [this](std::vector<TextExport> forms) { exports_ = std::move(forms); });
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
    // A figure that this game does not have must not take a place in the first row.
    std::ranges::stable_partition(review_.figures, hasValue, &ReviewFigure::value);
    for (const ReviewFigure& figure : review_.figures) {
        if (!Message(figure.label).isEmpty()) {
            entries.push_back({figure.label, valueWords(figure.unit, figure.value)});
        }
    }
    showFigures(entries);
    moments_->setMoments(review_.moments, complete);
    timeline_->showReview();
    const bool newSplits = splits_->setSplits(review_.splits, review_.method.label);
    if (newSplits && !review_.method.key.empty() && !review_.splits.empty()) {
        moves_->setReview(review_);
        fitMoveList();
        choosePhase(costliestOf(review_.splits).key);
    }
    if (complete) {
        findOwnDrills();
    }
    if (onceReviewed_ && (complete || !review_.method.key.empty())) {
        std::exchange(onceReviewed_, {})();
    }
}

void ReplayPage::findOwnDrills() {
    if (entry_.game.teacher() == nullptr || !isOwnPlay(replay_->played().record())) {
        return;
    }
    drilling_.start(
        [&game = entry_.game, session = std::shared_ptr(replay_->played().clone()),
         review = review_, cache = services_.folder.cache()](Budget& budget, const auto&) {
            return drillsOf(game, *session, review, {budget, cache});
        },
        [this](const std::vector<Drill>& drills) {
            for (const Drill& drill : drills) {
                drills_.push_back({&entry_.game, drill});
            }
            moments_->offerPractice(!drills_.empty());
        });
}

void ReplayPage::showFigures(const std::vector<FigureGrid::Entry>& entries) {
    // Only one row stands above the moments.
    const auto rest = entries.begin() + std::min<std::ptrdiff_t>(figuresInRow, std::ssize(entries));
    figures_->setEntries({entries.begin(), rest});
    moreFigures_->setEntries({rest, entries.end()});
    moreCard_->setVisible(rest != entries.end());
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
    emit left();
    Page::hideEvent(event);
}

} // namespace puzzlebox::ui
