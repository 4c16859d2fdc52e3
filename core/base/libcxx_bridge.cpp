#include <QJsonObject>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX)

// Linux distributions build Qt with libstdc++, so QtCore has this constructor only for that
// library's std::pair. It is all that the core lacks to link with libc++.
QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> args)
    : QJsonObject() {
    for (const auto& [key, value] : args) {
        insert(key, value);
    }
}

#endif
