#include "libmaze/core/files.h"
#include "libmaze/gruntz/art/archive.h"
#include "libmaze/gruntz/format/binary.h"
#include "tests/support/files.h"
#include "tests/support/rez.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <sstream>

using namespace testing;
using namespace maze::gruntz;

namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr std::uint32_t paletteColour(std::uint32_t index) {
    return 0xFF000000U | (index << 16U) | ((255 - index) << 8U);
}

maze::Result<void> addBytes(Archive& archive, const maze::Bytes& bytes) {
    return archive.add(std::make_shared<std::istringstream>(bytes));
}

maze::Bytes smallArchive() {
    return rez({{"AREA2/TILEZ/ACTION/039", plainPid(2, 39)},
                {"AREA2/IMAGEZ/BIG_TREE/FRAME003", plainPid(1, 3)},
                {"AREA2/IMAGEZ/BIG_TREE/FRAME010", plainPid(1, 10)},
                {"GAME/IMAGEZ/INGAMEICONZ/POWERUPZ/COIN/FRAME", plainPid(1, 80)}});
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothCodingsDecode() {
        QCOMPARE(readPid(pid(5, 1, 0, "\x05\xC3\x07\xC1\xC8"))->pixels,
                 (Pixels{paletteColour(5), paletteColour(7), paletteColour(7), paletteColour(7),
                         paletteColour(200)}));
        QCOMPARE(readPid(pid(5, 1, 0x20, "\x82\x02\x09\xC8\x81"))->pixels,
                 (Pixels{0, 0, paletteColour(9), paletteColour(200), 0}));
    }

    void transparencyGoesByColourAndNotByIndex() {
        const std::string_view data("\x00\x08", 2);
        QCOMPARE(readPid(pid(2, 1, 1, data))->pixels, (Pixels{paletteColour(0), 0}));
        QCOMPARE(readPid(pid(2, 1, 0, data))->pixels.back(), 0xFFFF0084U);
    }

    void aDamagedPictureIsRefused() {
        QVERIFY(!readPid(pid(5, 1, 0, "\x05\xC3")));
        QVERIFY(!readPid(pid(5, 1, 0x20, "\x05\x01")));
        QVERIFY(!readPid(pid(1 << 30, 1 << 30, 0, "\x05")));
        QVERIFY(!readPid(pid(1, 1, 0, "\x05", 1 << 30)));
        QVERIFY(!readPid("short"));
    }

    void picturesAreFoundAsTheGameFindsThem() {
        Archive archive;
        QVERIFY(addBytes(archive, smallArchive()));
        QCOMPARE(archive.imageSets(2),
                 (std::vector<std::string>{"GAME_INGAMEICONZ_POWERUPZ_COIN", "LEVEL_BIG_TREE"}));
        QCOMPARE(archive.imageSets(1).size(), 1U);
        QCOMPARE(archive.frame(2, "LEVEL_BIG_TREE", -1)->pixels.front(), paletteColour(3));
        QCOMPARE(archive.frame(2, "LEVEL_BIG_TREE", 10)->pixels.front(), paletteColour(10));
        QCOMPARE(archive.frame(7, "GAME_INGAMEICONZ_POWERUPZ_COIN", 0)->pixels.front(), paletteColour(80));
        QCOMPARE(archive.tile(2, "ACTION", 39)->pixels.size(), 4U);
        QVERIFY(!archive.frame(2, "LEVEL_BIG_TREE", 4));
        QVERIFY(!archive.tile(1, "ACTION", 39));
    }

    void aPatchBesideTheArchiveTakesPrecedence() {
        const QTemporaryDir folder;
        const QString path = writeInto(folder, "Gruntz.rez", smallArchive());
        writeInto(folder, "GRUNTZ.zzz", rez({{"AREA2/TILEZ/ACTION/039", plainPid(1, 99)}}));
        const auto archive = Archive::open(maze::pathFromUtf8(path.toStdString()));
        QCOMPARE(archive->tile(2, "ACTION", 39)->pixels, Pixels{paletteColour(99)});
        QVERIFY(archive->frame(2, "LEVEL_BIG_TREE", 3));
    }

    void anArchiveThatContainsItselfOrIsCutShortIsRefused() {
        maze::Bytes bytes = rez({{"A/B", plainPid(1, 1)}});
        const std::uint32_t root = wordAt(bytes, 131);
        putWord(bytes, root + 4, root);
        putWord(bytes, root + 8, wordAt(bytes, 135));
        Archive archive;
        QVERIFY(addBytes(archive, bytes).error().cause.english().find("contain themselves") !=
                std::string::npos);
        for (bytes = smallArchive(); !bytes.empty();) {
            bytes.resize(bytes.size() * 9 / 10);
            QVERIFY(!addBytes(archive, bytes));
        }
    }
};

MAZE_SUITE(ArchiveTest)
#include "archive_test.moc"
