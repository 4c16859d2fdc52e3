#include "core/games/maze/print/booklet.h"

#include "core/formats/text_file.h"
#include "core/games/maze/print/legend.h"
#include "core/games/maze/print/plates.h"
#include "core/games/maze/rules/rules.h"
#include "core/games/maze/rules/wording.h"

#include <QPdfWriter>
#include <QSaveFile>

namespace puzzlebox::maze {
namespace {

std::vector<Phrase> rulesParagraphs() {
    return {
        PHRASE("maze",
               "Find the way from the dark square to the star. Only one way visits no cell twice."),
        PHRASE(
            "maze",
            "A cell's number says how many steps you jump from it: no more and no fewer, in a straight line up, down, left or right."),
        PHRASE(
            "maze",
            "At a wall or the border you bounce, and take the remaining steps back the way you came. Turning round costs no step. Only the cell that you land on counts."),
        PHRASE(
            "maze",
            "On a portal or a link you may take it instead of jumping. A jump never leaves its board.")};
}

/// Lays the pages out in tenths of a millimetre.
class Typesetter {
public:
    Typesetter(QIODevice& device, Paper paper);

    void addCover();
    /// With the solution if `answer` is given.
    void addPuzzle(std::span<const Booklet::Entry> entries, int index, const Answer* answer);
    /// The next puzzle starts a page.
    void breakPage() { halfFree_ = false; }
    int pageCount() const { return pages_; }

private:
    static constexpr int dotsPerInch = 254;
    static constexpr double margin = 130;
    static constexpr double footerHeight = 50;
    static constexpr double headingHeight = 80;
    static constexpr double captionHeight = 100;
    // The side of a cell: the least that a pencil can use, the least for which a puzzle shares its
    // page, and the most.
    static constexpr double smallestCell = 45;
    static constexpr double sharingCell = 80;
    static constexpr double largestCell = 220;

    enum class Slot { Half, Portrait, Landscape };

    struct Layout {
        Slot slot;
        Plates plates;
        double cell = largestCell;
    };

    QRectF bodyOf(Slot slot) const;
    Layout layoutIn(Slot slot, const Shape& shape) const;
    bool fitsHalf(const Shape& shape) const;
    /// Of the first puzzle, which takes half a page only beside another.
    Layout bestLayout(std::span<const Booklet::Entry> coming) const;
    QRectF takeSlot(Slot slot);
    void paintFooter(const QRectF& body);
    /// Returns the bottom of the text.
    double write(const QRectF& box, const Message& text, int size,
                 QFont::Weight weight = QFont::Normal, int flags = Qt::AlignLeft);

    QPdfWriter writer_;
    QPainter painter_;
    QSizeF paper_;
    int pages_ = 1;
    bool halfFree_ = false;
};

Typesetter::Typesetter(QIODevice& device, Paper paper) : writer_(&device) {
    const QPageSize size(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    paper_ = size.size(QPageSize::Inch) * dotsPerInch;
    writer_.setResolution(dotsPerInch);
    writer_.setPageLayout({size, QPageLayout::Portrait, QMarginsF()});
    writer_.setTitle(Message(EchoMaze::info().title).text());
    writer_.setCreator("Puzzlebox");
    painter_.begin(&writer_);
}

QRectF Typesetter::bodyOf(Slot slot) const {
    QRectF body(QPointF(), slot == Slot::Landscape ? paper_.transposed() : paper_);
    body -= QMarginsF(margin, margin, margin, margin + footerHeight);
    body.setHeight(body.height() / (slot == Slot::Half ? 2 : 1));
    return body;
}

Typesetter::Layout Typesetter::layoutIn(Slot slot, const Shape& shape) const {
    const QSizeF room =
        (bodyOf(slot).size() - QSizeF(0, headingHeight + captionHeight)) * Atlas::cellSide;
    Layout layout{slot, cutIntoPlates(shape, room / smallestCell)};
    for (const Plate& plate : layout.plates.pages) {
        layout.cell = std::min(
            {layout.cell, room.width() / plate.area.width(), room.height() / plate.area.height()});
    }
    return layout;
}

bool Typesetter::fitsHalf(const Shape& shape) const {
    const Layout half = layoutIn(Slot::Half, shape);
    return half.plates.pages.size() == 1 && half.cell >= sharingCell;
}

Typesetter::Layout Typesetter::bestLayout(std::span<const Booklet::Entry> coming) const {
    const Shape& shape = coming.front().maze.shape();
    if (fitsHalf(shape) && (halfFree_ || (coming.size() > 1 && fitsHalf(coming[1].maze.shape())))) {
        return layoutIn(Slot::Half, shape);
    }
    return std::ranges::min(
        {layoutIn(Slot::Portrait, shape), layoutIn(Slot::Landscape, shape)}, {},
        [](const Layout& layout) { return std::pair(layout.plates.pages.size(), -layout.cell); });
}

QRectF Typesetter::takeSlot(Slot slot) {
    const QRectF body = bodyOf(slot);
    if (std::exchange(halfFree_, slot == Slot::Half) && slot == Slot::Half) {
        halfFree_ = false;
        return body.translated(0, body.height());
    }
    writer_.setPageOrientation(slot == Slot::Landscape ? QPageLayout::Landscape
                                                       : QPageLayout::Portrait);
    writer_.newPage();
    ++pages_;
    paintFooter(bodyOf(slot == Slot::Half ? Slot::Portrait : slot));
    return body;
}

void Typesetter::paintFooter(const QRectF& body) {
    const QRectF line(body.bottomLeft(), QSizeF(body.width(), footerHeight));
    write(line, Message::joined({EchoMaze::info().title, Message(pages_)}), 28, QFont::Normal,
          Qt::AlignHCenter | Qt::AlignBottom);
}

double Typesetter::write(const QRectF& box, const Message& text, int size, QFont::Weight weight,
                         int flags) {
    QRectF used;
    painter_.setPen(Qt::black);
    painter_.setFont(mazeFont(size, weight));
    painter_.drawText(box, flags | Qt::TextWordWrap | Qt::TextDontClip, text.text(), &used);
    return used.bottom();
}

void Typesetter::addCover() {
    constexpr double stripWidth = 500;
    QRectF rest = bodyOf(Slot::Portrait);
    paintFooter(rest);
    rest.adjust(50, 30, -50, 0);
    rest.setTop(write(rest, EchoMaze::info().title, 110, QFont::Bold) + 30);
    for (const Phrase& paragraph : rulesParagraphs()) {
        rest.setTop(write(rest, paragraph, 37) + 18);
    }
    rest.setTop(rest.top() + 40);
    const std::vector<LegendEntry> entries = legendEntries();
    const double pitch = std::min(190.0, rest.height() / static_cast<double>(entries.size()));
    for (const LegendEntry& entry : entries) {
        paintLegendStrip(painter_, entry,
                         QRectF(rest.topLeft() + QPointF(0, 8),
                                QSizeF(stripWidth, stripWidth / LegendEntry::stripCells)),
                         Inks::black());
        QRectF words = rest.adjusted(stripWidth + 60, 0, 0, 0);
        words.setTop(write(words, entry.title, 37, QFont::Bold));
        write(words, entry.text, 33);
        rest.setTop(rest.top() + pitch);
    }
}

Message captionOf(const Booklet::Entry& entry, const Answer* answer) {
    constexpr int mostListed = 100;
    if (answer == nullptr) {
        const Message source =
            entry.seed.empty()
                ? Message(solutionsWords(solve(entry.maze).solutions))
                : Message(PHRASE("maze", "Seed %1"), toQString(entry.seed).simplified());
        return Message::joined({source, entry.description});
    }
    if (answer->path.empty()) {
        return solutionsWords(answer->solutions);
    }
    const QString moves =
        toQString(notationOf(movesAlong(entry.maze, answer->path))).replace(' ', "  ");
    // A longer list would not fit, and the numbered cells say the same.
    return Message::joined({solutionsWords(answer->solutions),
                            {COUNTED_PHRASE("maze", "%n move(s)"), answer->length()},
                            Message(answer->length() <= mostListed ? moves : QString())});
}

void Typesetter::addPuzzle(std::span<const Booklet::Entry> entries, int index,
                           const Answer* answer) {
    const Booklet::Entry& entry = entries[index];
    const Layout layout = bestLayout(entries.subspan(index));
    const std::vector<Plate>& plates = layout.plates.pages;
    const Message caption = captionOf(entry, answer);
    const double scale = layout.cell / Atlas::cellSide;
    for (std::size_t part = 0; part < plates.size(); ++part) {
        const Plate& plate = plates[part];
        const QRectF slot = takeSlot(layout.slot);
        Message heading(answer != nullptr ? PHRASE("maze", "Solution %1")
                                          : PHRASE("maze", "Puzzle %1"),
                        index + 1);
        if (plates.size() > 1) {
            heading = {PHRASE("maze", "%1, part %2 of %3"), heading, part + 1, plates.size()};
        }
        write(slot, heading, 46, QFont::Bold, Qt::AlignHCenter);

        const double height = plate.area.height() * scale;
        const double top = (slot.height() + headingHeight - captionHeight - height) / 2;
        painter_.save();
        painter_.translate(slot.center().x(), slot.top() + top);
        painter_.scale(scale, scale);
        painter_.translate(-plate.area.center().x(), -plate.area.top());
        MazePainter(painter_, entry.maze, Inks::black(), layout.plates.atlas)
            .paint(plate.patches,
                   answer != nullptr ? std::span(answer->path) : std::span<const Cell>());
        painter_.restore();
        write(slot.adjusted(0, top + height, 0, 0), caption, 28, QFont::Normal, Qt::AlignHCenter);
    }
}

Result<int> typeset(const Booklet& booklet, QIODevice& device, Budget& budget) {
    Typesetter pages(device, booklet.paper);
    pages.addCover();
    const int count = static_cast<int>(booklet.entries.size());
    const int total = booklet.solutions ? 2 * count : count;
    for (int done = 0; done < total; ++done) {
        if (!budget.spend()) {
            return failure(stoppedPhrase);
        }
        budget.setProgress(static_cast<float>(done) / static_cast<float>(total));
        if (done < count) {
            pages.addPuzzle(booklet.entries, done, nullptr);
            continue;
        }
        if (done == count) {
            pages.breakPage();
        }
        const Answer answer = solve(booklet.entries[done - count].maze);
        pages.addPuzzle(booklet.entries, done - count, &answer);
    }
    return pages.pageCount();
}

} // namespace

Result<int> saveBooklet(const Booklet& booklet, const QString& path, Budget& budget) {
    QSaveFile file(path);
    TRY(beginSaving(file));
    TRY_LET(pages, typeset(booklet, file, budget));
    TRY(finishSaving(file));
    return pages;
}

} // namespace puzzlebox::maze
