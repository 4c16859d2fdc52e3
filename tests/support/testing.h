#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QTest>

namespace puzzlebox::testing {

QString sourcePath(const QString& relative);
QString buildPath(const QString& relative);
/// A file of outside test data, in ../shared/data beside the checkout.
QString sharedDataPath(const QString& relative);

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& contents);

/// Moves this process to the time zone where it is about noon, so that no test meets midnight.
void pretendItIsNoon();

/// The worded error of a result, or nothing if it succeeded.
template <class Value>
QString errorOf(const Result<Value>& result) {
    return result ? QString() : result.error().text();
}

/// The value of a result that a test relies on; a failure ends the test program with its cause.
template <class Value>
Value must(Result<Value> result) {
    if (!result) {
        qFatal("%s", qUtf8Printable(result.error().text()));
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

} // namespace puzzlebox::testing

#define VERIFY_FAILS_WITH(result, words)                                                           \
    do {                                                                                           \
        const QString cause = ::puzzlebox::testing::errorOf(result);                               \
        QVERIFY2(cause.contains(QString::fromUtf8(words)), qUtf8Printable("Got: " + cause));       \
    } while (false)

#define SKIP_WITHOUT(path)                                                                         \
    if (!QFile::exists(path)) {                                                                    \
        QVERIFY2(!qEnvironmentVariableIsSet("PUZZLEBOX_NEEDS_SHARED"), qPrintable(path));          \
        QSKIP("The outside test data in ../shared/data is absent.");                               \
    }

/// Defines the function, named after the file, through which CMake's driver runs a test class.
#define TEST_ENTRY_WITH(Application, file, Class)                                                  \
    int file(int argc, char** argv) {                                                              \
        const Application application(argc, argv);                                                 \
        Class test;                                                                                \
        return QTest::qExec(&test, argc, argv);                                                    \
    }
#define TEST_ENTRY(file, Class) TEST_ENTRY_WITH(QCoreApplication, file, Class)
