#include "core/formats/code_text.h"
#include "core/games/catalog.h"
#include "core/model/share_code.h"
#include "tests/fuzz/targets.h"
#include "tests/support/playing.h"

namespace puzzlebox::fuzz {
namespace {

/// An input that starts with it is the bits of a code, which is then given a right checksum: no
/// mutation of the text would ever get past that.
constexpr char rawMark = '#';

QByteArray rawForm(const std::string& code) {
    Bits bits = testing::must(findCode(code)).value();
    bits.resize((bits.size() + 7) / 8 * 8);
    QByteArray bytes(1, rawMark);
    for (BitReader reader(std::move(bits)); reader.bitsLeft() > 0;) {
        bytes.append(static_cast<char>(reader.read(8)));
    }
    return bytes;
}

std::string codeFromRaw(const QByteArray& input) {
    BitWriter writer;
    for (const char byte : input.mid(1)) {
        writer.write(static_cast<unsigned char>(byte), 8);
    }
    return codeText(writer.bits());
}

} // namespace

bool readShareCode(const QByteArray& input) {
    using testing::must;
    const auto read = readCode(input.startsWith(rawMark) ? codeFromRaw(input)
                                                         : std::string(input.begin(), input.end()),
                               catalog());
    if (!accepted(read) || !read->has_value()) {
        return false;
    }
    const Game& game = *must(findGame(catalog(), (*read)->game));
    const std::unique_ptr<Session> session = must(game.load(**read));
    requireStorable(game, *session);
    const std::string again = ((*read)->finished ? gameCode : puzzleCode)(game, *session);
    const Record back = must(readCode(again, catalog())).value();
    require(back.puzzle == (*read)->puzzle && back.events == (*read)->events,
            "a code can be passed on");
    return true;
}

QByteArrayList shareCodeSeeds() {
    QByteArrayList seeds;
    Rng rng(1);
    for (const Game* game : catalog()) {
        const SettingsTable& table = game->info().settings;
        const auto session =
            testing::newGame(*game, Settings(table).withPreset(table.presets.front()), 1);
        const std::string puzzle = puzzleCode(*game, *session);
        testing::playAtRandom(*session, rng, 20);
        testing::finish(*session, 1);
        seeds << ("> try " + puzzle + '!').c_str() << rawForm(puzzle)
              << rawForm(gameCode(*game, *session));
    }
    return seeds;
}

} // namespace puzzlebox::fuzz
