#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

class QString;

namespace puzzlebox {

/// Untranslated words. The English source doubles as the code that identifies a message.
struct Phrase {
    const char* context = "";
    const char* source = "";
    bool plural = false;

    bool operator==(const Phrase& other) const {
        return std::string_view(source) == other.source &&
               std::string_view(context) == other.context;
    }
};

// lupdate collects both macros; see scripts/update-translations.
#define PHRASE(context, source) (::puzzlebox::Phrase{context, source})
/// A phrase with %n, which takes the message's first argument; %1 is then the second.
#define COUNTED_PHRASE(context, source) (::puzzlebox::Phrase{context, source, true})

/// A phrase with its arguments, worded in the current language only when it is shown. An argument
/// is a number, text that needs no translation, or another message.
class Message {
public:
    Message() = default;

    template <class... Arguments>
    Message(Phrase phrase, const Arguments&... arguments)
        : phrase_(phrase), arguments_{Message(arguments)...} {}

    template <std::integral Number>
    explicit Message(Number number) : literal_(std::to_string(number)) {}
    explicit Message(std::string_view utf8) : literal_(utf8) {}
    explicit Message(const std::string& utf8) : literal_(utf8) {}
    explicit Message(const char* utf8) : literal_(utf8) {}
    explicit Message(const QString& text);

    /// The parts that are not empty, with a separator that needs no translation between them.
    static Message joined(const std::vector<Message>& parts, std::string_view separator = " · ");

    /// For data that brings its own translation.
    static Message inBothLanguages(const QString& english, const QString& chinese);

    const Phrase& phrase() const { return phrase_; }
    bool isEmpty() const { return *phrase_.source == '\0' && literal_.empty(); }
    QString text() const;

    bool operator==(const Message&) const = default;

private:
    Phrase phrase_;
    std::string literal_;
    std::vector<Message> arguments_;
};

/// Ends a longer text in an ellipsis, and never within a character.
QString shortened(const QString& text, int longest);
/// Shortens a player's input so that it can be quoted in an error.
std::string excerpt(std::string_view utf8);

// Qt's own std::string conversions are compiled into QtCore, which ties them to one standard
// library; these are not.
QString toQString(std::string_view utf8);
std::string toUtf8(const QString& text);

} // namespace puzzlebox
