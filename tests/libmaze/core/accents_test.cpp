#include "libmaze/challenge/play/walk.h"
#include "libmaze/core/unicode.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace testing;
using namespace maze;

namespace {

constexpr const char* together = "Caf\u00E9";
constexpr const char* apart = "Cafe\u0301";

bool isAccepted(const std::string& stored, const std::string& typed) {
    Example example;
    example.with(2, "challengeWordAnswer", stored);
    const auto run = example.level.play({.setup = {{"room", 2}}}).value();
    auto& walk = dynamic_cast<challenge::Walk&>(*run);
    walk.answer(typed);
    return !walk.question();
}

} // namespace

class AccentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersMatchHoweverTheirAccentsAreWritten() {
        QVERIFY(isAccepted(together, apart));
        QVERIFY(isAccepted(apart, "CAF\u00C9"));
        QVERIFY(isAccepted("Vi\u1EC7t", "VIE\u0302\u0323T"));
        QVERIFY(isAccepted("λόγος", "ΛΌΓΟΣ"));
        QVERIFY(!isAccepted(apart, "Cafe"));
        QVERIFY(!isAccepted(together, "Cafe\u0300"));
    }

    void aSecretIsKnownByEitherSpelling() {
        FileSet files = exampleFiles();
        const std::string name = Example().get(4, "secretName");
        for (auto& [file, bytes] : files) {
            if (bytes.find(name) != std::string::npos) {
                bytes = replaced(bytes, name, file == "Secrets.txt" ? together : apart);
            }
        }
        const Example example(files);
        COMPARE_TEXT(example.codes(), "");
        QCOMPARE(example.level.solve({}).verdict, Verdict::Solved);
        COMPARE_TEXT(example.level.files().at("0004.txt"), files.at("0004.txt"));
    }

    void aWindows1252RoomTakesThem() {
        const challenge::LineFile file("\xFC\r\nold\r\n");
        COMPARE_TEXT(file.with({{1, apart}}).value().bytes(), "\xFC\r\nCaf\xE9\r\n");
    }

    void aLatin1LevelTakesThemAndKeepsItsEncoding() {
        mcminos::Level level(levelText("P.", "AUTHOR: J\xFCrgen"));
        QVERIFY(level.setValue("AUTHOR", apart).has_value());
        COMPARE_TEXT(bytesOf(level), levelText("P.", "AUTHOR: Caf\xE9"));
    }

    void aGruntzMapTakesThem() {
        const auto map = openLevel(filesIn(sourceFolder() / "resources/samples", ".wwd").at(0)).value();
        QVERIFY(map->setValue("author", apart).has_value());
        COMPARE_TEXT(map->value("author").value_or(""), together);
    }

    void aFileIsFoundByEitherSpelling() {
        const QTemporaryDir folder;
        writeInto(folder, QString::fromUtf8(together), "");
        QVERIFY(findIgnoringCase(pathFromUtf8(folder.path().toStdString()), apart).has_value());
    }

    void whatIsNoOrdinaryTextIsLeftAsItIs() {
        COMPARE_TEXT(composed("e\u0301\xFF"), "e\u0301\xFF");
        std::string pile = "e";
        for (int count = 0; count < 100; ++count) {
            pile += "\u0301\u0323";
        }
        COMPARE_TEXT(composed(pile), pile);
    }
};

MAZE_SUITE(AccentsTest)
#include "accents_test.moc"
