#include "core/games/maze/print/print_command.h"

#include "core/formats/text.h"
#include "core/games/maze/print/booklet.h"
#include "core/games/maze/print/picture.h"
#include "core/games/maze/rules/rules.h"
#include "core/model/seed.h"

namespace puzzlebox::maze {
namespace {

/// `generate` prints a seed and its settings beside each puzzle. Here they are only a caption, so
/// any that do not fit are passed over.
Booklet::Entry entryOf(const Maze& maze, const QJsonObject& object) {
    const Result<Seed> seed = Seed::parse(toUtf8(object["seed"].toVariant().toString()));
    const Result<Settings> settings =
        Settings::parse(settingsTable(), toUtf8(object["settings"].toString()));
    const bool described = object["settings"].isString() && settings &&
                           std::ranges::equal(settings->value("size"), maze.shape().lengths());
    return {maze, seed ? seed->text() : std::string(),
            described ? settings->description() : Message(sizeText(maze.shape().lengths()))};
}

Result<QJsonObject> printPuzzles(const CommandInput& input) {
    const std::string paperName = toUtf8(input.option("paper").value_or("a4"));
    const std::optional<Paper> paper = paperNames.find(lowerCase(trimmed(paperName)));
    if (!paper) {
        return failure(PHRASE("maze", "There is no paper “%1”: use a4 or letter."),
                       excerpt(paperName));
    }
    const QString path = input.option("out").value();
    const std::optional<PictureFormat> picture = pictureFormatOf(path);
    Booklet booklet{.paper = *paper, .solutions = input.option("solutions").has_value()};
    TRY(input.eachPuzzle([&](const Session& session, const InputItem& item) -> Result<> {
        if (picture && !booklet.entries.empty()) {
            return failure(
                PHRASE("maze", "A PNG, SVG or JSON file holds one puzzle: use a PDF for several."));
        }
        if (std::ssize(booklet.entries) == Booklet::mostPuzzles) {
            return failure(PHRASE("maze", "A booklet holds at most %1 puzzles."),
                           Booklet::mostPuzzles);
        }
        booklet.entries.push_back(entryOf(MazeSession::of(session).puzzle(), item.object.value()));
        return {};
    }));

    QJsonObject result{{"out", path}, {"puzzles", static_cast<qint64>(booklet.entries.size())}};
    if (picture) {
        TRY(savePicture(booklet.entries.front().maze, booklet.solutions, *picture, path));
    } else {
        TRY_LET(pages, saveBooklet(booklet, path, input.context.budget));
        result["pages"] = pages;
    }
    return result;
}

} // namespace

GameCommand printCommand() {
    return {
        .name = "print",
        .summary = PHRASE("maze", "Makes a PDF booklet of Echo Maze puzzles."),
        .options = {{"out", "BOOK.pdf",
                     PHRASE("maze",
                            "The file to write; .png, .svg or .json saves one puzzle instead.")},
                    {"solutions", "", PHRASE("maze", "Adds the solutions.")},
                    {"paper", "a4|letter",
                     PHRASE("maze", "The size of the pages; A4 if left out.")}},
        .required = {"out"},
        .paints = true,
        .run = printPuzzles};
}

} // namespace puzzlebox::maze
