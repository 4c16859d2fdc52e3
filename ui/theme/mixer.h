#pragma once

#include <QIODevice>

#include <deque>
#include <mutex>
#include <span>

namespace puzzlebox::ui {

/// Sums the sounds that are playing into an endless stream of 16-bit samples, so that a new sound
/// never cuts another short with a click.
class Mixer final : public QIODevice {
public:
    explicit Mixer(int channels, QObject* parent = nullptr);

    /// Mono samples from −1 to 1, which begin with the next that is read.
    void add(std::span<const float> samples);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    int channels_;
    /// Some systems read on a thread of their own.
    std::mutex mutex_;
    std::deque<float> ahead_;
};

} // namespace puzzlebox::ui
