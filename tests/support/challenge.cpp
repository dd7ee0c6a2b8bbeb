#include "tests/support/challenge.h"

#include "libmaze/challenge/format/folder.h"
#include "tests/support/files.h"

#include <set>

namespace testing {

using namespace maze::challenge;

maze::FileSet exampleFiles() {
    return readMazeFiles(sourceFolder() / "tests/data/challenge-maze").value();
}

Example& Example::with(int room, std::string_view key, const std::string& value) {
    const Room& found = *level.maze().find(RoomNumber{room});
    maze::FileSet files = level.files();
    files[found.fileName] =
        found->file()
            .with({{static_cast<std::size_t>(found->lineOf(entryWithKey(key)->entry) - 1), value}})
            ->bytes();
    level = Level(Maze(std::move(files)));
    return *this;
}

std::string Example::codes() const {
    std::set<std::string_view> seen;
    for (const maze::Problem& problem : level.check({})) {
        seen.insert(problem.kind.code);
    }
    std::string all;
    for (const std::string_view code : seen) {
        all.append(all.empty() ? "" : " ").append(code);
    }
    return all;
}

} // namespace testing
