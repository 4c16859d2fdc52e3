#include "core/games/tower/generator/params.h"

namespace puzzlebox::tower {
namespace {

std::vector<NumberParam> numberRows() {
    using enum Setting::Kind;
    return {
        {{"floors", PHRASE("tower", "Floors below the boss"), Number, "6", 1, mostFloors - 1},
         "mapCount",
         &Params::floors},
        {{"monsters", PHRASE("tower", "Monster types"), Number, "12", 1, mostMonsters - 1},
         "enemyCount",
         &Params::monsters},
        {{"rooms", PHRASE("tower", "Rooms per floor"), Number, "11", 8, 14},
         "roomCount",
         &Params::rooms},
        {{"growth", PHRASE("tower", "Growth per floor"), Percent, "8", 0, 50},
         "growthRate",
         &Params::growth},
        {{"slack", PHRASE("tower", "HP to spare"), Percent, "30", 5, 200}, "slack", &Params::slack},
        {{"luck", PHRASE("tower", "Random play may win"), Percent, "3", 0, 100},
         "luck",
         &Params::luck},
        {{"atk", PHRASE("tower", "Initial attack"), Number, "10", 1, 10'000},
         "initState.atk.0",
         &Params::atk},
        {{"atk_growth", PHRASE("tower", "Attack per floor"), Number, "4", 0, 1000},
         "initState.atk.1",
         &Params::atkGrowth},
        {{"def", PHRASE("tower", "Initial defence"), Number, "10", 0, 10'000},
         "initState.def.0",
         &Params::def},
        {{"def_growth", PHRASE("tower", "Defence per floor"), Number, "4", 0, 1000},
         "initState.def.1",
         &Params::defGrowth},
        {{"mdef", PHRASE("tower", "Initial magic defence"), Number, "0", 0, 10'000},
         "initState.mdef.0",
         &Params::mdef},
        {{"mdef_growth", PHRASE("tower", "Magic defence per floor"), Number, "5", 0, 1000},
         "initState.mdef.1",
         &Params::mdefGrowth},
        {{"points", PHRASE("tower", "Price of a room"), Number, "150", 1, 100'000},
         "pointBase",
         &Params::pointBase},
        {{"hp_value", PHRASE("tower", "Value of HP"), Number, "1", 1, 10'000},
         "ability.hp",
         &Params::hpValue},
        {{"atk_value", PHRASE("tower", "Value of attack"), Number, "50", 1, 10'000},
         "ability.atk",
         &Params::atkValue},
        {{"def_value", PHRASE("tower", "Value of defence"), Number, "50", 1, 10'000},
         "ability.def",
         &Params::defValue},
        {{"mdef_value", PHRASE("tower", "Value of magic defence"), Number, "15", 1, 10'000},
         "ability.mdef",
         &Params::mdefValue},
        {{"yellow_key", PHRASE("tower", "Value of a yellow key"), Number, "70", 0, 100'000},
         "items.key.0.value",
         &Params::yellowKeyValue},
        {{"blue_key", PHRASE("tower", "Value of a blue key"), Number, "190", 0, 100'000},
         "items.key.1.value",
         &Params::blueKeyValue},
        {{"red_key", PHRASE("tower", "Value of a red key"), Number, "320", 0, 100'000},
         "items.key.2.value",
         &Params::redKeyValue},
        {{"green_key", PHRASE("tower", "Value of a green key"), Number, "400", 0, 100'000},
         "items.greenKey.value",
         &Params::greenKeyValue},
        {{"pickaxe", PHRASE("tower", "Value of a pickaxe"), Number, "200", 0, 100'000},
         "items.pickaxe.value",
         &Params::pickaxeValue},
        {{"flyer", PHRASE("tower", "Value of a centre flyer"), Number, "200", 0, 100'000},
         "items.fly.value",
         &Params::flyerValue},
        {{"start_x", PHRASE("tower", "Start column"), Number, "6", 1, side - 2},
         "startLoc.0",
         &Params::startX},
        {{"start_y", PHRASE("tower", "Start row"), Number, "11", 1, side - 2},
         "startLoc.1",
         &Params::startY},
        {{"boss_doors", PHRASE("tower", "Green doors by the boss"), Switch, "on"},
         "bossDoors",
         &Params::bossDoors}};
}

} // namespace

std::span<const NumberParam> numberParams() {
    static const std::vector<NumberParam> rows = numberRows();
    return rows;
}

const SettingsTable& settingsTable() {
    static const SettingsTable table = [] {
        SettingsTable made{
            .presets = {
                {"short", PHRASE("tower", "Short"), "floors=3 monsters=7 slack=20 luck=10"},
                {"easy", PHRASE("tower", "Easy"), "slack=65 luck=15"},
                {"normal", PHRASE("tower", "Normal"), ""},
                {"hard", PHRASE("tower", "Hard"), "floors=10 monsters=20 slack=15 luck=1"}}};
        for (const NumberParam& row : numberParams()) {
            made.rows.push_back(row.setting);
        }
        return made;
    }();
    return table;
}

Message nameOf(int Params::* field) {
    const NumberParam& row = *std::ranges::find(numberParams(), field, &NumberParam::field);
    return {PHRASE("tower", "“%1” (%2)"), row.setting.label, row.path};
}

Params Params::from(const Settings& settings) {
    Params params;
    for (const NumberParam& row : numberParams()) {
        params.*row.field = settings.number(row.setting.key);
    }
    params.templates = {
        {400, 100, 30}, {650, 60, 10}, {240, 200, 25}, {300, 100, 55}, {500, 80, 35}};
    params.potions = {{{.hp = 100}}, {{.hp = 250}}, {{.hp = 500}}, {{.hp = 800}}};
    params.gems[0] = {Boost{{.atk = 2}}};
    params.gems[1] = {Boost{{.def = 2}}};
    params.gems[2] = {Boost{{.mdef = 5}}};
    params.gems[3] = {Boost{{.hp = 100, .atk = 1, .def = 1, .mdef = 5}}};
    params.equips = {Boost{{.atk = 10}}, Boost{{.def = 10}}};
    if (params.floors >= 8) {
        params.equips.insert(params.equips.end(), {Boost{{.atk = 20}}, Boost{{.def = 20}}});
    }
    return params;
}

Settings Params::settings() const {
    Settings settings(settingsTable());
    for (const NumberParam& row : numberParams()) {
        settings.set(row.setting.key, {this->*row.field});
    }
    return settings;
}

int Params::startCount(Item carried) const {
    return startBag[indexOf(carried)].value_or(
        carried == Item::YellowKey && yellowKeyValue > 0 ? 1 : 0);
}

bool Params::setsStart() const {
    return startHp > 0 ||
           std::ranges::any_of(startBag, [](auto count) { return count.has_value(); });
}

MonsterOrder Params::orderOf(int row) const {
    MonsterOrder order = row < std::ssize(roster) ? roster[row] : MonsterOrder();
    if (order.floor == 0) {
        order.floor = evenFloor(row);
    }
    return order;
}

Points Params::valueOf(const Stats& gain) const {
    return gain.hp * hpValue + gain.atk * atkValue + gain.def * defValue + gain.mdef * mdefValue;
}

Points Params::valueOf(Item carried) const {
    return std::array{yellowKeyValue, blueKeyValue, redKeyValue,
                      greenKeyValue,  pickaxeValue, flyerValue}[indexOf(carried)];
}

std::array<Points, keyCount> Params::keyPrices() const {
    return {yellowKeyValue / hpValue, blueKeyValue / hpValue, redKeyValue / hpValue,
            greenKeyValue / hpValue};
}

Points Params::grown(Points amount, int stage) const {
    Points perMille = 1000;
    for (int step = 0; step < stage; ++step) {
        perMille = perMille * (100 + growth) / 100;
    }
    return (amount * perMille + 500) / 1000;
}

Stats Params::growthAt(int stage) const {
    return {0, grown(atkGrowth, stage), grown(defGrowth, stage), grown(mdefGrowth, stage)};
}

} // namespace puzzlebox::tower
