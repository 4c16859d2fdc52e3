#include "core/formats/json_stream.h"

#include "core/formats/item_reader.h"
#include "core/formats/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace puzzlebox::json {

namespace {

/// A device's bytes for the parser. They end early where one entry is too large.
class Source {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        char operator*() const { return source->piece_.at(source->at_); }
        Iterator& operator++() {
            source->line += source->piece_.at(source->at_++) == '\n' ? 1 : 0;
            ++source->entryBytes;
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return !source->hasMore(); }

        Source* source;
    };

    explicit Source(QIODevice& device) : device_(device) {}

    qint64 line = 1;
    qint64 entryBytes = 0;

private:
    bool hasMore() {
        if (at_ == piece_.size() && entryBytes <= largestEntry) {
            piece_ = device_.read(1 << 16);
            at_ = 0;
        }
        return at_ < piece_.size();
    }

    QIODevice& device_;
    QByteArray piece_;
    qsizetype at_ = 0;
};

/// Builds Qt's values from the parser's events, and hands over the entries of the long list.
class Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(Source& source, QString listKey, const EntryHandler& handle)
        : source_(source), listKey_(std::move(listKey)), handle_(handle) {}

    const Result<QJsonValue>& result() const { return result_; }

    bool null() override { return add(QJsonValue()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override {
        // An export is mostly lists of events, which Qt takes far quicker together.
        if (!open_.empty() && open_.back().isList && !open_.back().isStreamed &&
            open_.back().entries.isEmpty()) {
            open_.back().texts.append(toQString(value));
            return count();
        }
        return add(toQString(value));
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Container& top = open_.back();
        top.key = open_.size() == 1 ? toQString(name).toLower() : toQString(name);
        if (open_.size() == 1 && top.fields.contains(top.key)) {
            return fail({PHRASE("input", "“%1” appears twice."), excerpt(name)});
        }
        // Qt keeps keys sorted, so a great many would take quadratic time.
        return top.fields.size() < mostFields ||
               fail({PHRASE("input", "An object has more keys than the limit of %1."), mostFields});
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        if (const Result<> size =
                ItemReader::checkSize(source_.entryBytes, source_.line, largestEntry);
            !size) {
            result_ = std::unexpected(size.error());
            return false;
        }
        const std::string_view cause = error.what();
        return fail(whyInvalid(cause.contains("UTF-8") ? QJsonParseError::IllegalUTF8String
                               : open_.empty()         ? QJsonParseError::GarbageAtEnd
                               : cause.contains("last read")
                                   ? QJsonParseError::IllegalValue
                                   : QJsonParseError::UnterminatedObject));
    }

private:
    struct Container {
        bool isList = false;
        bool isStreamed = false;
        /// The entries, for as long as all are text.
        QStringList texts;
        QJsonArray entries;
        QJsonObject fields;
        QString key;

        QJsonArray& list() {
            if (!texts.isEmpty()) {
                entries = QJsonArray::fromStringList(std::exchange(texts, {}));
            }
            return entries;
        }
    };

    bool fail(const Message& cause) {
        result_ = std::unexpected(atLine(source_.line, cause));
        return false;
    }

    bool open(bool isList) {
        // The same as Qt's parser allows.
        constexpr std::size_t deepestNesting = 1024;
        const bool isStreamed =
            isList && (open_.empty() || (open_.size() == 1 && open_[0].key == listKey_));
        open_.push_back({isList, isStreamed});
        return open_.size() <= deepestNesting || fail(whyInvalid(QJsonParseError::DeepNesting));
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        return add(done.isList ? QJsonValue(done.list()) : QJsonValue(done.fields));
    }

    bool add(const QJsonValue& value) {
        if (open_.empty()) {
            result_ = value;
        } else if (Container& top = open_.back(); top.isStreamed) {
            source_.entryBytes = values_ = 0;
            const Result<> handled = handle_(value, open_.size() == 1 ? nullptr : &open_[0].fields);
            if (!handled) {
                result_ = std::unexpected(handled.error());
                return false;
            }
        } else if (top.isList) {
            top.list().append(value);
        } else {
            top.fields.insert(top.key, value);
        }
        return count();
    }

    bool count() { return ++values_ <= mostValues || fail({tooManyValuesPhrase, mostValues}); }

    Source& source_;
    QString listKey_;
    const EntryHandler& handle_;
    std::vector<Container> open_;
    int values_ = 0;
    Result<QJsonValue> result_;
};

} // namespace

Result<QJsonValue> streamList(QIODevice& device, const QString& listKey,
                              const EntryHandler& handle) {
    Source source(device);
    Builder builder(source, listKey, handle);
    nlohmann::json::sax_parse(Source::Iterator{&source}, Source::Iterator{&source}, &builder);
    return builder.result();
}

} // namespace puzzlebox::json
