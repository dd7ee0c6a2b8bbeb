#include "libmaze/challenge/level.h"

#include "libmaze/challenge/checks/report.h"
#include "libmaze/challenge/checks/winning.h"
#include "libmaze/challenge/fields.h"
#include "libmaze/challenge/format/folder.h"
#include "libmaze/challenge/format/json_form.h"
#include "libmaze/challenge/game.h"
#include "libmaze/challenge/play/solver.h"
#include "libmaze/challenge/play/walk.h"
#include "libmaze/core/json.h"

namespace maze::challenge {

/// Holds a whole maze, which shares its files with the level's.
class Level::Swap final : public Change::Step {
public:
    Swap(const Maze& before, Maze after) : other_(std::move(after)) {
        // Rooms keep their order, and their IDs rise with it.
        for (const Room& room : before.rooms()) {
            if (!std::ranges::binary_search(other_.rooms(), room.id, {}, &Room::id)) {
                removed_.push_back(before.indexOf(room));
            }
        }
    }

    void toggle(maze::Level& level) override { std::swap(Level::of(level).maze_, other_); }

    std::optional<std::size_t> objectAfter(std::size_t index) const override {
        return indexWithout(index, removed_);
    }

private:
    Maze other_;
    std::vector<std::size_t> removed_;
};

Result<Change> Level::edit(const std::function<Result<void>(Maze&)>& operation) {
    Maze edited = maze_;
    return operation(edited).map([&] {
        return edited == maze_ ? Change()
                               : Change::make(*this, std::make_unique<Swap>(maze_, std::move(edited)));
    });
}

Result<Change> Level::replaceWith(const maze::Level& other) {
    return other.files() == files() ? Change()
                                    : Change::make(*this, std::make_unique<Swap>(maze_, of(other).maze_));
}

const Game& Level::game() const {
    return challenge::game();
}

Result<void> Level::writeFolder(const std::filesystem::path& folder, bool isCopy) const {
    return writeMazeFiles(folder, maze_, isCopy);
}

Json Level::toJson() const {
    return toJsonForm(maze_);
}

Json Level::info() const {
    Json exits = Json::array();
    Json secrets = Json::array();
    int challenges = 0;
    for (const Room& room : maze_.rooms()) {
        challenges += room->challenge() != ChallengeKind::None ? 1 : 0;
        if (maze_.isExit(room.number)) {
            exits.push_back(static_cast<int>(room.number));
        }
    }
    for (const Secret& secret : maze_.secrets()) {
        secrets.push_back(secret.name);
    }
    return {{"game", game().id()},      {"rooms", maze_.rooms().size()},
            {"challenges", challenges}, {"exits", exits},
            {"secrets", secrets},       {"inProgress", inProgress_}};
}

std::vector<Text> Level::summary() const {
    const auto challenges = std::ranges::count_if(
        maze_.rooms(), [](const Room& room) { return room->challenge() != ChallengeKind::None; });
    std::vector<Text> parts{objectCount() == 1 ? Text::tr("1 room") : Text::tr("%1 rooms").arg(objectCount()),
                            challenges == 1 ? Text::tr("1 challenge")
                                            : Text::tr("%1 challenges").arg(challenges)};
    if (inProgress_) {
        parts.push_back(Text::tr("a player's game in progress"));
    }
    return parts;
}

std::vector<Field> Level::fields() const {
    return mazeFields(*this);
}

std::optional<std::string> Level::value(std::string_view key) const {
    return mazeValue(maze_, key);
}

Result<Change> Level::setValue(std::string_view key, std::string_view value) {
    return edit([&](Maze& maze) { return setMazeValue(maze, fields(), key, value); });
}

Result<std::unique_ptr<LevelObject>> Level::object(std::size_t index) {
    if (index >= objectCount()) {
        return fail(Text::tr("The maze has only %1 rooms.").arg(objectCount()));
    }
    return roomFields(*this, index);
}

Result<std::unique_ptr<LevelObject>> Level::room(int number) {
    const Room* const found = maze_.find(RoomNumber{number});
    return found != nullptr ? object(maze_.indexOf(*found))
                            : fail(Text::tr("There is no room %1.").arg(number));
}

Solution Level::solve(const SolveOptions& options) const {
    return solveMaze(*this, options);
}

std::vector<Problem> Level::check(const CheckOptions& options) const {
    std::vector<Problem> problems = checkMaze(maze_, data(), inProgress_, options.hints);
    if (inProgress_) {
        return problems;
    }
    if (auto proof = checkWinning(*this, problems)) {
        // There is no error then, so it belongs first.
        problems.insert(problems.begin(), std::move(*proof));
    }
    return problems;
}

Result<std::unique_ptr<Simulation>> Level::play(const PlayOptions& options) const {
    return Walk::start(maze_, options);
}

} // namespace maze::challenge
