#include "libmaze/challenge/questions/maze_from_questions.h"

#include "libmaze/challenge/edit/batch.h"
#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/new_maze.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/questions/floor_plan.h"

namespace maze::challenge {
namespace {

/// Deals out the names of one kind in a shuffled order, again and again.
class NameDeck {
public:
    NameDeck(Media media, const DataFolder* data, Random& random) : names_(namesFor(media, Maze(), data)) {
        std::erase(names_, "Outside");
        for (std::size_t count = names_.size(); count > 1; --count) {
            std::swap(names_[count - 1], names_[random.below(count)]);
        }
    }

    std::string deal() { return names_.empty() ? "" : names_[dealt_++ % names_.size()]; }

private:
    std::vector<std::string> names_;
    std::size_t dealt_ = 0;
};

class MazeBuilder {
public:
    MazeBuilder(Maze& maze, std::span<const QuestionRow> rows, const LayoutOptions& options)
        : maze_(maze), rows_(rows), options_(options), random_(options.seed),
          plan_(planFloor(rows.size(), options.withKeys, random_)),
          types_(Media::RoomType, options.data, random_),
          challengers_(Media::Challenger, options.data, random_),
          decorations_(Media::Decoration, options.data, random_),
          prizes_(Media::Contents, options.data, random_), keys_(Media::Secret, options.data, random_) {}

    Result<void> build() {
        Result<void> done = raiseWalls();
        for (std::size_t room = 0; room < plan_.size() && done; ++room) {
            done = furnish(room).and_then([&] { return giveRole(room); });
        }
        return done;
    }

private:
    using Role = PlannedRoom::Role;

    Direction wallInto(std::size_t room) const {
        return *std::ranges::find(allDirections, plan_[room].cell - plan_[plan_[room].parent].cell, offsetOf);
    }

    Result<void> raiseWalls() {
        maze_.keepPositions();
        Batch batch(maze_);
        Result<void> done;
        for (std::size_t room = 1; room < plan_.size() && done; ++room) {
            const std::size_t parent = plan_[room].parent;
            done = batch.addRoom(plan_[room].cell).and_then([&](std::size_t added) {
                return batch.join(parent, wallInto(room), added);
            });
            if (done && plan_[parent].role == Role::Question) {
                done = setDoorInto(room, Door::Closed);
            }
        }
        return done;
    }

    Result<void> setDoorInto(std::size_t room, Door door) {
        return setValues(maze_, plan_[room].parent,
                         {{onWall(Entry::Passage, wallInto(room)), std::string(wordOf(door))}});
    }

    /// A few rooms in a row look alike, so that the maze has districts.
    Result<void> furnish(std::size_t room) {
        constexpr std::size_t districtSize = 4;
        const Role role = plan_[room].role;
        const bool isOnBranch = role == Role::Corridor || role == Role::Key;
        const bool startsDistrict = room % districtSize == 0 && !isOnBranch;
        std::string type =
            startsDistrict ? types_.deal() : std::string(maze_.rooms()[plan_[room].parent][Entry::RoomType]);
        if (role == Role::Exit && (options_.data == nullptr || !options_.data->knows(Media::RoomType))) {
            type = "Outside";
        }
        RoomFile::Values values{{Entry::RoomType, type.empty() ? "Stone Wall" : type}};
        for (const Direction wall : allDirections) {
            if (role != Role::Exit && maze_.rooms()[room]->door(wall) == Door::None && random_.oneIn(2)) {
                values.emplace_back(onWall(Entry::Decoration1, wall), decorations_.deal());
            }
        }
        return setValues(maze_, room, values);
    }

    Result<void> giveRole(std::size_t room) {
        switch (plan_[room].role) {
        case Role::Question: return ask(room);
        case Role::Exit: return setExit(maze_, room, exitKeys.front());
        case Role::Key: return hideKey(room);
        default: return {};
        }
    }

    Result<void> ask(std::size_t room) {
        constexpr std::size_t questionsPerChest = 5;
        QuestionRow row = rows_[asked_++];
        if (row.challenger.value_or("").empty()) {
            row.challenger = challengers_.deal();
        }
        const bool hasChest = asked_ % questionsPerChest == 0 || asked_ == rows_.size();
        return setQuestion(maze_, room, row).and_then([&] {
            // On the wall ahead, where the pupil sees it on coming in.
            return hasChest ? paint(maze_, {Brush::Kind::Chest, prizes_.deal()}, room, wallInto(room),
                                    options_.data)
                            : Result<void>();
        });
    }

    Result<void> hideKey(std::size_t room) {
        std::string name = keys_.deal();
        if (name.empty() || maze_.findSecret(name) != nullptr) {
            name = options_.keyName + ' ' + std::to_string(maze_.secrets().size() + 1);
        }
        const std::size_t gate = plan_[room].gate;
        return paint(maze_, {Brush::Kind::Secret, name}, room, Direction::Up, options_.data)
            .and_then([&] { return setValues(maze_, gate, {{Entry::UnlockSecret, name}}); })
            .and_then([&] { return setDoorInto(gate + 1, Door::Locked); });
    }

    Maze& maze_;
    std::span<const QuestionRow> rows_;
    const LayoutOptions& options_;
    Random random_;
    std::vector<PlannedRoom> plan_;
    NameDeck types_;
    NameDeck challengers_;
    NameDeck decorations_;
    NameDeck prizes_;
    NameDeck keys_;
    std::size_t asked_ = 0;
};

} // namespace

Result<Maze> mazeFromQuestions(std::span<const QuestionRow> rows, const LayoutOptions& options) {
    if (rows.empty()) {
        return fail(Text::tr("There are no questions yet."));
    }
    for (const QuestionRow& row : rows) {
        if (const auto answerable = checkAnswerable(row); !answerable) {
            return fail(answerable.error());
        }
    }
    return mazeOfOneRoom("Stone Wall").and_then([&](Maze maze) {
        return MazeBuilder(maze, rows, options).build().map([&] { return std::move(maze); });
    });
}

} // namespace maze::challenge
