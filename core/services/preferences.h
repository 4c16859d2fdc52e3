#pragma once

#include "core/base/message.h"
#include "core/base/names.h"

#include <QSettings>

namespace puzzlebox {

/// A preference's key, type and default, declared once by the code that owns it.
template <class Value>
struct Preference {
    QString key;
    Value fallback{};
};

/// Stored by name. A name that is not known reads as the default.
template <class Enum, std::size_t Count>
struct EnumPreference {
    QString key;
    Names<Enum, Count> names;
    Enum fallback{};
};

class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& path) : file_(path, QSettings::IniFormat) {}

    template <class Value>
    Value get(const Preference<Value>& preference) const {
        QVariant stored = file_.value(preference.key);
        return stored.convert(QMetaType::fromType<Value>()) ? stored.value<Value>()
                                                            : preference.fallback;
    }

    template <class Enum, std::size_t Count>
    Enum get(const EnumPreference<Enum, Count>& preference) const {
        return preference.names.find(toUtf8(file_.value(preference.key).toString()))
            .value_or(preference.fallback);
    }

    template <class Value>
    void set(const Preference<Value>& preference, const std::type_identity_t<Value>& value) {
        store(preference.key, QVariant::fromValue(value));
    }

    template <class Enum, std::size_t Count>
    void set(const EnumPreference<Enum, Count>& preference, Enum value) {
        store(preference.key, toQString(preference.names[value]));
    }

    void toggle(const Preference<bool>& preference) { set(preference, !get(preference)); }

    void forget(const QString& group) {
        file_.remove(group);
        emit changed();
    }

signals:
    void changed();

private:
    void store(const QString& key, const QVariant& value) {
        if (file_.value(key) != value) {
            file_.setValue(key, value);
            emit changed();
        }
    }

    QSettings file_;
};

} // namespace puzzlebox
