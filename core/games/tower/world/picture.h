#pragma once

#include <QByteArray>

#include <optional>
#include <utility>

namespace puzzlebox::tower {

/// An author's own sprite. It is bare pixels, so that a tower from elsewhere meets no decoder.
class Picture {
public:
    static constexpr int side = 32;
    static constexpr int byteCount = side * side * 4;

    /// None: the standard sprite is drawn.
    Picture() = default;
    /// From red, green, blue and alpha, row by row. Empty unless there are `byteCount` bytes.
    static std::optional<Picture> from(const QByteArray& rgba) {
        return rgba.size() == byteCount ? std::optional(Picture(rgba)) : std::nullopt;
    }

    bool isEmpty() const { return rgba_.isEmpty(); }
    const QByteArray& rgba() const { return rgba_; }
    bool operator==(const Picture&) const = default;

private:
    explicit Picture(QByteArray rgba) : rgba_(std::move(rgba)) {}

    QByteArray rgba_;
};

} // namespace puzzlebox::tower
