#include "core/formats/code_text.h"

#include "core/base/divided_up.h"
#include "core/formats/text.h"
#include "core/formats/text_file.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace puzzlebox {
namespace {

/// Crockford's, which leaves out the letters that are mistaken for digits.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int symbolWidth = 5;
constexpr std::string_view codePrefix = "PB";
constexpr std::size_t checksumLength = 6;

std::string symbolsOf(Bits bits) {
    bits.resize(dividedUp(bits.size(), symbolWidth) * symbolWidth);
    BitReader reader(std::move(bits));
    std::string symbols;
    while (reader.bitsLeft() > 0) {
        symbols += alphabet[reader.read(symbolWidth)];
    }
    return symbols;
}

Bits bitsOf(std::string_view symbols) {
    BitWriter writer;
    for (const char symbol : symbols) {
        writer.write(alphabet.find(symbol), symbolWidth);
    }
    return writer.bits();
}

std::string checksumOf(std::string_view symbols) {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArrayView(symbols), QCryptographicHash::Sha256);
    std::string checksum;
    for (const char byte : hash.first(checksumLength)) {
        checksum += alphabet[static_cast<unsigned char>(byte) % alphabet.size()];
    }
    return checksum;
}

/// Only what can be part of a code, as it was meant.
std::string symbolsIn(QString folded) {
    // A quoted line may come escaped as HTML.
    folded.remove("&GT;").remove("&NBSP;");
    std::string symbols;
    for (const char letter : toUtf8(folded)) {
        const char meant = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
        if (alphabet.contains(meant)) {
            symbols += meant;
        }
    }
    return symbols;
}

/// The symbols between the length and the checksum, if a whole code starts `symbols`.
std::optional<std::string_view> payloadAt(std::string_view symbols) {
    constexpr std::size_t longestLength = 6;
    const std::size_t lengthAt = codePrefix.size() + 1;
    BitReader reader(bitsOf(symbols.substr(std::min(lengthAt, symbols.size()), longestLength)));
    const std::size_t offered = reader.bitsLeft();
    const std::size_t length = reader.number(symbols.size());
    const std::size_t start = lengthAt + (offered - reader.bitsLeft()) / symbolWidth;
    const std::size_t end = start + length;
    if (reader.failed() || end + checksumLength > symbols.size() ||
        symbols.substr(end, checksumLength) != checksumOf(symbols.substr(0, end))) {
        return std::nullopt;
    }
    return symbols.substr(start, length);
}

} // namespace

std::string codeText(const Bits& bits, int version) {
    const std::string payload = symbolsOf(bits);
    BitWriter head;
    head.write(version, symbolWidth);
    head.number(payload.size());
    const std::string body = std::string(codePrefix) + symbolsOf(head.bits()) + payload;
    return body + checksumOf(body);
}

Result<std::optional<Bits>> findCode(std::string_view text) {
    if (text.size() > longestCodeText) {
        return failure(inputTooLargePhrase, longestCodeText >> 20);
    }
    // "PB" is also how a speed solver says "personal best", so the first may not be the one.
    constexpr int mostStarts = 64;
    const QString folded = toQString(upperCase(halfWidth(text)));
    const std::string symbols = symbolsIn(folded);
    std::size_t start = symbols.find(codePrefix);
    for (int tried = 0; tried < mostStarts && start != std::string::npos; ++tried) {
        if (const auto payload = payloadAt(std::string_view(symbols).substr(start))) {
            if (alphabet.find(symbols[start + codePrefix.size()]) > codeVersion) {
                return failure(PHRASE(
                    "share", "This code is from a newer version of Puzzlebox. Update to open it."));
            }
            return bitsOf(*payload);
        }
        start = symbols.find(codePrefix, start + 1);
    }
    // Its start, or else a long word of its kind that is no hexadecimal number or run of moves.
    static const QRegularExpression remnant(
        R"((?<![A-Z0-9])(?:PB[0-9](?=[0-9]{0,9}[A-Z])[A-Z0-9]{4}|(?=[A-Z]{0,40}[0-9])(?=[0-9A-FR]{0,40}[G-QS-Z])[0-9A-HJKMNP-TV-Z]{24}))");
    if (folded.contains(remnant)) {
        return failure(damagedCodePhrase);
    }
    return std::nullopt;
}

} // namespace puzzlebox
