#include "ui/theme/sounds.h"

#include "core/base/rng.h"
#include "ui/theme/appearance.h"
#include "ui/theme/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>
#include <Qt>

#include <cmath>
#include <numbers>

namespace puzzlebox::ui {
namespace {

/// A note that glides from one pitch to another, and dies away.
struct Voice {
    double start;
    double seconds;
    double fromHertz;
    double toHertz;
    double loudness;
    /// The share of filtered noise.
    double noise = 0;
};

std::vector<Voice> arpeggio(std::initializer_list<double> pitches, double spacing) {
    std::vector<Voice> voices;
    for (const double hertz : pitches) {
        voices.push_back({spacing * static_cast<double>(voices.size()), 0.35, hertz, hertz, 0.2});
    }
    return voices;
}

std::vector<Voice> voicesOf(Sound sound) {
    switch (sound) {
    case Sound::Step:
        return {{0, 0.08, 520, 640, 0.18}};
    case Sound::Slide:
        return {{0, 0.03, 420, 300, 0.16, 0.3}};
    case Sound::Mark:
        return {{0, 0.05, 880, 880, 0.14}, {0.05, 0.07, 1175, 1175, 0.14}};
    case Sound::Refused:
        return {{0, 0.12, 190, 150, 0.22}};
    case Sound::Explosion:
        return {{0, 0.55, 130, 35, 0.7, 0.65}};
    case Sound::Win:
        return arpeggio({523, 659, 784}, 0.09);
    case Sound::Best:
        return arpeggio({523, 659, 784, 1047, 1319}, 0.08);
    case Sound::Loss:
        return arpeggio({330, 262, 196}, 0.18);
    case Sound::LastExplosion: {
        std::vector<Voice> voices = voicesOf(Sound::Loss);
        voices.push_back(voicesOf(Sound::Explosion).front());
        return voices;
    }
    }
    return {};
}

} // namespace

std::vector<float> synthesise(Sound sound, int sampleRate) {
    std::vector<float> samples;
    Rng rng(1);
    for (const Voice& voice : voicesOf(sound)) {
        const auto first = static_cast<std::size_t>(voice.start * sampleRate);
        const auto count = static_cast<std::size_t>(voice.seconds * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        double phase = 0;
        double rumble = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double share = static_cast<double>(index) / static_cast<double>(count);
            phase += 2 * std::numbers::pi * std::lerp(voice.fromHertz, voice.toHertz, share) /
                     sampleRate;
            rumble = std::lerp(rumble, rng.between(-1000, 1000) / 500.0, 0.1);
            // A 3 ms attack and an end at zero keep it from clicking.
            const double envelope =
                std::min(static_cast<double>(index) / (0.003 * sampleRate), 1.0) *
                std::pow(1 - share, 2.5);
            samples[first + index] += static_cast<float>(
                voice.loudness * envelope * std::lerp(std::sin(phase), rumble, voice.noise));
        }
    }
    return samples;
}

/// One open stream, which follows the default device, and is closed in a long silence so that the
/// device can sleep.
class Speaker final : public QObject {
public:
    Speaker() : refill_(new QTimer(this)), silence_(new QTimer(this)) {
        // Left to pull, Qt 6.4 takes whole 20 ms periods, and a short buffer runs dry with a click.
        refill_->setTimerType(Qt::PreciseTimer);
        refill_->setInterval(10);
        connect(refill_, &QTimer::timeout, this, &Speaker::refill);
        silence_->setSingleShot(true);
        silence_->setInterval(20'000);
        connect(silence_, &QTimer::timeout, this, &Speaker::close);
    }

    void play(Sound sound) {
        const QAudioDevice wanted = QMediaDevices::defaultAudioOutput();
        if (wanted.isNull()) {
            return;
        }
        if (!sink_ || wanted != device_) {
            open(wanted);
        }
        mixer_.add(synthesise(sound, sink_->format().sampleRate()));
        silence_->start();
        refill();
    }

private:
    void open(const QAudioDevice& device) {
        // Short enough to keep up with a move, and long enough for a busy machine.
        constexpr qint64 bufferMicroseconds = 60'000;
        close();
        QAudioFormat format = device.preferredFormat();
        format.setSampleFormat(QAudioFormat::Int16);
        device_ = device;
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        stream_ = sink_->start();
        refill_->start();
    }

    void close() {
        refill_->stop();
        sink_.reset();
        mixer_ = {};
    }

    void refill() {
        // A sink that has stopped, as when its device is unplugged, has deleted its stream.
        if (stream_ == nullptr || sink_->state() == QAudio::StoppedState) {
            close();
            return;
        }
        const QAudioFormat format = sink_->format();
        const int frames = format.framesForBytes(static_cast<qint32>(sink_->bytesFree()));
        if (frames > 0) {
            stream_->write(mixer_.take(frames, format.channelCount()));
        }
    }

    QTimer* refill_;
    QTimer* silence_;
    QAudioDevice device_;
    Mixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> stream_;
};

Sounds::Sounds(const Preferences& preferences) : preferences_(preferences) {}

Sounds::~Sounds() {
    thread_.quit();
    thread_.wait();
}

void Sounds::play(Sound sound) {
    if (!preferences_.get(preference::sound)) {
        return;
    }
    emit played(sound);
    if (!std::exchange(pending_, sound)) {
        QTimer::singleShot(1, this, [this] { output(*std::exchange(pending_, {})); });
    }
}

void Sounds::output(Sound sound) {
    if (speaker_ == nullptr) {
        speaker_ = new Speaker;
        speaker_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, speaker_, &QObject::deleteLater);
        thread_.start(QThread::HighPriority);
    }
    QMetaObject::invokeMethod(speaker_, [speaker = speaker_, sound] { speaker->play(sound); });
}

} // namespace puzzlebox::ui
