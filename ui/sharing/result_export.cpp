#include "ui/sharing/result_export.h"

#include "core/model/share_code.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"

#include <QPainter>

namespace puzzlebox::ui {

namespace {

Message occasionWords(const Session& session) {
    const Summary summary = session.summary();
    const QDate day =
        session.record().origin == Origin::Daily ? dayOfSeed(session.record().seed) : QDate();
    return Message::joined({session.settings().title(),
                            day.isValid()
                                ? Message(PHRASE("daily", "Daily %1"), day.toString(Qt::ISODate),
                                          day.month(), day.day())
                                : Message(),
                            outcomeWords(summary.outcome),
                            levelWords(session.info(), summary.metrics), markWords(summary)});
}

} // namespace

QString resultLine(const Game& game, const Session& session) {
    return Message::joined({applicationName, game.info().title, occasionWords(session),
                            headlineWords(game.info(), session.summary().metrics)})
               .text() +
           '\n' + toQString(gameCode(game, session));
}

QImage resultPicture(const GameUi& entry, const Session& session) {
    constexpr QSize size(600, 300);
    constexpr int figureCount = 6;
    constexpr int perRow = 3;
    QImage picture(size * 2, QImage::Format_RGB32);
    picture.setDevicePixelRatio(2);
    picture.fill(theme().card);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF cover(0, 0, 220, size.height());
    painter.save();
    painter.setClipRect(cover);
    entry.paintCover(painter, cover);
    painter.restore();

    const auto write = [&](const QRectF& box, const Message& words, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, Qt::TextWordWrap, words.text());
    };
    const QRectF page =
        QRectF(cover.topRight(), QPointF(size.width(), size.height())) - QMarginsF(24, 20, 12, 12);
    write(page, session.info().title, sizedFont(26, QFont::Bold), theme().text);
    write(page.translated(0, 40), occasionWords(session), sizedFont(14), theme().accent);
    const std::vector<FigureGrid::Entry> figures =
        metricEntries(session.info(), session.summary().metrics);
    for (int index = 0; index < std::min<std::ptrdiff_t>(figureCount, std::ssize(figures));
         ++index) {
        const int row = index / perRow;
        const QRectF box(page.left() + page.width() / perRow * (index % perRow),
                         page.top() + 92 + 68 * row, page.width() / perRow, 40);
        write(box, figures[index].label, sizedFont(12), theme().muted);
        write(box.translated(0, 16), figures[index].value, sizedFont(22, QFont::Bold),
              theme().text);
    }
    const QDate day = QDateTime::fromMSecsSinceEpoch(session.summary().date).date();
    write(page.translated(0, page.height() - 24),
          Message::joined({applicationName, Message(day.toString(Qt::ISODate))}), sizedFont(12),
          theme().muted);
    return picture;
}

} // namespace puzzlebox::ui
