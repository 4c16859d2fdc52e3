#include "ui/games/maze/print_drawer.h"

#include "core/games/maze/print/booklet.h"
#include "core/games/maze/print/picture.h"
#include "ui/games/maze/maze_view_model.h"
#include "ui/models/services.h"
#include "ui/widgets/dialogs.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace puzzlebox::ui::maze {
namespace {

const EnumPreference<Paper, 2>& paperPreference() {
    static const EnumPreference<Paper, 2> preference{
        "maze/paper", paperNames,
        QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter
                                                                           : Paper::A4};
    return preference;
}

const Preference<bool> printSolutions{"maze/printSolutions", true};
const Preference<QString> saveFolder{"maze/saveFolder"};

Result<> addNewPuzzles(Booklet& booklet, const std::vector<Batch>& batches, Seed seed,
                       Budget& budget) {
    int total = 0;
    for (const Batch& batch : batches) {
        total += batch.count;
    }
    for (const auto& [settings, count] : batches) {
        for (int made = 0; made < count; ++made, seed = seed.next()) {
            budget.setProgress(static_cast<float>(booklet.entries.size()) /
                               static_cast<float>(total));
            Rng rng(seed.number());
            TRY_LET(maze, EchoMaze::generate(settings, rng, budget));
            booklet.entries.push_back({maze, seed.text(), settings.description()});
        }
    }
    return {};
}

} // namespace

PrintDrawer::PrintDrawer(GameController& controller, Services& services)
    : Drawer(PHRASE("maze", "Print or save")),
      controller_(controller),
      services_(services),
      source_(named(new Selector({PHRASE("maze", "New puzzles"), PHRASE("maze", "This puzzle")}),
                    "source")),
      batches_(new BatchList(controller.session().settings())),
      progress_(new ProgressRow),
      outcome_(named(Label::paragraph(), "outcome")) {
    Preferences& preferences = services.preferences;
    connect(source_, &Selector::activated, batches_,
            [this](int index) { batches_->setVisible(index == 0); });
    Selector* paper =
        makeSelector({Message("A4"), Message("Letter")}, preferences, paperPreference());
    auto* print = named(new Button(PHRASE("maze", "Save the booklet…"), Button::Role::Primary),
                        "saveBooklet");
    auto* puzzle = named(new Button(PHRASE("maze", "Save the puzzle…")), "savePuzzle");
    auto* solution = named(new Button(PHRASE("maze", "Save the solution…")), "saveSolution");
    connect(print, &Button::clicked, this, &PrintDrawer::printBooklet);
    connect(puzzle, &Button::clicked, this, [this] { saveOne(false); });
    connect(solution, &Button::clicked, this, [this] { saveOne(true); });

    contents()->addWidget(Label::paragraph(
        PHRASE("maze",
               "A PDF booklet in the language of this window, with the rules on its first page."),
        Label::Role::Caption));
    contents()->addLayout(makeRow({new Label(PHRASE("maze", "Contents")), stretch, source_}));
    contents()->addWidget(batches_);
    contents()->addLayout(makeRow({new Label(PHRASE("maze", "Paper")), stretch, paper}));
    contents()->addLayout(makeColumn(
        {makeCheckBox(PHRASE("maze", "Solutions at the back"), preferences, printSolutions), print},
        gap::small));
    contents()->addSpacing(gap::small);
    contents()->addLayout(makeColumn(
        {makeRule(),
         Label::paragraph(
             PHRASE(
                 "maze",
                 "This puzzle as PNG, SVG or JSON. A game whose solution you save or print sets no best."),
             Label::Role::Caption),
         puzzle, solution},
        gap::small));
    body()->addLayout(makeColumn({progress_, outcome_}, gap::small));
}

QString PrintDrawer::askForPath(const QString& name, const QStringList& kinds) {
    std::vector<FileKind> labelled;
    labelled.reserve(kinds.size());
    for (const QString& kind : kinds) {
        labelled.push_back({kind.toUpper(), kind});
    }
    const std::optional<SaveChoice> choice =
        askWhereToSave(this, Message(PHRASE("maze", "Print or save")).text(), name, labelled,
                       services_.preferences.get(saveFolder));
    if (!choice) {
        return {};
    }
    services_.preferences.set(saveFolder, QFileInfo(choice->path).path());
    return choice->path;
}

void PrintDrawer::printBooklet() {
    const QString path = askForPath("echo-maze", {"pdf"});
    if (path.isEmpty()) {
        return;
    }
    const Session& session = controller_.session();
    const bool current = source_->currentIndex() == 1;
    Booklet booklet{.paper = services_.preferences.get(paperPreference()),
                    .solutions = services_.preferences.get(printSolutions)};
    if (current) {
        booklet.entries.push_back({MazeSession::of(session).puzzle(), session.record().seed,
                                   session.settings().description()});
    }
    run(
        [booklet, path, seed = services_.launcher.nextSeed(),
         batches = current ? std::vector<Batch>()
                           : batches_->batches()](Budget& budget) mutable -> Result<Message> {
            TRY(addNewPuzzles(booklet, batches, seed, budget));
            TRY_LET(pages, saveBooklet(booklet, path, budget));
            return Message(COUNTED_PHRASE("maze", "Saved %n page(s) to “%1”."), pages,
                           QFileInfo(path).fileName());
        },
        booklet.solutions&& current);
}

void PrintDrawer::saveOne(bool withSolution) {
    const QString path =
        askForPath(withSolution ? "echo-maze-solution" : "echo-maze", {"png", "svg", "json"});
    if (path.isEmpty()) {
        return;
    }
    run(
        [maze = MazeSession::of(controller_.session()).puzzle(), withSolution,
         path](Budget&) -> Result<Message> {
            const std::optional<PictureFormat> format = pictureFormatOf(path);
            if (!format) {
                return failure(PHRASE("maze", "The name must end in .png, .svg or .json."));
            }
            TRY(savePicture(maze, withSolution, *format, path));
            return Message(PHRASE("maze", "Saved to “%1”."), QFileInfo(path).fileName());
        },
        withSolution);
}

void PrintDrawer::closeEvent(QCloseEvent* event) {
    const bool saving = job_.isRunning();
    event->setAccepted(
        !saving || confirm(this, PHRASE("maze", "The file is still being saved. Stop saving it?"),
                           PHRASE("maze", "Stop")));
}

void PrintDrawer::run(Work work, bool revealsSolution) {
    // At once, because the file may be written after this panel has been closed.
    if (revealsSolution) {
        controller_.acceptHelp();
    }
    outcome_->setMessage({});
    progress_->run(
        job_, PHRASE("maze", "Saving…"),
        [task = std::move(work)](Budget& budget, const auto&) { return task(budget); },
        [this](const Result<Message>& done) {
            outcome_->setMessage(done ? *done : done.error());
            outcome_->setTone(done ? Tone::Good : Tone::Bad);
        });
}

} // namespace puzzlebox::ui::maze
