#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {

Message nameOf(Item item) {
    constexpr std::array<Phrase, itemCount> names{
        PHRASE("tower", "Yellow key"),      PHRASE("tower", "Blue key"),
        PHRASE("tower", "Red key"),         PHRASE("tower", "Green key"),
        PHRASE("tower", "Pickaxe"),         PHRASE("tower", "Centre flyer"),
        PHRASE("tower", "Red gem"),         PHRASE("tower", "Blue gem"),
        PHRASE("tower", "Green gem"),       PHRASE("tower", "Yellow gem"),
        PHRASE("tower", "Red potion"),      PHRASE("tower", "Blue potion"),
        PHRASE("tower", "Yellow potion"),   PHRASE("tower", "Green potion"),
        PHRASE("tower", "Iron sword"),      PHRASE("tower", "Silver sword"),
        PHRASE("tower", "Knight's sword"),  PHRASE("tower", "Holy sword"),
        PHRASE("tower", "Iron shield"),     PHRASE("tower", "Silver shield"),
        PHRASE("tower", "Knight's shield"), PHRASE("tower", "Holy shield")};
    return names[indexOf(item)];
}

Message nameOf(Special special) {
    constexpr std::array names{PHRASE("tower", "First strike"), PHRASE("tower", "Magic"),
                               PHRASE("tower", "Solid"), PHRASE("tower", "Double hit")};
    return names[std::to_underlying(special)];
}

Message nameOf(Look look) {
    constexpr std::array<Phrase, speciesNames.all.size()> names{
        PHRASE("tower", "Slime"), PHRASE("tower", "Toadstool"), PHRASE("tower", "Skeleton"),
        PHRASE("tower", "Orc"),   PHRASE("tower", "Bat"),       PHRASE("tower", "Viper"),
        PHRASE("tower", "Mage"),  PHRASE("tower", "Ghost"),     PHRASE("tower", "Golem"),
        PHRASE("tower", "Crab"),  PHRASE("tower", "Knight"),    PHRASE("tower", "Spider"),
        PHRASE("tower", "Dragon")};
    Message species = names[std::to_underlying(look.species)];
    if (look.rank == Rank::Common) {
        return species;
    }
    return {look.rank == Rank::Elite ? PHRASE("tower", "Elite %1") : PHRASE("tower", "%1 King"),
            species};
}

Message nameOf(Zone zone) {
    constexpr std::array<Phrase, allZones.size()> names{
        PHRASE("tower", "Dungeon"), PHRASE("tower", "Forest"),    PHRASE("tower", "Ice cave"),
        PHRASE("tower", "Desert"),  PHRASE("tower", "Lava cave"), PHRASE("tower", "Crypt")};
    return names[std::to_underlying(zone)];
}

Message nameOf(const Monster& monster) {
    return monster.name.empty() ? nameOf(monster.look) : Message(monster.name);
}

Message nameOf(const Tower& tower, Tile tile) {
    constexpr std::array doors{PHRASE("tower", "Yellow door"), PHRASE("tower", "Blue door"),
                               PHRASE("tower", "Red door"), PHRASE("tower", "Green door")};
    switch (tile.kind) {
    case Tile::Kind::Wall:
        return PHRASE("tower", "Breakable wall");
    case Tile::Kind::SolidWall:
        return PHRASE("tower", "Solid wall");
    case Tile::Kind::Up:
        return PHRASE("tower", "Stairs up");
    case Tile::Kind::Down:
        return PHRASE("tower", "Stairs down");
    case Tile::Kind::Door:
        return doors[tile.index];
    case Tile::Kind::Pickup:
        return nameOf(tile.item());
    case Tile::Kind::Monster:
        return nameOf(tower.monsters[tile.index]);
    case Tile::Kind::Empty:
        break;
    }
    return {};
}

Message nameOf(const Attribute& attribute) {
    constexpr std::array names{PHRASE("tower", "HP"), PHRASE("tower", "Attack"),
                               PHRASE("tower", "Defence"), PHRASE("tower", "Magic defence")};
    return names[std::ranges::find(attributes, attribute.key, &Attribute::key) -
                 attributes.begin()];
}

Message explanationOf(Special special) {
    constexpr std::array sentences{PHRASE("tower", "It hits once before you do."),
                                   PHRASE("tower", "Its hits ignore your defence."),
                                   PHRASE("tower", "Each of your hits takes only 1 HP from it."),
                                   PHRASE("tower", "It hits twice a turn.")};
    return sentences[std::to_underlying(special)];
}

Message wordsFor(Specials specials) {
    std::vector<Message> parts;
    for (const Special special : allSpecials) {
        if (specials.has(special)) {
            parts.push_back(nameOf(special));
        }
    }
    return Message::joined(parts);
}

Message wordsFor(const Stats& gain) {
    std::vector<Message> parts;
    for (const Attribute& attribute : attributes) {
        if (const Points amount = gain.*attribute.field; amount != 0) {
            parts.push_back(Message::joined({nameOf(attribute), Message(amount)}, " +"));
        }
    }
    return Message::joined(parts);
}

} // namespace puzzlebox::tower
