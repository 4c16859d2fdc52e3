#include "core/formats/text.h"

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

QChar asciiFor(QChar letter) {
    constexpr QStringView typed = u"−–﹣﹢×、";
    constexpr QStringView meant = u"---+x,";
    if (letter >= u'！' && letter <= u'～') {
        return QChar(letter.unicode() - u'！' + u'!');
    }
    if (letter.unicode() < 0x80) {
        return letter;
    }
    const qsizetype index = typed.indexOf(letter);
    return index >= 0 ? meant[index] : letter.isSpace() ? QChar(u' ') : letter;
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
    // Unicode normalisation would do the same, but takes quadratic time on a run of accents.
    QString plain = toQString(text);
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; });
    std::ranges::transform(plain, plain.begin(), asciiFor);
    return toUtf8(plain);
}

} // namespace puzzlebox
