#include "tests/support/suite.h"

#include <map>

namespace testing {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char* name, SuiteFactory create) {
    return suites().emplace(name, create).second;
}

int runSuites(QStringList arguments) {
    if (const auto named = suites().find(arguments.value(1)); named != suites().end()) {
        arguments.removeAt(1);
        return QTest::qExec(named->second().get(), arguments) == 0 ? 0 : 1;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace testing
