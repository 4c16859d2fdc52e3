#include "core/games/tower/images/sheet.h"

#include "core/formats/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace puzzlebox::tower {
namespace {

constexpr qint64 mostMegabytes = 16;
constexpr qint64 mostMegapixels = 16;
constexpr QImage::Format pictureFormat = QImage::Format_RGBA8888;

/// What lies outside the image is transparent.
Picture cutAt(const QImage& image, QPoint corner) {
    const QImage tile =
        image.convertToFormat(pictureFormat).copy({corner, QSize(Picture::side, Picture::side)});
    return Picture::from(QByteArrayView(tile.constBits(), tile.sizeInBytes()).toByteArray())
        .value();
}

} // namespace

Result<QImage> readSheet(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(path));
    }
    const QString shown = QDir::toNativeSeparators(path);
    // By what it holds, not by its name. Vector formats could bring in fonts and other files.
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format())) {
        return failure(PHRASE("tower", "“%1” is not a PNG, JPEG, GIF or BMP image."), shown);
    }
    const QSize size = reader.size();
    if (file.size() > mostMegabytes << 20 || qint64{size.width()} * size.height() > mostMegapixels
                                                                                        << 20) {
        return failure(
            PHRASE("tower", "“%1” is too large: the limits are %2 MB and %3 megapixels."), shown,
            mostMegabytes, mostMegapixels);
    }
    const QImage sheet = reader.read();
    if (sheet.isNull()) {
        return failure(PHRASE("tower", "The image “%1” is damaged."), shown);
    }
    return sheet.convertToFormat(pictureFormat);
}

QSize tilesIn(const QImage& sheet) {
    return {sheet.width() / Picture::side, sheet.height() / Picture::side};
}

Result<Picture> tileOf(const QImage& sheet, int column, int row) {
    const QSize tiles = tilesIn(sheet);
    if (column < 0 || row < 0 || column >= tiles.width() || row >= tiles.height()) {
        return failure(
            PHRASE(
                "tower",
                "There is no tile %1, %2: the image has %3×%4 tiles of 32 pixels, counted from 0."),
            column, row, tiles.width(), tiles.height());
    }
    return cutAt(sheet, QPoint(column, row) * Picture::side);
}

Picture fitted(const QImage& image) {
    const QSize box(Picture::side, Picture::side);
    const QSize size = image.size().scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1});
    // Pixel art stays crisp when it grows.
    const bool grows = size.width() > image.width();
    const QSize margin = (box - size) / 2;
    return cutAt(image.scaled(size, Qt::IgnoreAspectRatio,
                              grows ? Qt::FastTransformation : Qt::SmoothTransformation),
                 {-margin.width(), -margin.height()});
}

QImage imageOf(const Picture& picture) {
    QImage image(Picture::side, Picture::side, pictureFormat);
    image.fill(Qt::transparent);
    std::ranges::copy(picture.rgba(), image.bits());
    return image;
}

} // namespace puzzlebox::tower
