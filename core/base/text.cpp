#include "core/base/text.h"

#include "core/base/message.h"

#include <QString>

#include <algorithm>
#include <bitset>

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
    // Loading a game splits every move, and find_first_of would call memchr for each byte.
    std::bitset<256> separates;
    for (const unsigned char separator : separators) {
        separates[separator] = true;
    }
    std::vector<std::string_view> pieces;
    pieces.reserve(4);
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && !separates[static_cast<unsigned char>(text[end])]) {
            ++end;
        }
        if (end > start) {
            pieces.push_back(text.substr(start, end - start));
        }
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
