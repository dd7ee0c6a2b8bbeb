#include "libmaze/core/json.h"
#include "libmaze/core/painting.h"
#include "libmaze/core/random.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"
#include "libmaze/core/text_file.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace maze;
using namespace testing;
namespace fs = std::filesystem;

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void argumentsAreNeverReadAsPatterns() {
        const Text text = Text::tr("%2 and %1").arg("100%2").arg(Text::tr("inner %1").arg(7));
        COMPARE_TEXT(text.english(), "inner 7 and 100%2");
        COMPARE_TEXT(text.render([](const char* pattern) { return "<" + std::string(pattern) + ">"; }),
                     "<<inner 7> and 100%2>");
    }

    void integersAreSignedDecimalsOf32Bits() {
        QCOMPARE(parseInteger("+007"), 7);
        QCOMPARE(parseInteger("-2147483648"), std::numeric_limits<std::int32_t>::min());
        for (const char* const bad : {"", "+", "+-1", "2147483648", "1.0", " 1", "1 ", "0x10"}) {
            QVERIFY2(!parseInteger(bad), bad);
        }
    }

    void theGeneratorGivesSplitMix64sPublishedNumbers() {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void everyEncodingReadsWhatItWrites() {
        for (const Encoding encoding :
             {Encoding::Utf8, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
            const std::u32string text = U"aä€😀";
            const DecodedText decoded =
                decode(Bytes(byteOrderMarkOf(encoding)) + encode(text, encoding).value());
            QVERIFY(decoded.characters == text);
            QVERIFY(decoded.encoding == encoding);
            QVERIFY(decoded.byteOrderMark);
        }
        for (const Encoding encoding : {Encoding::Latin1, Encoding::AtariSt, Encoding::Cp437}) {
            const DecodedText decoded = decode(encode(U"äöüß", encoding).value());
            QVERIFY(decoded.characters == U"äöüß");
            QVERIFY(decoded.encoding == encoding);
            QVERIFY(!encode(U"€", encoding));
        }
    }

    void malformedUtf8IsNotUtf8() {
        for (const char* const bad : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
            QVERIFY(!isUtf8(bad));
        }
    }

    void aLineJoinsItsCellsBySides() {
        for (const Cell to : Area{{-6, -6}, {13, 13}}) {
            const std::vector<Cell> cells = lineCells({}, to);
            QVERIFY(cells.front() == Cell{});
            QVERIFY(cells.back() == to);
            QCOMPARE(std::ssize(cells), std::abs(to.x) + std::abs(to.y) + 1);
        }
    }

    void savingKeepsLinksAndPermissionsAndLeavesNoLitter() {
        if (isWindows) {
            QSKIP("Making a symbolic link on Windows takes an administrator, and Wine makes none.");
        }
        const QTemporaryDir folder;
        const fs::path real = pathFromUtf8(writeInto(folder, "real.asx", "old").toStdString());
        const fs::path link = real.parent_path() / "link.asx";
        const fs::path other = real.parent_path() / "same-inode";
        const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(real, permissions);
        fs::create_symlink("real.asx", link);
        fs::create_hard_link(real, other);

        QVERIFY(writeFile(link, "new"));
        COMPARE_TEXT(contentsOf(real), "new");
        // The old contents were never written over: a new file took their name.
        COMPARE_TEXT(contentsOf(other), "old");
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(fs::status(real).permissions(), permissions);
        QCOMPARE(std::distance(fs::directory_iterator(real.parent_path()), {}), 3);
    }

    void aFailedSaveNamesTheFile() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("gone/a.asx").toStdString();
        const auto saved = writeFile(pathFromUtf8(path), "x");
        QVERIFY(!saved);
        QVERIFY(saved.error().describe().english().starts_with(path + ": cannot be written"));
    }

    void badJsonIsRefusedWithItsLine() {
        QCOMPARE(parseJson("{\n\"a\": 1,\n]").error().line, 3);
        QVERIFY(!parseJson(std::string(100'000, '[') + std::string(100'000, ']')));
        QVERIFY(parseJson("\xEF\xBB\xBF{\"a\": \"" + std::string(200, '[') + "\"}"));
    }

    void aCheckpointIsASubsetButListsMustBeEqual() {
        const Json snapshot = Json::parse(R"({"a": {"x": 1, "y": 2}, "list": [{"x": 1, "y": 2}]})");
        QVERIFY(differences(Json::parse(R"({"a": {"y": 2}, "list": [{"y": 2, "x": 1}]})"), snapshot).empty());
        COMPARE_TEXT(differences(Json::parse(R"({"a": {"y": 3}})"), snapshot).at(0).english(),
                     "a.y is 2, not 3");
        QCOMPARE(differences(Json::parse(R"({"list": [{"x": 1}], "missing": 0})"), snapshot).size(), 2U);
    }

    void malformedReplaysAreRefused() {
        QVERIFY(parseReplay(R"({"ticks": 5, "inputs": [{"tick": 1}, {"tick": 1}], "extra": true})"));
        for (const char* const bad :
             {"[]", "{}", R"({"ticks": -1})", R"({"ticks": 1, "version": 2})", R"({"ticks": 1, "seed": "x"})",
              R"({"ticks": 1, "rules": "mine"})", R"({"ticks": 1, "expect": [{"tick": 2}]})",
              R"({"ticks": 1, "inputs": [3]})", R"({"ticks": 9, "inputs": [{"tick": 2}, {"tick": 1}]})",
              R"({"ticks": 1, "setup": {"start": {"x": 1}}})"}) {
            QVERIFY2(!parseReplay(bad), bad);
        }
    }
};

MAZE_SUITE(CoreTest)
#include "core_test.moc"
