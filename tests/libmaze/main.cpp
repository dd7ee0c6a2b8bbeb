#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Property tests are seeded, so that a failure comes back. Set RC_PARAMS to try other seeds or more
    // cases.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=400");
    }
    return testing::runSuites(QCoreApplication::arguments());
}
