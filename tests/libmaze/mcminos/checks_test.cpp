#include "libmaze/core/mending.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/game.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::mcminos::Level;

namespace {

struct Case {
    /// All the level's problems; the case is about the first.
    std::string codes;
    std::string text;
    std::size_t fixes = 1;
};

std::string with(std::string_view header) {
    return levelText("P.", header);
}

std::vector<Case> cases() {
    std::string castles = "P.";
    castles += std::string(48, ' ');
    for (int row = 0; row < 6; ++row) {
        castles += "/" + std::string(50, 'C');
    }
    return {
        {"grid-missing", "TITLE: t"},
        {"grid-missing block-swallows-keys number-invalid", with("LTIME:")},
        {"player-missing", levelText(" .")},
        {"number-invalid", with("LTIME: 1.5")},
        {"number-invalid duplicate-key-conflict", with("LTIME: x\nLTIME: 0")},
        {"size-invalid", replaced(with(""), "LWID: 2", "LWID: 0")},
        {"pea-frequency-zero", levelText("P.g", "PILLMAX2: 1")},
        {"agility-negative", levelText("P.G", "AGIL1: -1\nAGIL2: -1")},
        {"player-speed-invalid", with("MCSPEED: 0")},
        {"symbol-frame-invalid", with("SYMBOL: ghosts_hanky, 8")},
        {"symbol-frame-invalid", with("SYMBOL: menu_any,")},
        {"byte-order-mark", "\xEF\xBB\xBF; comment\n" + with("")},
        {"legacy-encoding", with("AUTHOR: J\xFCrgen")},
        {"block-swallows-keys grid-missing", with("BODY:\nA story")},
        {"block-swallows-keys", with("BODY:\nA story\nBACK: 1\n#")},
        {"stray-line grid-missing block-swallows-keys", with("BODY: one\ntwo"), 2},
        {"stray-line block-unterminated", with("") + "#\n"},
        {"value-cut-at-colon", with("BODY: Act 1: Rocks")},
        {"unknown-key", with("mcspeed: 2"), 2},
        {"duplicate-key-conflict", with("TITLE-en: Other")},
        {"flag-not-0-or-1", with("SCROLLX: yes"), 2},
        {"row-too-long", replaced(with(""), "P.", "P.X"), 2},
        {"rows-excess", replaced(with(""), "P.", "P.\nXX"), 2},
        {"rows-missing", replaced(with(""), "LHI: 1", "LHI: 2"), 2},
        {"unknown-tile", levelText("P.ẞ"), 2},
        {"player-duplicate", levelText("P.P")},
        {"castle-not-2x2 castle-releases-nothing", levelText("P.C /    "), 2},
        {"ghost-never-spawns", levelText("PCC/.CC", "GHOST1: 1")},
        {"speed-unsupported", with("MCSPEED: 3")},
        {"speed-unsupported", levelText("P.G", "GHSPEED1: 8")},
        {"nothing-to-do", levelText("Px"), 0},
        {"too-few-rocks", levelText("PrOO"), 0},
        {"cannot-be-won", levelText("PX."), 0},
        {"mine-on-edge", levelText("P.,")},
        {"speed-with-items", levelText("P.*", "MCSPEED: 4")},
        {"warp-hole-single", levelText("P.W"), 0},
        {"symbol-unknown", with("SYMBOL: ghost_hanky")},
        {"block-unterminated", replaced(with(""), "\n#\n", "")},
        {"duplicate-key", with("LHI: 1")},
        {"deprecated-key", with("LIVE: 0,999")},
        {"deprecated-tile", levelText("P.§")},
        {"row-short", levelText("P./X")},
        {"size-over-50", levelText("P" + std::string(50, '.')), 0},
        {"castle-limit", levelText(castles, "GHOST1: 1\nGRTIME1: 1"), 0},
        {"view-clipped", with("VWID: 1")},
        {"background-unknown", with("BACK: 01")},
        {"setting-has-no-effect", with("LTIME: 60")},
        {"setting-has-no-effect", with("MIRROR: 1")},
        {"restart-mode-unsupported", with("RSTRT: 257")},
        {"restart-mode-unsupported", with("RSTRT: 18"), 0},
        {"speed-rounded", levelText("P.G", "GHSPEED1: 3")},
        {"ghosts-without-castle", levelText("P.G", "GHOST1: 2")},
        {"invisible-wall-visible", levelText("P.U")},
        {"door-without-key", levelText("P.D"), 0},
        {"goal-sealed-off", levelText("PZ."), 0},
        {"title-missing", replaced(with(""), "TITLE:", "TITLE-de:")},
        {"author-has-space", with("AUTHOR: Jane Doe")},
        {"language-not-shown", with("BODY-DE: Hallo")},
        {"zarathustra-not-bombproof", levelText("P.Hb"), 0},
        {"castle-releases-nothing", levelText("PCC/.CC")},
    };
}

std::string_view subjectOf(const Case& each) {
    return maze::split(each.codes, ' ').front();
}

maze::Problem problemIn(const Level& level, std::string_view code) {
    const auto problems = level.check({"name", true});
    const auto found =
        std::ranges::find(problems, code, [](const maze::Problem& problem) { return problem.kind.code; });
    return found == problems.end() ? maze::Problem() : *found;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachProblemIsFoundAndEachFixRemovesIt_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Case& each : cases()) {
            QTest::addRow("%d %s", index, each.codes.c_str()) << index;
            ++index;
        }
    }
    void eachProblemIsFoundAndEachFixRemovesIt() {
        QFETCH(const int, index);
        const Case each = cases().at(static_cast<std::size_t>(index));
        Level level(each.text);
        QStringList codes = QString::fromStdString(each.codes).split(u' ');
        codes.sort();
        COMPARE_TEXT(codesOf(level, true), codes.join(u' ').toStdString());

        const maze::Problem problem = problemIn(level, subjectOf(each));
        QCOMPARE(problem.fixes.size(), each.fixes);
        for (const maze::Fix& fix : problem.fixes) {
            maze::Change change = fix.apply(level).value();
            QVERIFY2(problemIn(level, subjectOf(each)).kind.code.empty(), fix.label.english().c_str());
            change.undo(level);
            COMPARE_TEXT(bytesOf(level), each.text);
        }
    }

    void everyCodeHasACaseAndIsInTheManual() {
        const std::string manual = contentsOf(sourceFolder() / "docs/mcminos-problems.md");
        const auto all = cases();
        for (const maze::ProblemKind& kind : maze::mcminos::game().problemKinds()) {
            const std::string code(kind.code);
            QVERIFY2(std::ranges::find(all, kind.code, subjectOf) != all.end(), code.c_str());
            QVERIFY2(manual.find("| `" + code + "` | " + std::string(nameOf(kind.severity))) !=
                         std::string::npos,
                     code.c_str());
        }
    }

    void nearMissesAreNoProblems() {
        for (const std::string& text :
             {levelText("C PC/C .C", "SCROLLX: 1"), levelText("PZ.", "SCROLLX: 1"), levelText("PWZW."),
              levelText("PxZ."), levelText("POx"), levelText("P.Hb"),
              with("PILLMAX2: 1\nAGIL1: -1\nGHSPEED1: 8"),
              with("SYMBOL: ghosts_hanky , 7, x\nBACK: black\nNUMBR: x"),
              replaced(with(""), "P.", "P.  \n  "), replaced(with(""), "LEVEL:", "LEVEL")}) {
            COMPARE_TEXT(codesOf(Level(text)), "");
        }
    }

    void aByteOrderMarkIsAnErrorOnlyIfItLosesTheGrid() {
        const auto severityOf = [](const std::string& bytes) {
            return problemIn(Level(bytes), "byte-order-mark").kind.severity;
        };
        QCOMPARE(severityOf("\xEF\xBB\xBF" + with("")), maze::Severity::Warning);
        QCOMPARE(severityOf("\xEF\xBB\xBF\n" + with("")), maze::Severity::Error);
        QCOMPARE(severityOf("\xFF\xFE" +
                            encode(maze::fromUtf8(with("")), maze::Encoding::Utf16LittleEndian).value()),
                 maze::Severity::Error);
    }

    void mendingUnaskedDoesNotGuess_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const std::string& before, const std::string& after) {
            QTest::newRow(name) << QByteArray::fromStdString(before) << QByteArray::fromStdString(after);
        };
        const auto untouched = [&](const char* name, const std::string& text) { row(name, text, text); };
        row("missing colons", with("BODY: a\nMCSPEED=2\nTITLE-de Mein Hof"),
            with("BODY: a\nMCSPEED: 2\nTITLE-de: Mein Hof"));
        row("empty number before an unknown key", with("GHOST1:\nAGIL: 5"), with("AGIL: 5"));
        row("comment below a story", with("BODY: a\nb\n; secret\nc"), with("BODY:\na\nb\n#\n; secret\n; c"));
        untouched("story that quotes keys", with("BODY:\nHow to play\nKEYS: press 2\nMINE:\npress 5\n#"));
        untouched("open story that quotes a key", with("") + "BODY:\nControls\nKEYS: press 2\nGood luck");
        untouched("rows after a one-line grid", "LWID: 2\nLHI: 2\nLEVEL: P.\nXX\n#\n");
        untouched("Windows-1252", with("BODY: Don\x92t"));
        untouched("UTF-8 with one stray byte", with("AUTHOR: J\xC3\xA4ger ; \xFC"));
    }
    void mendingUnaskedDoesNotGuess() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        Level level(before.toStdString());
        mend(level, {}, {true, {}});
        COMPARE_TEXT(bytesOf(level), after.toStdString());
    }

    void mendingUnaskedLosesNothing() {
        Level level("\xEF\xBB\xBFTITLE: A: b\nBODY: one\ntwo\nODD: 1\nBACK:\nLIVE: 1,2\nLWID: 3\nLHI: "
                    "1\nLEVEL:\nP.!X\n#\n");
        mend(level, {}, {true, {}});
        COMPARE_TEXT(
            bytesOf(level),
            "TITLE:\nA: b\n#\nBODY:\none\ntwo\n#\nODD: 1\nLIVE: 1,2\nLWID: 3\nLHI: 1\nLEVEL:\nP.!X\n#\n");
        mend(level, {}, {false, {"deprecated-key", "row-too-long"}});
        COMPARE_TEXT(codesOf(level), "unknown-key unknown-tile");
    }
};

MAZE_SUITE(ChecksTest)
#include "checks_test.moc"
