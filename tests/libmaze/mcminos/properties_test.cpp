#include "libmaze/core/json.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/random.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/game.h"
#include "libmaze/mcminos/play/simulation.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <ranges>

using namespace testing;
using maze::mcminos::Level;

namespace {

/// Files made of the lines that real levels have, and of the mistakes that people make, in any order.
rc::Gen<std::string> messyFiles() {
    const auto line = rc::gen::element<std::string>(
        "LWID: 5", "LWID:3;c", "LHI: 4", "LHI: 0", "LEVEL:", "LEVEL:", "LEVEL: P.", "LEVEL", "#", "#",
        "# end", "", " ", "; note", "TITLE: a: b", "TITLE:", "BODY: x", "BODY-de:", "BACK:", "ODD: 1",
        "stray", "SCROLLX: 1", "GHOST1: 2", "LTIME: x", "XP.X", "CCäß", " CC.k and more", ":", "\x1A");
    const auto ending = rc::gen::weightedElement<std::string>({{6, "\n"}, {2, "\r\n"}, {1, "\r"}});
    const auto lines = rc::gen::scale(
        0.25,
        rc::gen::container<std::vector<std::pair<std::string, std::string>>>(rc::gen::pair(line, ending)));
    return rc::gen::apply(
        [](const auto& parts, int encodingNumber, bool finalEnding) {
            std::string text = "AUTHOR: é\n";
            for (const auto& [content, end] : parts) {
                text += content + end;
            }
            text.resize(text.size() - (finalEnding ? 0 : 1));
            const auto encoding = static_cast<maze::Encoding>(std::max(0, encodingNumber));
            return maze::Bytes(encodingNumber < 0 ? "" : byteOrderMarkOf(encoding)) +
                   encode(maze::fromUtf8(text), encoding).value();
        },
        lines, rc::gen::resize(rc::kNominalSize, rc::gen::inRange(-4, 6)), rc::gen::arbitrary<bool>());
}

template <typename List>
auto anyOf(maze::Random& random, const List& list) {
    return list[random.below(std::size(list))];
}

int upTo(maze::Random& random, int count) {
    return static_cast<int>(random.below(static_cast<std::size_t>(count)));
}

maze::Result<maze::Change> paintAtRandom(Level& level, maze::Random& random) {
    std::vector<maze::CellEdit> edits;
    for (int count = upTo(random, 8); count > 0; --count) {
        edits.push_back(
            {{upTo(random, 7) - 1, upTo(random, 7) - 1}, anyOf(random, level.tileSet().kinds()).id});
    }
    maze::TileGrid expected = level.source().plane().tiles;
    for (const maze::CellEdit& edit : level.plan(0, edits)) {
        expected[edit.cell] = edit.tile;
    }
    auto change = level.paint(0, edits);
    RC_ASSERT(!change || level.source().plane().tiles == expected);
    return change;
}

maze::Result<maze::Change> resizeAtRandom(Level& level, maze::Random& random) {
    const maze::TileGrid old = level.source().plane().tiles;
    const maze::Size size{1 + upTo(random, 7), 1 + upTo(random, 7)};
    const maze::Cell offset{upTo(random, 7) - 3, upTo(random, 7) - 3};
    auto change = level.resize(size, offset);
    for (const maze::Cell cell : maze::Area{{}, change ? size : maze::Size{}}) {
        const maze::TileGrid& now = level.source().plane().tiles;
        RC_ASSERT(now.size() == size &&
                  now[cell] == (old.contains(cell - offset) ? old[cell - offset] : level.tileSet().blank()));
    }
    return change;
}

maze::Result<maze::Change> setAtRandom(Level& level, maze::Random& random) {
    const std::string key = anyOf(
        random, std::array{"TITLE", "BODY", "BODY-de", "AUTHOR", "LTIME", "BACK", "LWID", "LHI", "SCROLLX"});
    const std::string value =
        anyOf(random, std::array{"", "1", "4", "a: b; c", " x ", "one\n\ntwo\n", "\nü", "€"});
    auto change = level.editValue(key, value);
    RC_ASSERT(!change || level.value(key).value_or("") == value || value.empty());
    return change;
}

maze::Result<maze::Change> fixAtRandom(Level& level, maze::Random& random) {
    std::vector<maze::Fix> fixes;
    for (const maze::Problem& problem : level.check({"name", true})) {
        std::ranges::copy(problem.fixes, std::back_inserter(fixes));
    }
    return fixes.empty() ? maze::Change() : anyOf(random, fixes).apply(level);
}

void undoAndRedo(const std::string& original, std::uint64_t seed) {
    Level level(original);
    maze::Random random(seed);
    std::vector<std::pair<maze::Change, std::string>> history;
    for (int step = 0; step < 25; ++step) {
        const std::string before = bytesOf(level);
        auto change =
            anyOf(random, std::array{paintAtRandom, resizeAtRandom, setAtRandom, fixAtRandom})(level, random);
        if (change) {
            history.emplace_back(std::move(*change), before);
        } else {
            RC_ASSERT(bytesOf(level) == before);
        }
    }
    const std::string last = bytesOf(level);
    for (auto& [change, before] : std::views::reverse(history)) {
        change.undo(level);
        RC_ASSERT(bytesOf(level) == before);
    }
    RC_ASSERT(bytesOf(level) == original);
    for (auto& [change, before] : history) {
        change.redo(level);
    }
    RC_ASSERT(bytesOf(level) == last);
}

std::string randomLevel(maze::Random& random) {
    const int width = 1 + upTo(random, 6);
    std::string grid = "P";
    for (int cell = 1, cells = width * (1 + upTo(random, 6)); cell < cells; ++cell) {
        grid += cell % width == 0 ? "/" : "";
        grid += random.oneIn(3) ? anyOf(random, std::array{" ", "b", "r", "d"})
                                : anyOf(random, maze::mcminos::tileSet().kinds()).code;
    }
    std::string header;
    for (const char* const key : {"SCROLLX", "SCROLLY", "MCSPEED", "RSTRT", "GHOST2", "GRTIME2", "GHSPEED1",
                                  "AGIL1", "TRANSWALL3", "PILLMAX2", "LTIME"}) {
        header +=
            std::string(key) + ": " + anyOf(random, std::array{"0", "1", "1", "2", "4", "16", "-1"}) + "\n";
    }
    return levelText(grid, header);
}

void assertBookkeeping(const maze::mcminos::State& state) {
    RC_ASSERT(std::ranges::count(state.board.values(), true, &maze::mcminos::Square::pea) ==
              state.peasOnBoard);
    for (const auto kind : maze::mcminos::allGhostKinds) {
        RC_ASSERT(std::ranges::count(state.ghosts, kind, &maze::mcminos::Ghost::kind) ==
                  state.ghostCounts[kind]);
    }
    RC_ASSERT(!state.player.position.aligned() ||
              state.player.position == maze::mcminos::Position::of(state.player.cell));
    RC_ASSERT(
        std::ranges::all_of(state.rocks, [&](const auto& rock) { return state.board[rock.cell].rock; }));
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsDoWhatTheySayAndUndoToTheOriginalBytes() {
        QVERIFY(rc::check([](std::uint64_t seed) { undoAndRedo(*messyFiles(), seed); }));
    }

    void anyBytesSurviveTheJsonForm() {
        QVERIFY(rc::check([](const std::string& junk) {
            const std::string bytes = *messyFiles() + (*rc::gen::arbitrary<bool>() ? junk : "");
            RC_ASSERT(bytesOf(*maze::readLevel(maze::jsonFormOf(Level(bytes))).value()) == bytes);
        }));
    }

    void mendingEverythingEndsAndCanBeUndone() {
        maze::MendOptions everything{true, {}};
        for (const maze::ProblemKind& kind : maze::mcminos::game().problemKinds()) {
            everything.codes.emplace_back(kind.code);
        }
        QVERIFY(rc::check([&] {
            const std::string original = *messyFiles();
            Level level(original);
            mend(level, {"name"}, everything).change.undo(level);
            RC_ASSERT(bytesOf(level) == original);
        }));
    }

    void aCloneOfARunGoesOnExactlyAsTheRunDoes() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            maze::Random random(seed);
            const auto run =
                Level(randomLevel(random)).play({seed, static_cast<maze::Reading>(upTo(random, 2))}).value();
            auto clone = run->clone();
            for (int move = 0; move < 60; ++move) {
                const maze::Json input =
                    random.oneIn(3)
                        ? useInput(anyOf(random, maze::mcminos::allTools), anyOf(random, maze::allDirections))
                        : holdInput(maze::mcminos::DirectionSet(static_cast<unsigned>(upTo(random, 16))));
                const int ticks = upTo(random, 90);
                clone = move == 20 ? run->clone() : std::move(clone);
                for (maze::Simulation* const each : {run.get(), clone.get()}) {
                    RC_ASSERT(each->input(input).has_value());
                    for (int tick = 0; tick < ticks; ++tick) {
                        each->step();
                    }
                }
                assertBookkeeping(dynamic_cast<maze::mcminos::Simulation&>(*run).state());
            }
            RC_ASSERT(run->snapshot().dump() == clone->snapshot().dump());
        }));
    }
};

MAZE_SUITE(PropertiesTest)
#include "properties_test.moc"
