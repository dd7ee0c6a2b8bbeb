#include "libmaze/core/json.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/random.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/game.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::mcminos::Level;

namespace {

constexpr std::array textKeys{"TITLE", "TITLE-de", "BODY", "BODY-de", "AUTHOR"};

using Values = std::map<std::string, std::string>;

std::string titleBlock() {
    return contentsOf(sourceFolder() / "tests/data/mcminos/title-block.asx");
}

maze::MendOptions everything() {
    maze::MendOptions options{.unasked = true, .codes = {}};
    for (const maze::ProblemKind& kind : maze::mcminos::game().problemKinds()) {
        // These two are meant to write a title and an author.
        if (kind.code != "title-missing" && kind.code != "author-has-space") {
            options.codes.emplace_back(kind.code);
        }
    }
    return options;
}

template <typename List>
std::string anyOf(maze::Random& random, const List& list) {
    return list[random.below(std::size(list))];
}

std::string textThatLooksLikeKeys(maze::Random& random) {
    constexpr std::array lines{"LTIME: short", "LTIME: 5", "LWID: 9", "MCSPEED: 2", "hurry",     "BODY:",
                               "BODY-de:",     "TITLE: x", "TITLE:",  "LEVEL:",     "LEVEL",     "Hint:",
                               "KEYS: two",    "BACK:",    "; aside", "",           "AUTHOR: me"};
    std::string text = anyOf(random, lines);
    for (auto more = random.below(4); more > 0; --more) {
        text += "\n" + anyOf(random, lines);
    }
    return text;
}

/// All that the game reads but the grid's rows, with `;` between entries.
std::string headerOf(const Level& level) {
    std::multimap<std::string, std::string> entries;
    for (const maze::mcminos::Entry& entry : level.source().entries()) {
        entries.emplace(entry.key, entry.value);
    }
    std::string all;
    for (const auto& [key, value] : entries) {
        all.append(key).append("=").append(key == "LEVEL" ? "" : value).append(";");
    }
    return all;
}

std::string headerOf(const Values& values) {
    std::string all;
    for (const auto& [key, value] : values) {
        all.append(key).append("=").append(value).append(";");
    }
    return all;
}

void expect(Values& expected, const std::string& key, const std::string& value) {
    if (value.empty()) {
        expected.erase(key);
    } else {
        expected[key] = value;
    }
}

/// False if the edit is refused.
bool editAtRandom(Level& level, Values& expected, maze::Random& random) {
    const std::string key = anyOf(random, textKeys);
    const std::string value = random.oneIn(5) ? "" : textThatLooksLikeKeys(random);
    switch (random.below(5)) {
    case 0: mend(level, {}, everything()); return true;
    case 1: {
        const int width = 2 + static_cast<int>(random.below(4));
        expected["LWID"] = std::to_string(width);
        return level.resize({width, 1}, {}).has_value();
    }
    case 2: {
        maze::Json form = maze::Json::parse(maze::jsonFormOf(level));
        form["fields"][key] = value;
        expect(expected, key, value);
        const auto read = maze::readLevel(form.dump());
        return read && level.replaceWith(**read);
    }
    default: expect(expected, key, value); return level.setValue(key, value).has_value();
    }
}

} // namespace

/// Values of several lines, some of which look like keys.
class TextBlocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void settingATitleReplacesAllItsLines() {
        Level level(titleBlock());
        QVERIFY(level.setValue("TITLE", "x"));
        COMPARE_TEXT(bytesOf(level), replaced(titleBlock(), "LTIME: short\nhurry", "x"));
    }

    void removingATitleRemovesAllItsLines() {
        Level level(titleBlock());
        QVERIFY(level.setValue("TITLE", ""));
        COMPARE_TEXT(bytesOf(level), replaced(titleBlock(), "TITLE:\nLTIME: short\nhurry\n#\n", ""));
    }

    void noFixBreaksUpATitle() {
        const Level level(titleBlock());
        COMPARE_TEXT(codesOf(level), "block-swallows-keys");
        QCOMPARE(level.check({}).at(0).fixes.size(), 0U);
    }

    void aStoryAtTheEndOfTheFileNeedsNoClosingLineToBeText() {
        Level level(levelText("P.") + "BODY:\nLTIME: short\nhurry\n");
        QVERIFY(level.setValue("BODY", "x"));
        COMPARE_TEXT(bytesOf(level), levelText("P.") + "BODY:\nx\n");
    }

    void whatMayBeTextOrEntriesIsNotGuessedAt() {
        const std::string text = levelText("P.") + "BODY:\nLTIME: 5\n";
        Level level(text);
        QVERIFY(!level.setValue("BODY", "x"));
        mend(level, {}, {.unasked = true, .codes = {"block-swallows-keys"}});
        COMPARE_TEXT(bytesOf(level), text);
    }

    void aTitleLeftEmptyStillGivesBackTheStoryBelowIt() {
        Level level(levelText("P.", "TITLE-de:\nLTIME: 5\nBODY:\nA story\n#"));
        QVERIFY(level.setValue("TITLE-de", "Hof"));
        COMPARE_TEXT(bytesOf(level), levelText("P.", "TITLE-de: Hof\nLTIME: 5\nBODY:\nA story\n#"));
    }

    void aValueThatReadsLikeThatAccidentSaysWhereItEnds() {
        Level level(levelText("P."));
        QVERIFY(level.setValue("TITLE", "LTIME: 5\nBODY:\nA story"));
        COMPARE_TEXT(bytesOf(level),
                     replaced(levelText("P."), " Test", "\nLTIME: 5\nBODY:\nA story\n# end of TITLE"));
        COMPARE_TEXT(codesOf(level), "");
    }

    void randomEditsChangeOnlyWhatTheyName() {
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            maze::Random random(seed);
            Level level(levelText("P."));
            Values expected{{"TITLE", "Test"}, {"LWID", "2"}, {"LHI", "1"}, {"LEVEL", ""}};
            for (int step = 0; step < 15; ++step) {
                const std::string where = "seed " + std::to_string(seed) + ", from\n" + bytesOf(level);
                QVERIFY2(editAtRandom(level, expected, random), where.c_str());
                QVERIFY2(headerOf(level) == headerOf(expected), (where + "to\n" + bytesOf(level)).c_str());
            }
        }
    }
};

MAZE_SUITE(TextBlocksTest)
#include "text_blocks_test.moc"
