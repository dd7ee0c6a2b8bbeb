#include "tests/fuzz/targets.h"

#include "libmaze/challenge/edit/copying.h"
#include "libmaze/challenge/format/numbers.h"
#include "libmaze/challenge/game.h"
#include "libmaze/core/prefab.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/art/archive.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "libmaze/gruntz/edit/turned.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/mcminos/game.h"

#include "libmaze/challenge/questions/maze_from_questions.h"
#include "libmaze/challenge/questions/question_file.h"
#include <sstream>
#include <stdexcept>

namespace fuzz {
namespace {

using namespace maze;

constexpr Tick mostTicks = 300;

void require(bool kept, const char* promise) {
    if (!kept) {
        throw std::logic_error(promise);
    }
}

std::optional<Size> sizeOf(Level& level) {
    const auto* const map = level.capability<maze::TileMap>();
    return map != nullptr && map->mainPlane() < map->planes().size()
               ? std::optional(map->planes()[map->mainPlane()].tiles.size())
               : std::nullopt;
}

/// Every game finds its own members in this, and ignores the others.
Json randomInput(Random& random, Size size) {
    const auto oneOf = [&](std::initializer_list<const char*> words) {
        return std::data(words)[random.below(words.size())];
    };
    const auto upTo = [&](int last) { return random.below(static_cast<std::size_t>(last) + 1); };
    Json input{{"hold", oneOf({"up", "right", "down", "left"})}, {"grunt", upTo(2)}, {"answer", upTo(9)}};
    input[oneOf({"move", "move", "tool", "toy"})] = {{"x", upTo(size.width)}, {"y", upTo(size.height)}};
    if (random.oneIn(3)) {
        input["use"] = oneOf({"chocolate", "key", "bomb", "dynamite", "mine", "umbrella", "restart"});
    } else {
        input["go"] = oneOf({"north", "east", "south", "west"});
    }
    return input;
}

void simulate(Level& level, Random& random) {
    const auto run = level.play({1, random.oneIn(2) ? Reading::AsTheGamePlays : Reading::AsDocumented});
    if (!run) {
        return;
    }
    for (Tick tick = 0; tick < mostTicks; ++tick) {
        if (tick % 16 == 0) {
            static_cast<void>((*run)->input(randomInput(random, sizeOf(level).value_or(Size{}))));
        }
        (*run)->step();
    }
    formatJson((*run)->snapshot());
}

void fixOneProblem(Level& level, const FileSet& files, Random& random) {
    const std::vector<Problem> problems = level.check({"level", true});
    if (problems.empty()) {
        return;
    }
    const std::vector<Fix>& fixes = problems[random.below(problems.size())].fixes;
    const Fix* const fix = fixes.empty() ? nullptr : &fixes[random.below(fixes.size())];
    if (fix == nullptr || !fix->apply) {
        return;
    }
    if (auto change = fix->apply(level)) {
        require(level.game().read(level.files()).has_value(), "a level can be read after a fix");
        change->undo(level);
    }
    require(level.files() == files, "a fix that fails or is undone leaves the same bytes");
}

void showFields(const FieldOwner& owner) {
    for (const Field& field : owner.fields()) {
        owner.value(field.key);
    }
}

/// Each input gets just one of the slow steps, so that more inputs are tried.
void exercise(Level& level, const FileSet& files, std::string_view input) {
    Random random(std::hash<std::string_view>{}(input));
    fixOneProblem(level, files, random);
    if (random.oneIn(8)) {
        const auto again = readLevel(jsonFormOf(level));
        require(again.has_value() || (level.game().id() == "mcminos" && !level.game().recognises(files)),
                "the JSON form can be read");
        require(!again || level.game().id() == "gruntz" || (*again)->files() == files,
                "the JSON form gives the same bytes");
    } else if (random.oneIn(8)) {
        formatJson(level.info());
        level.summary();
        showFields(level);
        if (level.objectCount() > 0) {
            showFields(*level.object(random.below(level.objectCount())).value());
        }
    } else {
        simulate(level, random);
    }
}

bool readAs(const Game& game, const FileSet& files, std::string_view input) {
    const auto level = game.read(files);
    if (level) {
        require((*level)->files() == files, "an unedited level is written as it was read");
        exercise(**level, files, input);
    }
    return level.has_value();
}

bool mcminosLevel(std::string_view input) {
    const FileSet files{{"", Bytes(input)}};
    return mcminos::game().recognises(files) && readAs(mcminos::game(), files, input);
}

bool wwd(std::string_view input) {
    return readAs(gruntz::game(), {{"", Bytes(input)}}, input);
}

/// Form feeds separate the files of a maze.
bool room(std::string_view input) {
    constexpr std::array names{"0001.txt",
                               "0002.txt",
                               "0003.txt",
                               "0004.txt",
                               "0005.txt",
                               "0006.txt",
                               "Secrets.txt",
                               "Persistent Info/Single Maze Finish And Start.txt",
                               "Persistent Info/Single Maze Scoring And Solving.txt",
                               "1.txt"};
    const auto parts = split(input, '\f');
    FileSet files;
    for (std::size_t i = 0; i < std::min(parts.size(), names.size()); ++i) {
        files[names[i]] = parts[i];
    }
    return readAs(challenge::game(), files, input);
}

bool json(std::string_view input) {
    const auto level = readLevel(Bytes(input));
    if (level) {
        exercise(**level, (*level)->files(), input);
    }
    return level.has_value();
}

bool pid(std::string_view input) {
    const auto picture = gruntz::readPid(input);
    require(!picture ||
                std::ssize(picture->pixels) == picture->size.width * std::ptrdiff_t{picture->size.height},
            "a picture has all its pixels");
    return picture.has_value();
}

bool rez(std::string_view input) {
    gruntz::Archive archive;
    const bool read = archive.add(std::make_shared<std::istringstream>(std::string(input))).has_value();
    for (const std::string& name : archive.imageSets(1)) {
        archive.frame(1, name, -1);
    }
    archive.tile(1, "ACTION", 1);
    return read;
}

/// The lines are a number challenge's formula, ranges, text and affected NUMs.
bool formula(std::string_view input) {
    auto lines = split(input, '\n');
    lines.resize(4);
    Random random(1);
    for (const int factor : {1, 1000}) {
        static_cast<void>(
            challenge::NumberChallenge{lines[2], lines[1], lines[3], lines[0]}.draw(random, factor));
    }
    const auto read = challenge::formulaOf(lines[0]);
    if (read) {
        const auto again = challenge::formulaOf(read->text());
        require(again && again->text() == read->text(), "a formula reads back as it was written");
    }
    return read.has_value();
}

bool replay(std::string_view input) {
    static const std::array levels{openLevel(SAMPLES_FOLDER "/mcminos/4-short-fuse.asx").value(),
                                   openLevel(SAMPLES_FOLDER "/gruntz/1-Megaphones.wwd").value(),
                                   openLevel(SAMPLES_FOLDER "/challenge/1-The-Riddle-Tower.json").value()};
    auto read = parseReplay(input);
    if (!read) {
        return false;
    }
    read->ticks = std::min(read->ticks, mostTicks);
    std::erase_if(read->checkpoints, [](const ReplayEntry& entry) { return entry.tick > mostTicks; });
    for (const auto& level : levels) {
        if (!read->game.empty() && read->game != level->game().id()) {
            continue;
        }
        const auto run = level->play(read->options).and_then([&](const auto& simulation) {
            return runReplay(*simulation, *read);
        });
        for (std::size_t i = 0; run && i < read->checkpoints.size(); ++i) {
            differences(*read->checkpoints[i].members, run->snapshots.at(i));
        }
    }
    return true;
}

/// A table that is read makes a maze, whose own table can be read again.
bool questions(std::string_view input) {
    constexpr std::size_t mostRows = 30;
    const auto rows = challenge::parseQuestions(input);
    if (!rows) {
        return false;
    }
    if (const auto made = mazeFromQuestions(std::span(*rows).first(std::min(mostRows, rows->size())), {})) {
        require(challenge::parseQuestions(formatQuestions(questionsOf(*made))).has_value(),
                "a maze's table can be read");
    }
    return true;
}

/// Whatever piece is read is turned, and placed in a sample level.
bool prefab(std::string_view input) {
    const auto read = readPrefab(input);
    if (!read) {
        return false;
    }
    require(readFragment(jsonFormOf(read->piece)).has_value(), "a piece can be read as it is written");
    if (const auto clipping = gruntz::clippingIn(read->piece, 1)) {
        static const auto sample = openLevel(SAMPLES_FOLDER "/gruntz/1-Megaphones.wwd").value();
        gruntz::Level map(gruntz::Level::of(*sample).wwd());
        const gruntz::Clipping turned = transformed(*clipping, Transform::RotateClockwise, 1);
        static_cast<void>(map.tryEdit(
            [&](gruntz::Draft& draft) { return paste(draft, turned, Cell{2, 2} - turned.bounds().origin); }));
    }
    if (const auto rooms = challenge::excerptIn(read->piece)) {
        static_cast<void>(transformed(*rooms, Transform::RotateClockwise));
    }
    return true;
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 10> all{{{"level", mcminosLevel},
                                                 {"wwd", wwd},
                                                 {"rez", rez},
                                                 {"pid", pid},
                                                 {"room", room},
                                                 {"formula", formula},
                                                 {"json", json},
                                                 {"replay", replay},
                                                 {"prefab", prefab},
                                                 {"questions", questions}}};
    return all;
}

} // namespace fuzz
