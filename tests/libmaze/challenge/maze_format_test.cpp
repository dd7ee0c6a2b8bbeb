#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/edit/transfer.h"
#include "libmaze/challenge/format/folder.h"
#include "libmaze/challenge/game.h"
#include "libmaze/core/json.h"
#include "libmaze/core/saving.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <ranges>
#include <set>

using namespace testing;
using namespace maze::challenge;
namespace fs = std::filesystem;

namespace {

/// The example with each room written in another layout.
maze::FileSet laidOut(const std::function<std::string(const EntryInfo&, std::string_view)>& entry) {
    maze::FileSet files = exampleFiles();
    for (const Maze example(files); const Room& room : example.rooms()) {
        maze::Bytes& bytes = files[room.fileName] = "";
        for (const EntryInfo& info : entries()) {
            bytes += entry(info, room[info.entry]);
        }
        bytes += "\r\n\r\n";
    }
    return files;
}

maze::FileSet withHints() {
    return laidOut([](const EntryInfo& info, std::string_view value) {
        return "\n// 7. " + info.label + " (see the manual)\n//more\n" + std::string(value) + "\n";
    });
}

bool hasExampleValues(const Maze& other) {
    const Maze example(exampleFiles());
    return std::ranges::equal(example.rooms(), other.rooms(),
                              [](const Room& a, const Room& b) { return a->values() == b->values(); });
}

fs::path saveExample(const QTemporaryDir& folder, const char* name = "Maze") {
    fs::path path = fs::path(folder.path().toStdString()) / name;
    fs::create_directories(path.parent_path());
    return maze::saveLevel(Example().level, path).map([&] { return path; }).value();
}

} // namespace

class MazeFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleIsCleanAndSurvivesJson() {
        const Example example;
        COMPARE_TEXT(example.codes(), "");
        QVERIFY(example.level.files() == exampleFiles());
        QVERIFY(maze::readLevel(maze::jsonFormOf(example.level)).value()->files() == exampleFiles());
        QCOMPARE(defaultRoom().with(example.level.maze().rooms()[2]->values())->file().bytes(),
                 exampleFiles()["0003.txt"]);
    }

    void everyLayoutReadsTheSameAndAnEditMovesNoLine() {
        for (const maze::FileSet& files :
             {withHints(), laidOut([](const EntryInfo& info, std::string_view value) {
                  return std::string(value) + "\r//" + info.label + "\r";
              }),
              laidOut([](const EntryInfo& info, std::string_view value) {
                  return "//Part 1\n//Eintrag " + info.key.substr(1) + "\n" + std::string(value) + "\n";
              }),
              laidOut(
                  [](const EntryInfo&, std::string_view value) { return std::string(value) + "\r\n"; })}) {
            Example example(files);
            QVERIFY(hasExampleValues(example.level.maze()));
            COMPARE_TEXT(example.codes(), "");
            QVERIFY(maze::readLevel(maze::jsonFormOf(example.level)).value()->files() == files);
            QVERIFY(example.level.room(3).value()->setValue("challengerName", "Blue Slime"));
            maze::Bytes expected = files.at("0003.txt");
            COMPARE_TEXT(example.level.files()["0003.txt"],
                         expected.replace(expected.find("Red Slime"), 3, "Blue"));
            QVERIFY(example.level.maze().newRoomFile().lines() == example.level.maze().rooms()[0]->lines());
        }
    }

    void encodingsAndLetterCaseAreKept() {
        maze::FileSet files = exampleFiles();
        maze::Bytes room = files.extract("0002.txt").mapped();
        files["0002.TXT"] = room.replace(room.find("Spirit"), 6, "\x80\xC4");
        files["secrets.TXT"] =
            maze::Bytes("\xFF\xFE") + maze::encode(maze::fromUtf8(files.extract("Secrets.txt").mapped()),
                                                   maze::Encoding::Utf16LittleEndian)
                                          .value();
        Example example(files);
        COMPARE_TEXT(example.get(2, "challengerName") + example.codes(), "€Ä Wizard");
        QVERIFY(example.level.room(2).value()->setValue("challengeText", "„Öl“"));
        QVERIFY(example.level.files()["0002.TXT"].find("\x84\xD6l\x93\r\n") != maze::Bytes::npos);
        QVERIFY(example.level.setValue("newSecret", "Żuk"));
        COMPARE_TEXT(Example(example.level.files()).level.value("secret2Name").value(), "Żuk");
        for (const char* const refused : {"Żuk", "two\nlines", "//label"}) {
            QVERIFY(!example.level.room(2).value()->setValue("challengeText", refused));
        }
    }

    void roomNumbersAreWrittenAsTheMazeWritesThem() {
        QVERIFY(Example().level.maze().valueWidth() == 4);
        Example bare(laidOut([](const EntryInfo& info, std::string_view value) {
            return std::string(info.family == Entry::LeadsTo && !value.empty() ? value.substr(3) : value) +
                   "\n";
        }));
        QVERIFY(bare.level.room(1).value()->setValue("passageEastLeadsTo", "0003"));
        COMPARE_TEXT(bare.get(1, "passageEastLeadsTo"), "3");
    }

    void deletingAndRenumberingMendEveryReference() {
        Example example;
        example.with(4, "passagesToAdd", "0003~East~Open~0005|who knows");
        QVERIFY(example.level.room(3).value()->setValue("number", "6"));
        COMPARE_TEXT(example.get(2, "passageEastLeadsTo") + " " + example.get(4, "passagesToAdd"),
                     "0006 0006~East~Open~0005|who knows");
        COMPARE_TEXT(example.level.value("exitHighest").value() + " " +
                         example.level.value("secret1Challenges").value(),
                     "0003 0002|0006");
        const maze::FileSet before = example.level.files();
        maze::Change change =
            example.level.edit([](Maze& maze) { return deleteRooms(maze, std::array<std::size_t, 1>{2}); })
                .value();
        COMPARE_TEXT(example.get(2, "passageEast") + example.get(4, "passagesToAdd") +
                         example.level.value("secret1Challenges").value(),
                     "who knows0002");
        change.undo(example.level);
        QVERIFY(example.level.files() == before);
    }

    void savingTouchesOnlyWhatChangedAndKeepsTheRest() {
        const QTemporaryDir folder;
        const fs::path path = saveExample(folder);
        writeInto(folder, "Maze/notes.doc", "mine");
        const auto level = maze::openLevel(path / "0003.txt").value();
        writeInto(folder, "Maze/notes.doc", "newer");
        const auto longAgo = fs::last_write_time(path / "0001.txt") - std::chrono::hours(1);
        fs::last_write_time(path / "0001.txt", longAgo);
        QVERIFY(Level::of(*level).edit(
            [](Maze& maze) { return deleteRooms(maze, std::array<std::size_t, 1>{3}); }));
        QVERIFY(maze::saveInPlace(*level, path));
        QVERIFY(!fs::exists(path / "0004.txt"));
        QVERIFY(fs::last_write_time(path / "0001.txt") == longAgo);
        COMPARE_TEXT(contentsOf(path / "notes.doc"), "newer");
    }

    void aSaveThatFailsPartWayLeavesTheOldMaze() {
        const QTemporaryDir folder;
        const fs::path path = saveExample(folder);
        Example example;
        QVERIFY(example.level.edit([](Maze& maze) {
            return paint(maze, {Brush::Kind::Passage, "Open"}, 0, maze::Direction::Left, nullptr).map([&] {
                maze.keepPositions();
            });
        }));
        writeInto(folder, "Maze/,Maze Maker Files", "a file in the way of a folder");
        const maze::FileSet before = readMazeFiles(path).value();
        QVERIFY(!maze::saveInPlace(example.level, path));
        QVERIFY(readMazeFiles(path).value() == before);
        QCOMPARE(std::distance(fs::directory_iterator(path), fs::directory_iterator()), 9);
    }

    void aPlayersFolderTakesItsInfoFromAbove() {
        const QTemporaryDir folder;
        const fs::path path = saveExample(folder, "Data/Game State/1");
        QVERIFY(fs::exists(path.parent_path() / "Persistent Info"));
        QVERIFY(!fs::exists(path / "Persistent Info"));
        const auto level = maze::openLevel(path).value();
        // The program blanks a challenge that has been solved, after which its doors would seem never to
        // open.
        QVERIFY(level->room(2).value()->setValue("challengeType", ""));
        QVERIFY(Level::of(*level).isInProgress());
        QVERIFY(level->check({}).empty());
    }

    void namesComeFromTheDataFolderAndNeverLeadOutOfIt() {
        const QTemporaryDir folder;
        const fs::path path = saveExample(folder, "Data/Mazes/Mine");
        fs::create_directories(path / "../../Art/ROOMS/stone wall");
        fs::create_directories(path / "../../Art/Challengers/Red Slime");
        writeInto(folder, "Data/Art/ROOMS/stone wall/STONE WALL room.PNG", "");
        const auto level = maze::openLevel(path).value();
        const DataFolder& data = *Level::of(*level).data();
        QVERIFY(data.file(Media::RoomType, "Stone Wall", " Room.png"));
        QVERIFY(!data.file(Media::RoomType, "../ROOMS/stone wall", " Room.png"));
        QCOMPARE(namesFor(Media::Challenger, Maze(), &data), std::vector<std::string>{"Red Slime"});
        QVERIFY(std::ranges::any_of(level->check({}), [](const maze::Problem& problem) {
            return problem.kind.code == "asset-missing" && problem.place.field == "challengerName" &&
                   problem.place.room == 2;
        }));
    }

    void theJsonFormCannotNameAFileOutsideTheMaze() {
        for (const char* const name : {"../x", "/etc/x", "a/../../x", "C:\\x"}) {
            maze::Json json = maze::Json::parse(maze::jsonFormOf(Example().level));
            json["files"][0]["file"] = name;
            QVERIFY2(!maze::readLevel(json.dump()), name);
        }
    }

    void aTransferFillsTheTemplatesOwnFiles() {
        maze::FileSet files = withHints();
        files["_Single Maze Error Log.txt"] = "log";
        files["Secrets.txt"] =
            "//ALL SECRETS\n//Volume\n7\n//Secret Name\nOrb\n//Glow\nred\n//Secret Challenges\n2,3\n\n\n";
        const Maze pattern(files);
        Example ours;
        QVERIFY(ours.level.setValue("secret1CutSceneMustBeMet", "CHALKBOARD~Hm"));
        const Transfer done = transfer(ours.level.maze(), pattern).value();
        QVERIFY(hasExampleValues(done.maze));
        QVERIFY(done.maze.commonLines() == pattern.commonLines());
        COMPARE_TEXT(done.maze.files()["Secrets.txt"], "//ALL SECRETS\n//Volume\n7\n//Secret Name\nBrass "
                                                       "Key\n//Glow\n\n//Secret Challenges\n0002|0003\n\n\n");
        QVERIFY(!done.maze.files().contains("_Single Maze Error Log.txt"));
        QCOMPARE(done.leftOut.size(), 1U);
        COMPARE_TEXT(done.examples.back().english(), "Secret Challenges: 2,3");
    }

    void roomsFollowTheirPassagesOnTheMapAndStayWhereTheyArePut() {
        Example example;
        example.with(1, "passageWest", "Open").with(1, "passageWestLeadsTo", "6");
        std::set<maze::Cell> cells;
        std::ranges::transform(example.level.maze().rooms(), std::inserter(cells, cells.end()),
                               &Room::position);
        QCOMPARE(cells.size(), 6U);
        QCOMPARE(example.level.maze().rooms()[3].position, (maze::Cell{1, -2}));
        QVERIFY(example.level.edit(
            [](Maze& maze) { return moveRooms(maze, std::array<std::size_t, 1>{3}, {5, 5}); }));
        QCOMPARE(Maze(example.level.files()).rooms()[3].position, (maze::Cell{6, 3}));
    }

    void randomEditsReadBackAndUndoToTheOriginalBytes() {
        const std::vector<Brush> brushes{{Brush::Kind::Passage, "Locked"}, {Brush::Kind::Passage, ""},
                                         {Brush::Kind::OneWay, ""},        {Brush::Kind::Chest, "Gems"},
                                         {Brush::Kind::Secret, "*"},       {Brush::Kind::Challenge, "Number"},
                                         {Brush::Kind::Entrance, ""},      {Brush::Kind::Exit, ""}};
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            maze::Random random(seed);
            const maze::FileSet original = seed % 2 == 0 ? withHints() : exampleFiles();
            Example example(original);
            std::vector<maze::Change> history;
            for (int step = 0; step < 25; ++step) {
                const std::array room{random.below(example.level.objectCount())};
                history.push_back(example.level
                                      .edit([&](Maze& maze) {
                                          switch (random.below(6)) {
                                          case 0: return deleteRooms(maze, room);
                                          case 1: return paste(maze, excerptOf(maze, room), {1, 1});
                                          default:
                                              return paint(maze, brushes[random.below(brushes.size())],
                                                           room[0], maze::allDirections[random.below(4)],
                                                           nullptr);
                                          }
                                      })
                                      .value_or(maze::Change()));
                QVERIFY(example.codes().find("passage-target-missing") == std::string::npos);
            }
            COMPARE_TEXT(Example(example.level.files()).codes(), example.codes());
            std::ranges::for_each(std::views::reverse(history),
                                  [&](maze::Change& change) { change.undo(example.level); });
            QVERIFY(example.level.files() == original);
        }
    }

    void aNewMazeHasNoProblems() { QVERIFY(game().create({}).value()->check({}).empty()); }
};

MAZE_SUITE(MazeFormatTest)
#include "maze_format_test.moc"
