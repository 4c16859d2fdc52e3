#include "core/formats/bit_stream.h"

#include <QtEndian>

#include <bit>

namespace puzzlebox {
namespace {

constexpr int digitWidth = 4;
/// qUncompress has no limit of its own, and one byte can stand for a thousand.
constexpr qsizetype blockSize = qsizetype{1} << 16;
/// qCompress puts the plain length first.
constexpr qsizetype lengthSize = sizeof(quint32);

} // namespace

void BitWriter::write(std::uint64_t value, int width) {
    for (int bit = width - 1; bit >= 0; --bit) {
        flag((value >> bit & 1U) != 0);
    }
}

void BitWriter::number(std::uint64_t value) {
    do {
        flag(value >> digitWidth != 0);
        write(value, digitWidth);
        value >>= digitWidth;
    } while (value != 0);
}

void BitWriter::bytes(const QByteArray& plain) {
    number(plain.size());
    for (qsizetype from = 0; from < plain.size(); from += blockSize) {
        const QByteArray block = qCompress(plain.mid(from, blockSize), 9).mid(lengthSize);
        number(block.size());
        for (const char byte : block) {
            write(static_cast<unsigned char>(byte), 8);
        }
    }
}

std::uint64_t BitReader::fail() {
    failed_ = true;
    position_ = bits_.size();
    return 0;
}

std::uint64_t BitReader::read(int width) {
    if (bitsLeft() < static_cast<std::size_t>(width)) {
        return fail();
    }
    std::uint64_t value = 0;
    for (int bit = 0; bit < width; ++bit) {
        value = value << 1U | (bits_[position_++] ? 1U : 0U);
    }
    return value;
}

std::uint64_t BitReader::number(std::uint64_t largest) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += digitWidth) {
        const bool more = flag();
        value |= read(digitWidth) << shift;
        if (!more) {
            return value <= largest ? value : fail();
        }
    }
    return fail();
}

QByteArray BitReader::bytes(qsizetype largest) {
    const auto size = static_cast<qsizetype>(number(largest));
    QByteArray plain;
    while (plain.size() < size && !failed_) {
        const qsizetype expected = std::min(blockSize, size - plain.size());
        QByteArray block(lengthSize, Qt::Uninitialized);
        qToBigEndian(static_cast<quint32>(expected), block.data());
        for (std::uint64_t left = number(2 * blockSize); left > 0 && !failed_; --left) {
            block.append(static_cast<char>(read(8)));
        }
        block = failed_ ? QByteArray() : qUncompress(block);
        if (block.size() != expected) {
            fail();
        }
        plain += block;
    }
    return failed_ ? QByteArray() : plain;
}

int bitsFor(std::size_t count) {
    return count < 2 ? 0 : static_cast<int>(std::bit_width(count - 1));
}

} // namespace puzzlebox
