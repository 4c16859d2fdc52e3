#include "core/model/seed.h"

#include "core/base/rng.h"
#include "core/formats/text.h"

#include <QRandomGenerator>
#include <QString>

namespace puzzlebox {

Result<Seed> Seed::parse(std::string_view text) {
    constexpr int longest = 64;
    constexpr std::size_t mostBytes = 1024;
    const QString typed = text.size() <= mostBytes ? toQString(text) : QString();
    const std::string plain(
        trimmed(halfWidth(toUtf8(typed.normalized(QString::NormalizationForm_KC)))));
    if (plain.empty() || toQString(plain).size() > longest) {
        return failure(PHRASE("settings", "A seed is a number or words, of 1 to %1 characters."),
                       longest);
    }
    if (const auto number = parseNumber<std::uint64_t>(plain)) {
        return Seed(*number);
    }
    Seed words(stableHash(plain));
    words.text_ = plain;
    return words;
}

Seed Seed::random() {
    return Seed(QRandomGenerator::system()->bounded(quint64{1'000'000'000'000}));
}

} // namespace puzzlebox
