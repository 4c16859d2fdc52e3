#pragma once

#include "core/base/result.h"
#include "core/model/metrics.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebox {

/// One row of a game's settings table, which drives the form, --set, validation and the grouping
/// of personal bests.
struct Setting {
    enum class Kind { Number, Percent, Switch, Choice, Size };

    std::string_view key;
    Phrase label;
    Kind kind = Kind::Number;
    /// The default, as a player would type it. A size has at least as many sides as its default.
    std::string_view fallback;
    /// The range of a number, or of each side of a size.
    int low = 0;
    int high = 1;
    std::vector<Choice> choices;
    /// Kept when the player picks another preset.
    bool outsidePresets = false;
    /// The labels of the further sides that a size may have. Each runs from 1 to `high`, and a last
    /// one of length 1 is dropped, so that equal sizes have equal values.
    std::vector<Phrase> extraSides;
    /// Left out of the settings' text at its default, and out of the form.
    bool hiddenAtDefault = false;
    /// For a switch that is on by default, but newer than some stored games. Text and codes name it
    /// only when it is on, and so does the puzzle, in a field of the same key. Every preset turns
    /// it on, but settings keep their preset's name without it.
    bool offUnlessNamed = false;
    /// What a description calls such a switch when it is off.
    Phrase offLabel;

    /// How many numbers a value has at least.
    std::size_t fixedCount() const;
};

struct Preset {
    std::string_view key;
    /// May be empty where the size says it all.
    Phrase label;
    /// What differs from the defaults, as in "size=4x4x4 lives=5".
    std::string_view assignments;
};

struct SettingsTable {
    std::vector<Setting> rows;
    std::vector<Preset> presets;
};

/// A valid value for every row of a table.
class Settings {
public:
    /// One number for most kinds (a choice is its index), and one a side for a size.
    using Value = std::vector<int>;

    /// The defaults. The table must outlive them.
    explicit Settings(const SettingsTable& table);
    /// From `text()`. A row that is left out keeps its default, so that tables may grow, unless
    /// it is `offUnlessNamed`.
    static Result<Settings> parse(const SettingsTable& table, std::string_view assignments);
    /// These settings with some changed, as in "size=4x4x4 lives=5". On the defaults it reads
    /// `fullText()`, and gives a choice for new games every row that has been added since.
    Result<Settings> with(std::string_view assignments) const;

    const SettingsTable& table() const { return *table_; }
    const Value& value(std::string_view key) const { return values_[rowOf(key)]; }
    const std::vector<Value>& values() const { return values_; }
    int number(std::string_view key) const { return value(key).front(); }
    bool isOn(std::string_view key) const { return number(key) != 0; }

    /// From "KEY=VALUE", as a player typed it.
    Result<> assign(std::string_view assignment);
    /// Clamps to the row's range.
    void set(std::string_view key, Value value);

    Settings withPreset(const Preset& preset) const;
    /// "normal" names the defaults in a game that has no preset of that name.
    Result<Settings> withPreset(std::string_view key) const;
    /// Null for custom settings.
    const Preset* preset() const;

    /// Every assignment, in the table's order. Equal settings have equal text.
    std::string text() const;
    /// Also names what is off unless named.
    std::string fullText() const;
    std::string valueText(std::string_view key) const;

    /// As in "Normal 6×6×6".
    Message title() const;
    /// The title, and whatever else tells these settings from others.
    Message description() const;

    bool operator==(const Settings&) const = default;

private:
    std::size_t rowOf(std::string_view key) const;
    std::vector<Message> differences(bool outsidePresets) const;

    const SettingsTable* table_;
    std::vector<Value> values_;
};

/// "6×6×6"
std::string sizeText(std::span<const int> sides, std::string_view times = "×");

} // namespace puzzlebox
