#include "core/games/maze/print/picture.h"

#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/games/maze/print/maze_painter.h"
#include "core/games/maze/rules/rules.h"
#include "core/games/maze/rules/wording.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace puzzlebox::maze {
namespace {

QRectF pictureArea(const Maze& maze) {
    return Atlas(maze.shape()).bounds() + QMarginsF(6, 10, 14, 12);
}

void paintPicture(QPaintDevice& device, double scale, const Maze& maze,
                  std::span<const Cell> solution) {
    const QRectF area = pictureArea(maze);
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painter.fillRect(area, Inks::light().paper);
    MazePainter picture(painter, maze, Inks::light());
    picture.paint(picture.atlas().boardsIn(area), solution);
    picture.paintLayerRules();
}

Result<QByteArray> pngOf(const Maze& maze, std::span<const Cell> solution) {
    constexpr double comfortableSide = 4200;
    constexpr double longestSide = 32'000;
    const QSizeF size = pictureArea(maze).size();
    const double longest = std::max(size.width(), size.height());
    const double scale = std::clamp(comfortableSide / longest, 0.6, 2.0);
    QImage image = longest * scale <= longestSide
                       ? QImage((size * scale).toSize(), QImage::Format_RGB32)
                       : QImage();
    if (image.isNull()) {
        return failure(PHRASE("maze", "This maze is too large for a PNG picture: use SVG or PDF."));
    }
    image.fill(Inks::light().paper);
    paintPicture(image, scale, maze, solution);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray svgOf(const Maze& maze, std::span<const Cell> solution) {
    const QSize size = pictureArea(maze).size().toSize();
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    generator.setTitle(Message(EchoMaze::info().title).text());
    generator.setDescription(toQString(sizeText(maze.shape().lengths())));
    paintPicture(generator, 1, maze, solution);
    return buffer.data();
}

/// One key a line, which is easier to edit than either of Qt's own layouts.
QByteArray jsonOf(const Maze& maze, const std::optional<Answer>& answer) {
    QJsonObject object = mazeJson(maze);
    object["game"] = toQString(EchoMaze::info().id);
    if (answer) {
        object["solutions"] = toQString(solutionsNames[answer->solutions]);
        object["moves"] = answer->path.empty()
                              ? QJsonValue()
                              : toQString(notationOf(movesAlong(maze, answer->path)));
    }
    QByteArrayList lines;
    for (auto field = object.constBegin(); field != object.constEnd(); ++field) {
        lines.append(json::compact({{field.key(), field.value()}}).sliced(1).chopped(1));
    }
    return '{' + lines.join(",\n ") + "}\n";
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const QString& path) {
    return pictureSuffixes.find(toUtf8(QFileInfo(path).suffix().toLower()));
}

Result<> savePicture(const Maze& maze, bool withSolution, PictureFormat format,
                     const QString& path) {
    const std::optional<Answer> answer = withSolution ? std::optional(solve(maze)) : std::nullopt;
    const std::vector<Cell> solution = answer.value_or(Answer{}).path;
    if (format == PictureFormat::Png) {
        TRY_LET(png, pngOf(maze, solution));
        return saveFile(path, png);
    }
    return saveFile(path,
                    format == PictureFormat::Svg ? svgOf(maze, solution) : jsonOf(maze, answer));
}

} // namespace puzzlebox::maze
