#include "libmaze/challenge/format/arrangement.h"

#include <cmath>
#include <deque>

namespace maze::challenge {
namespace {

struct Neighbour {
    std::size_t room;
    Direction way;
};

std::vector<std::vector<Neighbour>> neighboursIn(const Maze& maze) {
    std::vector<std::vector<Neighbour>> all(maze.rooms().size());
    // A room's own walls say more about where things are than the walls of others do.
    for (const bool backwards : {false, true}) {
        const auto add = [&](const Room* from, Direction wall, const Room* to) {
            if (from != nullptr && to != nullptr) {
                all[maze.indexOf(backwards ? *to : *from)].push_back(
                    {maze.indexOf(backwards ? *from : *to), backwards ? opposite(wall) : wall});
            }
        };
        for (const Room& room : maze.rooms()) {
            for (const Direction wall : allDirections) {
                add(&room, wall, maze.find(room->target(wall)));
            }
            for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
                add(maze.find(added.room), added.wall, maze.find(added.target));
            }
        }
    }
    return all;
}

class Arranger {
public:
    explicit Arranger(const Maze& maze) : neighbours_(neighboursIn(maze)), positions_(neighbours_.size()) {}

    bool isPlaced(std::size_t room) const { return positions_[room].has_value(); }
    bool isFree(Cell cell) const { return !taken_.contains(cell); }
    Area bounds() const { return bounds_; }

    void place(std::size_t room, Cell cell) {
        positions_[room] = cell;
        taken_.insert(cell);
        bounds_ = bounds_.including(cell);
        pending_.push_back(room);
    }

    /// Places all that can be reached from what has been placed. Whatever fits the grid goes first, so that
    /// one odd passage does not push the rest out of shape.
    void spread() {
        std::deque<std::pair<std::size_t, Cell>> crowded;
        while (!pending_.empty() || !crowded.empty()) {
            if (pending_.empty()) {
                if (const auto [room, wanted] = crowded.front(); !isPlaced(room)) {
                    place(room, freeCellNear(wanted, taken_));
                }
                crowded.pop_front();
                continue;
            }
            const std::size_t from = pending_.front();
            pending_.pop_front();
            for (const auto& [room, way] : neighbours_[from]) {
                const Cell next = *positions_[from] + offsetOf(way);
                if (!isPlaced(room) && isFree(next)) {
                    place(room, next);
                } else if (!isPlaced(room)) {
                    crowded.emplace_back(room, next);
                }
            }
        }
    }

    std::vector<Cell> result() const {
        std::vector<Cell> cells;
        std::ranges::transform(positions_, std::back_inserter(cells),
                               [](const std::optional<Cell>& cell) { return cell.value(); });
        return cells;
    }

private:
    std::vector<std::vector<Neighbour>> neighbours_;
    std::vector<std::optional<Cell>> positions_;
    std::set<Cell> taken_;
    Area bounds_;
    std::deque<std::size_t> pending_;
};

} // namespace

Cell freeCellNear(Cell wanted, const std::set<Cell>& taken) {
    // Rings grow ever faster, so that a crowd of thousands takes no longer than a few.
    for (int ring = 0;; ring += 1 + (ring / 8)) {
        for (int along = 0; along <= ring; ++along) {
            for (const Cell step :
                 {Cell{ring, along}, Cell{along, -ring}, Cell{-ring, -along}, Cell{-along, ring},
                  Cell{ring, -along}, Cell{-along, -ring}, Cell{-ring, along}, Cell{along, ring}}) {
                if (!taken.contains(wanted + step)) {
                    return wanted + step;
                }
            }
        }
    }
}

std::vector<Cell> arrange(const Maze& maze, const std::map<RoomNumber, Cell>& known) {
    Arranger arranger(maze);
    for (const Room& room : maze.rooms()) {
        if (const auto found = known.find(room.number);
            found != known.end() && arranger.isFree(found->second)) {
            arranger.place(maze.indexOf(room), found->second);
        }
    }
    if (const Room* const first = maze.find(entrance); first != nullptr && arranger.bounds().empty()) {
        arranger.place(maze.indexOf(*first), {});
    }
    arranger.spread();
    // Rooms that nothing joins to the rest stand in columns on the right.
    const Area joined = arranger.bounds();
    const int height = std::max(joined.size.height,
                                static_cast<int>(std::sqrt(static_cast<double>(maze.rooms().size()))) + 1);
    for (int slot = 0; const Room& room : maze.rooms()) {
        for (; !arranger.isPlaced(maze.indexOf(room)); ++slot) {
            if (const Cell cell{joined.last().x + 2 + (slot / height), joined.origin.y + (slot % height)};
                arranger.isFree(cell)) {
                arranger.place(maze.indexOf(room), cell);
                arranger.spread();
            }
        }
    }
    return arranger.result();
}

} // namespace maze::challenge
