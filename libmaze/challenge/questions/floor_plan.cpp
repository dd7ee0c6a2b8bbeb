#include "libmaze/challenge/questions/floor_plan.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace maze::challenge {
namespace {

using Role = PlannedRoom::Role;

/// A way that winds through a box in the shape of a screen, from its bottom left corner.
std::vector<Cell> windingWay(std::size_t length, double slack, Random& random) {
    const double area = static_cast<double>(length) * slack;
    const int height = std::max(2, static_cast<int>(std::lround(std::sqrt(area / 1.5))));
    const int width = static_cast<int>(std::ceil(area / height));
    std::vector<Cell> way;
    for (int x = 0; x < width; ++x) {
        for (int y = 0; y < height; ++y) {
            way.push_back({x, x % 2 == 0 ? -y : y + 1 - height});
        }
    }
    // The end joins a neighbour, and what came after that is walked backwards. The way still fills the box.
    constexpr std::size_t movesPerCell = 30;
    for (std::size_t move = 0; move < movesPerCell * way.size(); ++move) {
        const Cell neighbour = way.back() + offsetOf(allDirections[random.below(allDirections.size())]);
        if (const auto found = std::ranges::find(way, neighbour); found != way.end()) {
            std::reverse(found + 1, way.end());
        }
    }
    way.resize(length);
    return way;
}

std::vector<Role> rolesOnTheWay(std::size_t questions, bool withKeys) {
    constexpr std::size_t questionsPerGate = 7;
    constexpr std::size_t mostGates = 6;
    const std::size_t gates =
        withKeys ? std::clamp<std::size_t>((questions + 3) / questionsPerGate, 1, mostGates) : 0;
    std::vector<Role> roles{Role::Entrance};
    for (std::size_t question = 0; question < questions; ++question) {
        roles.push_back(Role::Question);
        if ((question + 1) * gates / questions > question * gates / questions) {
            roles.push_back(Role::Gate);
        }
    }
    roles.push_back(Role::Exit);
    return roles;
}

class BranchPlanner {
public:
    BranchPlanner(std::vector<PlannedRoom>& rooms, Random& random) : rooms_(rooms), random_(random) {
        for (const PlannedRoom& room : rooms) {
            taken_.insert(room.cell);
        }
    }

    /// The branch starts a few rooms before the gate, or else as near to those as there is space.
    void addKeyFor(std::size_t gate) {
        std::vector<std::size_t> starts;
        for (std::size_t back = 0; back <= gate; ++back) {
            starts.push_back(gate - back);
        }
        const std::size_t passedOver = std::min(gate, 1 + random_.below(3));
        std::ranges::rotate(starts, starts.begin() + static_cast<std::ptrdiff_t>(passedOver));
        for (const std::size_t start : starts) {
            if (grow(start)) {
                if (random_.oneIn(2)) {
                    grow(rooms_.size() - 1);
                }
                rooms_.back().role = Role::Key;
                rooms_.back().gate = gate;
                return;
            }
        }
        rooms_[gate].role = Role::Corridor;
    }

private:
    /// Into the free cell with the most neighbours, which keeps the map compact.
    bool grow(std::size_t from) {
        std::optional<Cell> best;
        std::ptrdiff_t mostNeighbours = 0;
        for (const Direction wall : allDirections) {
            const Cell cell = rooms_[from].cell + offsetOf(wall);
            const auto neighbours = std::ranges::count_if(
                allDirections, [&](Direction side) { return taken_.contains(cell + offsetOf(side)); });
            if (!taken_.contains(cell) && neighbours > mostNeighbours) {
                best = cell;
                mostNeighbours = neighbours;
            }
        }
        if (best) {
            taken_.insert(*best);
            rooms_.push_back({Role::Corridor, *best, from});
        }
        return best.has_value();
    }

    std::vector<PlannedRoom>& rooms_;
    Random& random_;
    std::set<Cell> taken_;
};

} // namespace

std::vector<PlannedRoom> planFloor(std::size_t questions, bool withKeys, Random& random) {
    const std::vector<Role> roles = rolesOnTheWay(questions, withKeys);
    const std::vector<Cell> way = windingWay(roles.size(), withKeys ? 1.2 : 1.05, random);
    std::vector<PlannedRoom> rooms;
    rooms.reserve(roles.size());
    for (std::size_t index = 0; index < roles.size(); ++index) {
        rooms.push_back({roles[index], way[index], index == 0 ? 0 : index - 1});
    }
    BranchPlanner branches(rooms, random);
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index] == Role::Gate) {
            branches.addKeyFor(index);
        }
    }
    return rooms;
}

} // namespace maze::challenge
