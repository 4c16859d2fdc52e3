#include "core/games/sliding/rules/practice.h"

#include <utility>

namespace puzzlebox::sliding {

std::vector<Setting> practiceRows() {
    // In the order of Phase::Kind.
    constexpr std::array<Phrase, Phase::kindNames.all.size()> labels{
        PHRASE("sliding", "Practice: a row"),
        PHRASE("sliding", "Practice: a column"),
        PHRASE("sliding", "Practice: the rest"),
        PHRASE("sliding", "Practice: split top and bottom"),
        PHRASE("sliding", "Practice: split left and right"),
        PHRASE("sliding", "Practice: top half"),
        PHRASE("sliding", "Practice: left half"),
        PHRASE("sliding", "Practice: bottom half"),
        PHRASE("sliding", "Practice: right half")};
    std::vector<Choice> choices{{"all", PHRASE("sliding", "Full solve")}};
    for (std::size_t kind = 0; kind < labels.size(); ++kind) {
        choices.push_back({Phase::kindNames.all[kind], labels[kind]});
    }
    const auto linesDone = [](std::string_view key, Phrase label) {
        return Setting{.key = key,
                       .label = label,
                       .fallback = "0",
                       .high = Board::longestSide - Board::shortestSide,
                       .hiddenAtDefault = true};
    };
    return {{.key = "phase",
             .label = PHRASE("sliding", "Phase"),
             .kind = Setting::Kind::Choice,
             .fallback = "all",
             .choices = choices,
             .hiddenAtDefault = true},
            linesDone("rows_done", PHRASE("sliding", "Rows done")),
            linesDone("columns_done", PHRASE("sliding", "Columns done"))};
}

std::optional<Phase> practisedPhase(const Settings& settings) {
    if (!settings.isOn("phase")) {
        return std::nullopt;
    }
    return Phase{static_cast<Phase::Kind>(settings.number("phase") - 1),
                 settings.number("rows_done"), settings.number("columns_done")};
}

Settings withPractice(Settings settings, const std::optional<Phase>& phase) {
    settings.set("phase", {phase ? std::to_underlying(phase->kind) + 1 : 0});
    settings.set("rows_done", {phase ? phase->rowsDone : 0});
    settings.set("columns_done", {phase ? phase->columnsDone : 0});
    return settings;
}

} // namespace puzzlebox::sliding
