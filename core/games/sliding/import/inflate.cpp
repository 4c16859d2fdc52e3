#include "core/games/sliding/import/inflate.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace puzzlebox::sliding {
namespace {

/// A canonical Huffman code, which its lengths define.
struct PrefixCode {
    static constexpr int longest = 15;

    explicit PrefixCode(std::span<const int> lengths) {
        for (int length = 1; length <= longest; ++length) {
            for (int symbol = 0; symbol < std::ssize(lengths); ++symbol) {
                if (lengths[symbol] == length) {
                    symbols.push_back(symbol);
                    ++counts[length];
                }
            }
        }
    }

    std::array<int, longest + 1> counts{};
    /// In the order of their codes.
    std::vector<int> symbols;
};

/// After a fault it reads zeros, and every loop ends at its next turn.
class Inflater {
public:
    Inflater(QByteArrayView stream, qsizetype largest) : stream_(stream), largest_(largest) {}

    std::expected<QByteArray, InflateFault> run() {
        const int method = bits(8);
        const int flags = bits(8);
        expect(method % 16 == 8 && (method * 256 + flags) % 31 == 0 && (flags & 32) == 0);
        for (bool last = false; !last && going();) {
            last = bits(1) == 1;
            switch (bits(2)) {
            case 0:
                storedBlock();
                break;
            case 1:
                fixedBlock();
                break;
            case 2:
                dynamicBlock();
                break;
            default:
                expect(false);
            }
        }
        if (plain_.size() > largest_) {
            return std::unexpected(InflateFault::TooLarge);
        }
        checkSum();
        if (damaged_) {
            return std::unexpected(InflateFault::Damaged);
        }
        return plain_;
    }

private:
    static constexpr int endOfBlock = 256;

    bool going() const { return !damaged_ && plain_.size() <= largest_; }

    bool expect(bool holds) {
        damaged_ = damaged_ || !holds;
        return !damaged_;
    }

    int bits(int count) {
        int value = 0;
        for (int bit = 0; bit < count && expect(position_ / 8 < stream_.size());
             ++bit, ++position_) {
            value |= (static_cast<std::uint8_t>(stream_[position_ / 8]) >> position_ % 8 & 1)
                     << bit;
        }
        return value;
    }

    void skipToByte() { position_ = (position_ + 7) / 8 * 8; }

    int symbol(const PrefixCode& code) {
        // `rank` is the place of the bits so far among the codes of their length.
        int rank = 0;
        int shorter = 0;
        for (int length = 1; length <= PrefixCode::longest; ++length) {
            rank = 2 * rank + bits(1);
            if (rank < code.counts[length]) {
                return code.symbols[shorter + rank];
            }
            rank -= code.counts[length];
            shorter += code.counts[length];
        }
        expect(false);
        return 0;
    }

    void storedBlock() {
        skipToByte();
        int length = bits(16);
        expect(length == (bits(16) ^ 0xFFFF));
        for (; length > 0 && going(); --length) {
            plain_ += static_cast<char>(bits(8));
        }
    }

    void fixedBlock() {
        static const PrefixCode literals = [] {
            std::vector<int> lengths(288, 8);
            std::fill(lengths.begin() + 144, lengths.begin() + 256, 9);
            std::fill(lengths.begin() + 256, lengths.begin() + 280, 7);
            return PrefixCode(lengths);
        }();
        static const PrefixCode distances(std::vector<int>(30, 5));
        codedBlock(literals, distances);
    }

    void dynamicBlock() {
        constexpr std::array order{16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                   11, 4,  12, 3, 13, 2, 14, 1, 15};
        const int literalCount = bits(5) + 257;
        const int count = literalCount + bits(5) + 1;
        std::array<int, order.size()> ownLengths{};
        for (const int place : std::span(order).first(bits(4) + 4)) {
            ownLengths[place] = bits(3);
        }
        const PrefixCode lengthCode(ownLengths);
        std::vector<int> lengths;
        while (std::ssize(lengths) < count && going()) {
            const int length = symbol(lengthCode);
            if (length <= PrefixCode::longest) {
                lengths.push_back(length);
            } else if (length > 16) {
                lengths.resize(lengths.size() + (length == 17 ? bits(3) + 3 : bits(7) + 11));
            } else if (expect(!lengths.empty())) {
                lengths.resize(lengths.size() + bits(2) + 3, int{lengths.back()});
            }
        }
        if (expect(std::ssize(lengths) == count)) {
            codedBlock(PrefixCode(std::span(lengths).first(literalCount)),
                       PrefixCode(std::span(lengths).subspan(literalCount)));
        }
    }

    /// Lengths and distances come in groups of `group` symbols, each with one more extra bit.
    int amount(int index, int group) {
        const int extra = std::max(index / group - 1, 0);
        return ((index - extra * group) << extra) + bits(extra);
    }

    void codedBlock(const PrefixCode& literals, const PrefixCode& distances) {
        constexpr int longestCopy = 285;
        for (int next = symbol(literals); next != endOfBlock && going(); next = symbol(literals)) {
            if (next < endOfBlock) {
                plain_ += static_cast<char>(next);
                continue;
            }
            int length = next == longestCopy ? 258 : 3 + amount(next - endOfBlock - 1, 4);
            const int distance = 1 + amount(symbol(distances), 2);
            expect(next <= longestCopy && distance <= plain_.size());
            for (; length > 0 && going(); --length) {
                plain_ += plain_.at(plain_.size() - distance);
            }
        }
    }

    /// Adler-32.
    void checkSum() {
        constexpr int modulus = 65521;
        int low = 1;
        int high = 0;
        for (const char byte : std::as_const(plain_)) {
            low = (low + static_cast<std::uint8_t>(byte)) % modulus;
            high = (high + low) % modulus;
        }
        skipToByte();
        for (const int byte : {high / 256, high % 256, low / 256, low % 256}) {
            expect(bits(8) == byte);
        }
    }

    QByteArrayView stream_;
    qsizetype largest_;
    /// In bits.
    qsizetype position_ = 0;
    bool damaged_ = false;
    QByteArray plain_;
};

} // namespace

std::expected<QByteArray, InflateFault> inflated(QByteArrayView stream, qsizetype largest) {
    return Inflater(stream, largest).run();
}

} // namespace puzzlebox::sliding
