#include "core/model/settings.h"

#include "core/formats/text.h"

#include <algorithm>
#include <cassert>

namespace puzzlebox {
namespace {

using Kind = Setting::Kind;

template <class Rows>
std::string keysOf(const Rows& rows) {
    std::vector<std::string> keys;
    keys.reserve(rows.size());
    for (const auto& row : rows) {
        keys.emplace_back(row.key);
    }
    return join(keys, ", ");
}

int lowestAt(const Setting& row, std::size_t index) {
    return index < row.fixedCount() ? row.low : 1;
}

bool hasRightCount(const Setting& row, const Settings::Value& value) {
    return value.size() >= row.fixedCount() &&
           value.size() <= row.fixedCount() + row.extraSides.size();
}

Settings::Value withoutFlatSides(const Setting& row, Settings::Value value) {
    while (value.size() > row.fixedCount() && value.back() == 1) {
        value.pop_back();
    }
    return value;
}

std::optional<Settings::Value> parseNumbers(const Setting& row, std::string_view text) {
    Settings::Value numbers;
    for (const std::string_view word : split(text, row.kind == Kind::Size ? "x*" : "")) {
        const std::optional<int> number = parseNumber<int>(trimmed(word));
        if (!number || *number < lowestAt(row, numbers.size()) || *number > row.high) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return hasRightCount(row, numbers) ? std::optional(withoutFlatSides(row, numbers))
                                       : std::nullopt;
}

Result<Settings::Value> parseValue(const Setting& row, std::string_view text) {
    const auto refusal = [&](const Message& allowed) {
        return failure(PHRASE("settings", "“%1” cannot be “%2”: use %3."), row.key, excerpt(text),
                       allowed);
    };
    switch (row.kind) {
    case Kind::Switch:
        for (const int on : {0, 1}) {
            const auto words = split(on == 1 ? "on true yes 1" : "off false no 0");
            if (std::ranges::count(words, text) > 0) {
                return Settings::Value{on};
            }
        }
        return refusal(PHRASE("settings", "“on” or “off”"));
    case Kind::Choice:
        if (const auto found = std::ranges::find(row.choices, text, &Choice::key);
            found != row.choices.end()) {
            return Settings::Value{static_cast<int>(found - row.choices.begin())};
        }
        return refusal({PHRASE("settings", "one of %1"), keysOf(row.choices)});
    case Kind::Size:
        if (auto sides = parseNumbers(row, text)) {
            return *sides;
        }
        if (!row.extraSides.empty()) {
            return refusal({PHRASE("settings", "%1 to %2 sides, as in %3, each from %4 to %5"),
                            row.fixedCount(), row.fixedCount() + row.extraSides.size(),
                            row.fallback, row.low, row.high});
        }
        return refusal({PHRASE("settings", "the form %1, with each side from %2 to %3"),
                        row.fallback, row.low, row.high});
    case Kind::Percent:
        text.remove_suffix(text.ends_with('%') ? 1 : 0);
        break;
    case Kind::Number:
        break;
    }
    if (auto number = parseNumbers(row, text)) {
        return *number;
    }
    return refusal({PHRASE("settings", "a whole number from %1 to %2"), row.low, row.high});
}

template <class Filter>
std::string assignmentsOf(const Settings& settings, Filter isNamed) {
    std::vector<std::string> assignments;
    for (const Setting& row : settings.table().rows) {
        const std::string value = settings.valueText(row.key);
        if (isNamed(row) && (!row.hiddenAtDefault || value != row.fallback)) {
            assignments.push_back(std::string(row.key) + '=' + value);
        }
    }
    return join(assignments, " ");
}

} // namespace

std::size_t Setting::fixedCount() const {
    return kind == Kind::Size ? std::ranges::count(fallback, 'x') + 1 : 1;
}

Settings::Settings(const SettingsTable& table) : table_(&table) {
    for (const Setting& row : table.rows) {
        values_.push_back(parseValue(row, row.fallback).value());
    }
}

Result<Settings> Settings::parse(const SettingsTable& table, std::string_view assignments) {
    Settings unnamed(table);
    for (const Setting& row : table.rows) {
        if (row.offUnlessNamed) {
            unnamed.set(row.key, {0});
        }
    }
    return unnamed.with(assignments);
}

Result<Settings> Settings::with(std::string_view assignments) const {
    Settings settings = *this;
    for (const std::string_view assignment : split(assignments)) {
        TRY(settings.assign(assignment));
    }
    return settings;
}

std::size_t Settings::rowOf(std::string_view key) const {
    const auto row = std::ranges::find(table_->rows, key, &Setting::key);
    assert(row != table_->rows.end());
    return row - table_->rows.begin();
}

Result<> Settings::assign(std::string_view assignment) {
    const std::string plain = lowerCase(halfWidth(assignment));
    const std::size_t equals = plain.find('=');
    if (equals == std::string::npos) {
        return failure(PHRASE("settings", "“%1” is not of the form KEY=VALUE."),
                       excerpt(assignment));
    }
    const std::string_view key = trimmed(std::string_view(plain).substr(0, equals));
    const auto row = std::ranges::find(table_->rows, key, &Setting::key);
    if (row == table_->rows.end()) {
        return failure(PHRASE("settings", "There is no setting “%1”. The settings are: %2."),
                       excerpt(key), keysOf(table_->rows));
    }
    TRY_LET(parsed, parseValue(*row, trimmed(std::string_view(plain).substr(equals + 1))));
    values_[rowOf(key)] = parsed;
    return {};
}

void Settings::set(std::string_view key, Value value) {
    const Setting& row = table_->rows[rowOf(key)];
    const int high = row.kind == Kind::Choice ? static_cast<int>(row.choices.size()) - 1 : row.high;
    assert(hasRightCount(row, value));
    for (std::size_t index = 0; index < value.size(); ++index) {
        value[index] = std::clamp(value[index], lowestAt(row, index), high);
    }
    values_[rowOf(key)] = withoutFlatSides(row, std::move(value));
}

Settings Settings::withPreset(const Preset& preset) const {
    Settings chosen = Settings(*table_).with(preset.assignments).value();
    for (const Setting& row : table_->rows) {
        if (row.outsidePresets) {
            chosen.set(row.key, value(row.key));
        }
    }
    return chosen;
}

Result<Settings> Settings::withPreset(std::string_view key) const {
    const std::string name = lowerCase(halfWidth(trimmed(key)));
    const auto found = std::ranges::find(table_->presets, name, &Preset::key);
    if (found != table_->presets.end()) {
        return withPreset(*found);
    }
    if (name == "normal") {
        return withPreset(Preset{});
    }
    return failure(PHRASE("settings", "There is no preset “%1”. The presets are: %2."),
                   excerpt(key), keysOf(table_->presets));
}

const Preset* Settings::preset() const {
    Settings named = *this;
    for (const Setting& row : table_->rows) {
        if (row.offUnlessNamed) {
            named.set(row.key, {1});
        }
    }
    const auto found = std::ranges::find_if(
        table_->presets, [&](const Preset& preset) { return withPreset(preset) == named; });
    return found == table_->presets.end() ? nullptr : &*found;
}

std::string Settings::valueText(std::string_view key) const {
    const Setting& row = table_->rows[rowOf(key)];
    switch (row.kind) {
    case Kind::Switch:
        return isOn(key) ? "on" : "off";
    case Kind::Choice:
        return std::string(row.choices[number(key)].key);
    default:
        return sizeText(value(key), "x");
    }
}

std::string Settings::text() const {
    return assignmentsOf(
        *this, [this](const Setting& row) { return !row.offUnlessNamed || isOn(row.key); });
}

std::string Settings::fullText() const {
    return assignmentsOf(*this, [](const Setting& /*row*/) { return true; });
}

std::vector<Message> Settings::differences(bool outsidePresets) const {
    // A preset's name already says how it differs from the defaults.
    const Preset* known = outsidePresets ? nullptr : preset();
    const Settings usual = known != nullptr ? withPreset(*known) : Settings(*table_);
    std::vector<Message> parts;
    for (const Setting& row : table_->rows) {
        if (row.outsidePresets != outsidePresets || row.kind == Kind::Size ||
            value(row.key) == usual.value(row.key)) {
            continue;
        }
        if (row.kind == Kind::Switch) {
            parts.emplace_back(row.offUnlessNamed ? row.offLabel : row.label);
        } else if (row.kind == Kind::Choice) {
            parts.emplace_back(row.choices[number(row.key)].label);
        } else {
            const Message amount(valueText(row.key) + (row.kind == Kind::Percent ? "%" : ""));
            parts.push_back(Message::joined({row.label, amount}, " "));
        }
    }
    return parts;
}

Message Settings::title() const {
    Message name;
    if (const Preset* known = preset()) {
        name = known->label;
    } else if (!Message(table_->presets.front().label).isEmpty()) {
        name = PHRASE("settings", "Custom");
    }
    const auto size = std::ranges::find(table_->rows, Kind::Size, &Setting::kind);
    if (size != table_->rows.end()) {
        name = Message::joined({name, Message(sizeText(value(size->key)))}, " ");
    }
    return Message::joined({name, Message::joined(differences(true))});
}

Message Settings::description() const {
    return Message::joined({title(), Message::joined(differences(false))});
}

std::string sizeText(std::span<const int> sides, std::string_view times) {
    std::vector<std::string> numbers;
    for (const int side : sides) {
        numbers.push_back(std::to_string(side));
    }
    return join(numbers, times);
}

} // namespace puzzlebox
