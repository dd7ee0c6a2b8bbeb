#pragma once

#include "libmaze/mcminos/solver/assignment.h"
#include "libmaze/mcminos/solver/rocks/position.h"

#include <map>
#include <queue>
#include <unordered_map>

namespace maze::mcminos::solver {

/// A search over pushes from the start, or over pulls from the solved puzzle. Positions are shelved by how
/// many rocks are packed and into how many parts they cut the floor, and the shelves take turns. So a
/// position that is good in either way gets its chance, however far its rocks have to go.
class PushSearch {
public:
    enum class Way : std::uint8_t { Pushing, Pulling };
    /// `caution` is what a push that was made weighs, against 4 for one that is still to make.
    PushSearch(const Yard& yard, Way way, int caution);

    /// Expands one position. `other` is the search that comes the other way, if there is one. Returns all the
    /// pushes from the start, once they are known.
    std::optional<std::vector<Push>> advance(const PushSearch* other);
    bool isExhausted() const { return shelves_.empty(); }
    /// Whether the puzzle is as well played from its end.
    bool canBeMet() const { return yard_.spareRocks() == 0 && hiddenPeas_.empty(); }
    std::size_t positions() const { return nodes_.size(); }
    /// How many it has looked at, with those that it knew already.
    std::size_t surveys() const { return surveys_; }
    /// In bytes.
    std::size_t weight() const;

private:
    using NodeId = std::uint32_t;
    struct Node {
        /// A root is its own parent.
        NodeId parent = 0;
        /// A bit for each of `hiddenPeas_`.
        std::uint32_t peasLeft = 0;
        Push move;
        Spot player = Yard::wall;
        std::uint16_t depth = 0;
    };
    /// The cost, and the complement of the node, so that the newest comes first.
    using Entry = std::pair<int, NodeId>;
    using Shelf = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    std::vector<std::vector<int>> distancesToGoals() const;
    std::vector<std::uint8_t> deadSpots() const;
    void addRoots();
    NodeId pick();
    /// The pushes that are left at least, or none if some goal can get no rock.
    std::optional<int> match();
    std::vector<Push> movesOf(const Node& node);
    bool freezesOffTarget(Spot rock);
    int packed() const;
    /// The position must be laid out, in `rocks_` too. Returns its key if it is new.
    std::optional<std::uint64_t> add(Node node, int pushesLeft);
    std::optional<std::vector<Push>> tryMove(NodeId parent, Push move, int pushesLeft,
                                             const PushSearch* other);
    std::vector<Push> pushesOf(NodeId node) const;

    const Yard& yard_;
    Way way_;
    int caution_;
    const std::vector<Spot>& goals_;
    std::vector<std::vector<int>> distances_;
    std::vector<std::vector<Spot>> packingOrder_;
    std::vector<std::uint8_t> isGoal_;
    /// Peas that he cannot walk to at the start.
    std::vector<Spot> hiddenPeas_;
    std::vector<std::uint64_t> rockKeys_;

    std::vector<Node> nodes_;
    /// Those of each node in turn.
    std::vector<Spot> allRocks_;
    std::unordered_map<std::uint64_t, NodeId> known_;
    std::map<std::pair<int, int>, Shelf> shelves_;
    std::pair<int, int> lastShelf_;
    std::size_t surveys_ = 0;

    // Of the position in hand.
    RockPosition position_;
    std::vector<Spot> rocks_;
    /// For each rock, the goal that it is meant for.
    std::span<const std::size_t> goalOf_;
    Assignment assignment_;
    std::vector<int> costs_;
    std::vector<Spot> cluster_;
    std::vector<std::uint8_t> wanted_;
};

} // namespace maze::mcminos::solver
