#include "core/formats/json_document.h"

#include <QBuffer>
#include <QFile>

#include <array>
#include <optional>

namespace puzzlebox::json {
namespace {

std::optional<QByteArrayView> withinQuotes(QByteArrayView text) {
    constexpr std::array<std::pair<QByteArrayView, QByteArrayView>, 5> quotes{
        {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};
    text = text.trimmed();
    for (const auto& [open, close] : quotes) {
        if (text.startsWith(open) && text.sliced(open.size()).endsWith(close)) {
            return text.sliced(open.size()).chopped(close.size());
        }
    }
    return std::nullopt;
}

QByteArray unescaped(QByteArrayView text) {
    QByteArray plain;
    plain.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char next = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : '\0';
        // Other escapes, such as \u4e0b, stand inside the document's own strings, and mean the
        // same there.
        const std::size_t escape = std::string_view("\"'\\nrt").find(next);
        plain.append(escape == std::string_view::npos ? text[at] : "\"'\\\n\r\t"[escape]);
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return plain;
}

} // namespace

std::unique_ptr<QIODevice> documentIn(QByteArray utf8) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(unquoted(std::move(utf8)));
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

Result<std::unique_ptr<QIODevice>> openDocument(const QString& path, qint64 largestDecoded) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(path));
    }
    if (file->size() > largestDocument) {
        return failure(PHRASE("input", "The file is larger than the limit of %1 GB."),
                       largestDocument >> 30);
    }
    if (file->size() <= largestDecoded) {
        TRY_LET(text, readText(*file, largestDecoded));
        return documentIn(std::move(text));
    }
    if (!startsWithContainer(*file)) {
        return failure(
            PHRASE("input",
                   "A file of more than %1 MB must be JSON in UTF-8, without quotes around it."),
            largestDecoded >> 20);
    }
    return file;
}

bool startsWithContainer(QIODevice& device) {
    const QByteArray start = device.peek(1 << 16).replace(utf8Mark, "").trimmed();
    return (start.startsWith('{') || start.startsWith('[')) && !start.left(2).contains('\0');
}

QByteArray unquoted(QByteArray utf8) {
    std::optional<QByteArrayView> inner = withinQuotes(utf8);
    if (!inner) {
        return utf8;
    }
    // An editor or a spreadsheet may have added quotes of its own to the console's.
    constexpr int mostLayers = 8;
    for (int layers = 1; layers < mostLayers; ++layers) {
        inner = withinQuotes(*inner).value_or(*inner);
    }
    const qsizetype firstQuote = inner->indexOf('"');
    const bool escaped = firstQuote > 0 && inner->at(firstQuote - 1) == '\\';
    return escaped ? unescaped(*inner) : inner->toByteArray();
}

} // namespace puzzlebox::json
