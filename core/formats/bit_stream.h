#pragma once

#include <QByteArray>

#include <cstdint>
#include <vector>

/// Values packed without regard to byte boundaries, the highest bit first.
namespace puzzlebox {

using Bits = std::vector<bool>;

class BitWriter {
public:
    const Bits& bits() const { return bits_; }

    /// The lowest `width` bits of `value`.
    void write(std::uint64_t value, int width);
    void flag(bool value) { bits_.push_back(value); }
    void append(const Bits& more) { bits_.insert(bits_.end(), more.begin(), more.end()); }
    /// Of any size, at five bits for every four that it has.
    void number(std::uint64_t value);
    /// Compressed.
    void bytes(const QByteArray& plain);

private:
    Bits bits_;
};

/// Whatever is wrong with the bits, it gives zeros and remembers, so a caller checks only once.
class BitReader {
public:
    explicit BitReader(Bits bits) : bits_(std::move(bits)) {}

    bool failed() const { return failed_; }
    std::size_t bitsLeft() const { return bits_.size() - position_; }

    std::uint64_t read(int width);
    /// For a width of at most 31.
    int integer(int width) { return static_cast<int>(read(width)); }
    bool flag() { return read(1) != 0; }
    std::uint64_t number(std::uint64_t largest);
    QByteArray bytes(qsizetype largest);

private:
    std::uint64_t fail();

    Bits bits_;
    std::size_t position_ = 0;
    bool failed_ = false;
};

/// How many bits tell `count` things apart.
int bitsFor(std::size_t count);

} // namespace puzzlebox
