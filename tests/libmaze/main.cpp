#include "tests/libmaze/core/versions.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == testing::keepSavingOption) {
        return testing::keepSaving(arguments.value(2), arguments.value(3).toInt(),
                                   arguments.value(4).toInt());
    }
    // Property tests are seeded, so that a failure comes back. Set RC_PARAMS to try other seeds or more
    // cases.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=400");
    }
    return testing::runSuites(arguments);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
