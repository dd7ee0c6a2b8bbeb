#pragma once

#include <QObject>
#include <QTest>

#include <memory>

/// Several test classes share one program, since linking is slow.
namespace testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();
bool addSuite(const char* name, SuiteFactory create);

/// Runs the suite that the first argument names, or all of them; other arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace testing

#define MAZE_SUITE(Class)                                                                                    \
    namespace {                                                                                              \
    [[maybe_unused]] const bool added##Class =                                                               \
        testing::addSuite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });   \
    }

/// Compares as `QCOMPARE` does, but lets the types differ and shows standard strings.
#define COMPARE_TEXT(actual, expected)                                                                       \
    QCOMPARE(QByteArray::fromStdString(std::string(actual)), QByteArray::fromStdString(std::string(expected)))
