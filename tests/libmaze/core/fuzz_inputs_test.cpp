#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace testing;

class FuzzInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noneBreaksAPromiseAndTheSoundOnesAreRead() {
        for (const fuzz::Target& target : fuzz::targets()) {
            for (const auto& entry :
                 std::filesystem::directory_iterator(sourceFolder() / "tests/data/fuzz" / target.name)) {
                const std::string path = entry.path().string();
                try {
                    QVERIFY2(target.run(contentsOf(entry.path())) ||
                                 !entry.path().filename().string().starts_with("sound"),
                             path.c_str());
                } catch (const std::exception& error) {
                    QFAIL((path + ": " + error.what()).c_str());
                }
            }
        }
    }
};

MAZE_SUITE(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
