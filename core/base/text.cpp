#include "core/base/text.h"

#include "core/base/message.h"

#include <QString>

#include <algorithm>

namespace puzzlebox {
namespace {

std::string withLettersShifted(std::string_view text, char from, char to) {
    std::string shifted(text);
    for (char& letter : shifted) {
        if (letter >= from && letter < from + 26) {
            letter = static_cast<char>(letter - from + to);
        }
    }
    return shifted;
}

} // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != &pieces.front()) {
            text += separator;
        }
        text += piece;
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t start = text.find_first_not_of(whitespace);
    if (start == std::string_view::npos) {
        return {};
    }
    return text.substr(start, text.find_last_not_of(whitespace) + 1 - start);
}

std::string upperCase(std::string_view text) {
    return withLettersShifted(text, 'a', 'A');
}

std::string lowerCase(std::string_view text) {
    return withLettersShifted(text, 'A', 'a');
}

std::string halfWidth(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return std::string(text);
    }
    QString plain = toQString(text).normalized(QString::NormalizationForm_KC);
    plain.replace(u'−', u'-').replace(u'–', u'-').replace(u'×', u'x').replace(u'、', u',');
    return toUtf8(plain.remove(QChar::ByteOrderMark));
}

} // namespace puzzlebox
