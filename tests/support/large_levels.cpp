#include "tests/support/large_levels.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"

namespace testing {

using maze::Direction;
using maze::challenge::Entry;
using maze::challenge::onWall;

namespace {

std::string nameOf(int room) {
    return maze::challenge::padded(maze::challenge::RoomNumber{room}, 4);
}

std::unique_ptr<maze::Level> mazeWithMany(std::string_view code, int count) {
    MazePlan plan = corridor(count + 2, Keys::None);
    for (int room = 2; room < count + 2; ++room) {
        const std::string key = "Key " + nameOf(room);
        if (code == "secret-undefined") {
            plan.set(room, Entry::SecretName, key);
        } else if (code == "secret-name-duplicate") {
            plan.secret(room, key).secrets.emplace_back(key, "");
        } else if (code == "value-invalid") {
            plan.set(room, Entry::RoomPoints, "x");
        } else if (code == "passage-target-missing") {
            plan.passage(room, Direction::Up, count + 2 + ((room + 1) / 2));
        } else if (code == "passage-one-way") {
            plan.set(room, onWall(Entry::Passage, Direction::Left), "");
        }
    }
    maze::FileSet files = plan.files();
    for (int room = 2; room < count + 2; ++room) {
        const std::string name = nameOf(room) + ".txt";
        if (code == "room-name-width") {
            files["0" + name] = files.extract(name).mapped();
        }
    }
    return std::make_unique<maze::challenge::Level>(maze::challenge::Maze(std::move(files)));
}

std::unique_ptr<maze::Level> mapWithMany(std::string_view code, int count) {
    using maze::gruntz::Word;
    constexpr int greenSwitch = 229;
    constexpr int pyramid = 251;
    constexpr int columns = 50;
    constexpr int firstRow = 16;
    maze::gruntz::Level blank{Map()};
    static_cast<void>(blank.resize({2 * columns, firstRow + 1 + (count / columns)}, {}));
    Map map;
    static_cast<maze::gruntz::Wwd&>(map) = blank.wwd();
    for (int index = 0; index < count; ++index) {
        const maze::Cell cell{2 * (index % columns), firstRow + (index / columns)};
        const maze::Cell target = cell + maze::Cell{1, 0};
        if (code == "tile-coordinates-stale") {
            const int oldId = maze::gruntz::addressOf(cell + maze::Cell{2 * columns, 0});
            map.tile(cell, greenSwitch).add("TileTriggerSwitch", cell, {{Word::Id, oldId}});
            map.tile(target, pyramid).add("TileTrigger", target, {{maze::gruntz::slot(0), oldId}});
        } else if (code == "switch-logic-missing") {
            map.tile(cell, greenSwitch);
        } else {
            map.add("TileTriggerSwitch", cell);
            map.tile(target, pyramid)
                .add("TileTrigger", target, {{maze::gruntz::slot(0), maze::gruntz::addressOf(cell)}});
        }
    }
    return std::make_unique<maze::gruntz::Level>(map);
}

std::unique_ptr<maze::Level> textWithMany(std::string_view code, int count) {
    const std::map<std::string_view, std::string> patterns{
        {"unknown-key", "SOMETHING@: 1\n"},
        {"duplicate-key", "SOMETHING@: 1\nSOMETHING@: 1\n"},
        {"number-invalid", "LTIME: x@\n"},
        {"stray-line", "remark @\n#\n"},
        {"value-cut-at-colon", "TITLE: Part @: the end\n"}};
    std::string header;
    for (int index = 0; index < count; ++index) {
        for (const char character : patterns.at(code)) {
            header += character == '@' ? std::to_string(index) : std::string(1, character);
        }
    }
    return std::make_unique<maze::mcminos::Level>(header + levelText("P."));
}

constexpr std::array codes{
    "secret-undefined",    "secret-name-duplicate", "value-invalid",          "passage-target-missing",
    "passage-one-way",     "room-name-width",       "tile-coordinates-stale", "switch-logic-missing",
    "switch-tile-invalid", "unknown-key",           "duplicate-key",          "number-invalid",
    "stray-line",          "value-cut-at-colon"};

} // namespace

MazePlan& MazePlan::passage(int from, Direction wall, int to, const std::string& door) {
    return set(from, onWall(Entry::Passage, wall), door).set(from, onWall(Entry::LeadsTo, wall), nameOf(to));
}

MazePlan& MazePlan::join(int from, Direction wall, int to, const std::string& door) {
    return passage(from, wall, to, door).passage(to, opposite(wall), from);
}

MazePlan& MazePlan::set(int room, Entry entry, const std::string& value) {
    rooms[room].emplace_back(entry, value);
    return *this;
}

MazePlan& MazePlan::riddle(int room) {
    return set(room, Entry::ChallengeType, "Word")
        .set(room, Entry::ChallengeText, "Ready?")
        .set(room, Entry::WordAnswer, "yes");
}

MazePlan& MazePlan::secret(int room, const std::string& name, const std::string& challenges) {
    secrets.emplace_back(name, challenges);
    return set(room, Entry::SecretStatus, "Here").set(room, Entry::SecretName, name);
}

maze::FileSet MazePlan::files() const {
    const auto blank = maze::challenge::defaultRoom().with({{Entry::RoomType, "Stone Wall"}}).value();
    maze::FileSet files;
    for (const auto& [room, values] : rooms) {
        files[nameOf(room) + ".txt"] = blank.with(values).value().file().bytes();
    }
    maze::Bytes& list = files["Secrets.txt"];
    list = "//ALL SECRETS\r\n";
    for (const auto& [name, challenges] : secrets) {
        list.append("//Secret Name\r\n")
            .append(name)
            .append("\r\n//Secret Challenges\r\n")
            .append(challenges);
        list.append("\r\n//CutScene - Challenge Must Be Met To Reveal This Secret\r\n\r\n");
    }
    files[std::string(maze::challenge::nameOf(maze::challenge::SideFile::Finish))] =
        "//Exit Highest - Room Number\r\n" + nameOf(exit) + "\r\n";
    return files;
}

MazePlan corridor(int length, Keys keys) {
    MazePlan plan;
    plan.exit = length;
    plan.join(1, Direction::Right, 2);
    for (int room = 2; room < length; ++room) {
        const std::string key = "Key " + nameOf(room);
        if (keys == Keys::None) {
            plan.join(room, Direction::Right, room + 1);
            continue;
        }
        plan.join(room, Direction::Right, room + 1, "Locked").set(room, Entry::UnlockSecret, key);
        if (keys == Keys::InASideRoom) {
            plan.join(room, Direction::Up, length + room).secret(length + room, key);
        } else if (keys == Keys::ForARiddle) {
            plan.riddle(room).secret(room, key, nameOf(room));
        } else {
            plan.secret(room, key);
        }
        if (keys == Keys::AddingThePassage) {
            plan.set(room, onWall(Entry::Passage, Direction::Right), "")
                .set(room, Entry::PassagesToAdd, nameOf(room) + "~East~Open~" + nameOf(room + 1));
        }
    }
    return plan;
}

std::span<const char* const> codesOfMany() {
    return codes;
}

std::unique_ptr<maze::Level> levelWithMany(std::string_view code, int count) {
    const auto found = std::ranges::find(codes, code);
    if (found < std::ranges::find(codes, std::string_view("tile-coordinates-stale"))) {
        return mazeWithMany(code, count);
    }
    if (found < std::ranges::find(codes, std::string_view("unknown-key"))) {
        return mapWithMany(code, count);
    }
    return textWithMany(code, count);
}

} // namespace testing
