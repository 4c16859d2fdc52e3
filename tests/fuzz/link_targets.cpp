#include "core/games/sliding/game.h"
#include "core/games/sliding/import/inflate.h"
#include "core/model/importer.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace puzzlebox::fuzz {
namespace {

QByteArray deflated(const QByteArray& plain) {
    return qCompress(plain).mid(4);
}

QByteArray linkTo(const QByteArray& items) {
    return "https://slidysim.github.io/replay?r=" + deflated(items).toBase64().toPercentEncoding();
}

bool readLinksIn(const QByteArray& line) {
    const Game& game = sliding::game();
    bool any = false;
    for (const std::string_view link :
         game.importer()->linksIn({line.constData(), static_cast<std::size_t>(line.size())})) {
        if (const auto games = game.importer()->readLink(link); accepted(games)) {
            any = true;
            for (const ForeignGame& foreign : *games) {
                Record record = foreign.record;
                record.id = "link";
                record.finished = record.started = 1'800'000'000'000;
                const auto session = testing::must(game.load(record));
                require(session->outcome() == Outcome::Won, "a linked solve is won");
                requireStorable(game, *session);
            }
        }
    }
    return any;
}

} // namespace

bool readLinks(const QByteArray& input) {
    constexpr qsizetype largest = 1 << 16;
    const auto plain = sliding::inflated(input, largest);
    require(!plain || plain->size() <= largest, "inflating keeps to its limit");
    require(input.isEmpty() || sliding::inflated(deflated(input), input.size()) == input,
            "what zlib packs is inflated");

    // A change to a link only breaks its checksum, so the input is also tried as each inner layer.
    const QByteArray longItems = R"([{"timestamp":1.79e12,"gameMode":")" +
                                 QByteArray(input.size() % 2 == 0 ? "BLD" : "Standard") +
                                 R"("},")" + deflated(input).toBase64() +
                                 R"(",0,5000,3,3,0,0,0,0])";
    const std::array results{plain.has_value(), readLinksIn(input), readLinksIn(linkTo(input)),
                             readLinksIn(linkTo(longItems))};
    return std::ranges::count(results, true) > 0;
}

QByteArrayList linkSeeds() {
    const QByteArray items = R"(["U2L2",9000,"0 2 3/1 5 6/4 7 8",[0,90,310,310]])";
    const QByteArray solves = "UL2,UL;1.2,0.05;3,2;15,40;1,-1;[0,100,200;0,50]";
    return {items,
            R"(["UL2",5000,-1,-1])",
            solves,
            "UL;0.5;2;4;0.2;-1",
            "see " + linkTo(items),
            deflated(items + solves + items.toHex())};
}

} // namespace puzzlebox::fuzz
