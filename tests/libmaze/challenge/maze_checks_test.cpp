#include "libmaze/challenge/game.h"
#include "libmaze/core/mending.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace testing;

namespace {

Example withFiles(const std::function<void(maze::FileSet&)>& edit) {
    maze::FileSet files = exampleFiles();
    edit(files);
    return Example(files);
}

Example replacing(const char* file, std::string_view old, std::string_view now) {
    return withFiles(
        [&](maze::FileSet& files) { files[file].replace(files[file].find(old), old.size(), now); });
}

Example renaming(const char* old, const char* now) {
    return withFiles([&](maze::FileSet& files) { files[now] = files.extract(old).mapped(); });
}

struct Case {
    Example maze;
    /// The first is the one that the case is about.
    std::vector<std::string> codes;
    bool isFixed = false;
};

std::vector<Case> cases() {
    constexpr const char* finish = "Persistent Info/Single Maze Finish And Start.txt";
    return {
        {Example().with(2, "roomType", ""), {"room-type-missing"}, true},
        {Example().with(1, "passageWest", "Open").with(1, "passageWestLeadsTo", "9"),
         {"passage-target-missing"},
         true},
        {Example().with(4, "passagesToAdd", "9~North~Open~1"), {"passage-target-missing"}, true},
        {Example().with(4, "passageSouth", ""), {"passage-one-way", "cannot-be-won"}, true},
        {Example().with(3, "passageNorth", ""),
         {"room-unreachable", "exit-unreachable", "passage-one-way", "secret-unobtainable"}},
        {Example().with(4, "secretStatus", ""),
         {"secret-unobtainable", "exit-unreachable", "room-unreachable"},
         true},
        {replacing("Secrets.txt", "0002|0003", "0002|0005"),
         {"exit-unreachable", "room-unreachable", "secret-unobtainable"}},
        {Example().with(3, "formula", "NUM1|PLUS|NUM4"), {"formula-invalid"}},
        {withFiles([](maze::FileSet& files) { files["0002.txt"].resize(files["0002.txt"].size() - 6); }),
         {"trailing-blank-lines"},
         true},
        {withFiles([](maze::FileSet& files) { files["0003.txt"] = "Dear diary"; }), {"layout-unrecognised"}},
        {replacing("0002.txt", "//Lighting Type", "//Lamps"), {"entry-missing"}},
        {replacing("0002.txt", "//Part 4", "\r\n//Part 4"), {"layout-mismatch"}, true},
        {renaming("0004.txt", "04.txt"), {"room-name-width"}, true},
        {Example().with(2, "challengeType", "word\t"), {"value-whitespace"}, true},
        {Example().with(2, "roomPoints", "1,000"), {"value-invalid"}, true},
        {renaming("0001.txt", "0007.txt"),
         {"start-room-missing", "passage-one-way", "passage-target-missing"},
         true},
        {Example().with(1, "roomPoints", "5"), {"start-room-events"}, true},
        {Example().with(6, "cutScene", "CHALKBOARD~Bye"), {"exit-room-events"}, true},
        {replacing(finish, "0006", "0066"), {"exit-missing"}},
        {Example().with(4, "passageSouth", "Closed"), {"passage-never-opens", "cannot-be-won"}, true},
        {Example().with(2, "challengeWordAnswer", " | "), {"challenge-incomplete", "value-whitespace"}, true},
        {Example().with(3, "numRanges", "1,000~9|1|1"), {"ranges-invalid"}, true},
        {Example().with(3, "challengeText", "NUM12?"), {"num-undefined"}},
        {Example().with(3, "numRanges", "1|-1~1|1").with(3, "formula", "NUM1 DIVIDEDBY NUM2"),
         {"formula-divides-by-zero"}},
        {Example().with(3, "challengeText", "What is 7 x 8?"), {"num-not-shown"}, true},
        {Example().with(3, "challengeText", "NUM1 - NUM2?").with(3, "formula", "NUM1|PLUS|NUM2"),
         {"operation-mismatch"},
         true},
        {Example().with(2, "challengeText", "A, B, C, ?"), {"question-placeholder"}},
        {Example().with(4, "chestEastType", "Oak").with(4, "chestEastContents", "Gold"),
         {"chest-never-opens"},
         true},
        {Example().with(3, "chestEastType", ""), {"chest-type-missing"}},
        {Example().with(3, "chestEastContents", ""), {"chest-contents-missing"}, true},
        {Example().with(2, "unlockSecretName", "Orb"), {"secret-undefined"}, true},
        {replacing("Secrets.txt", "//ALL SECRETS", "brass key"), {"secret-name-duplicate"}, true},
        {Example().with(4, "passagesToAdd", "open sesame"), {"passages-to-add-unreadable"}},
        {Example().with(2, "webPageUrl", "https://example.org"), {"url-prefix"}}};
}

} // namespace

class MazeChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFaultIsFoundAndItsFixMendsIt() {
        for (Case& each : cases()) {
            const std::string code = each.codes.front();
            std::ranges::sort(each.codes);
            COMPARE_TEXT(each.maze.codes(), maze::challenge::joined(each.codes, ' '));
            maze::mend(each.maze.level, {}, {.codes = {code}});
            QVERIFY2((each.maze.codes().find(code) == std::string::npos) == each.isFixed, code.c_str());
        }
    }

    void aSecretsPassagesCountForReachingAndAsTheWayBack() {
        Example example;
        example.with(5, "passageNorth", "")
            .with(4, "passagesToAdd", "Open~5~north~6|1~East~Open~4")
            .with(4, "passageEast", "Open")
            .with(4, "passageEastLeadsTo", "1");
        COMPARE_TEXT(example.codes(), "");
    }

    void everyCodeIsInTheManual() {
        const std::string manual = contentsOf(sourceFolder() / "docs/challenge-format.md");
        for (const maze::ProblemKind& kind : maze::challenge::game().problemKinds()) {
            QVERIFY2(manual.find("`" + std::string(kind.code) + "`") != std::string::npos,
                     std::string(kind.code).c_str());
        }
    }
};

MAZE_SUITE(MazeChecksTest)
#include "maze_checks_test.moc"
