#include "ui/theme/mixer.h"

#include <cstring>

namespace puzzlebox::ui {

Mixer::Mixer(int channels, QObject* parent) : QIODevice(parent), channels_(channels) {
    QIODevice::open(ReadOnly | Unbuffered);
}

void Mixer::add(std::span<const float> samples) {
    const std::scoped_lock lock(mutex_);
    ahead_.resize(std::max(ahead_.size(), samples.size()));
    std::transform(samples.begin(), samples.end(), ahead_.begin(), ahead_.begin(), std::plus());
}

qint64 Mixer::bytesAvailable() const {
    return 1 << 20;
}

qint64 Mixer::readData(char* data, qint64 most) {
    const std::scoped_lock lock(mutex_);
    const qint64 frameSize = channels_ * qint64{sizeof(qint16)};
    qint64 written = 0;
    while (written + frameSize <= most) {
        float sample = 0;
        if (!ahead_.empty()) {
            sample = ahead_.front();
            ahead_.pop_front();
        }
        // A smooth limit, since clipping crackles.
        const auto level = static_cast<qint16>(std::tanh(sample) * 32767);
        for (int channel = 0; channel < channels_; ++channel, written += sizeof level) {
            std::memcpy(data + written, &level, sizeof level);
        }
    }
    return written;
}

} // namespace puzzlebox::ui
