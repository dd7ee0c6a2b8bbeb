#include "libmaze/gruntz/solver/search.h"

#include <bit>

namespace maze::gruntz::solver {

namespace {

std::uint64_t mixedWith(std::uint64_t hash, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) {
        hash = Random((hash * 0x100000001B3U) ^ static_cast<std::uint64_t>(value)).next();
    }
    return hash;
}

std::vector<std::uint64_t> featuresOfGrunts(const State& state) {
    std::vector<std::uint64_t> features;
    const auto isNearOwn = [&](Cell cell) {
        return std::ranges::any_of(state.grunts, [cell](const Grunt& own) {
            return isOwn(own) && distanceBetween(own.at, cell) <= 7;
        });
    };
    for (const Grunt& grunt : state.grunts) {
        if (isOwn(grunt)) {
            features.push_back(
                mixedWith(0, {1, grunt.at.x, grunt.at.y, grunt.tool, grunt.toy, grunt.powerup}));
            features.push_back(mixedWith(0, {2, grunt.tool, grunt.health / 25}));
        } else if (!grunt.isAlive()) {
            features.push_back(mixedWith(0, {3, static_cast<std::int64_t>(state.indexOf(grunt))}));
        } else if (isNearOwn(grunt.at)) {
            features.push_back(mixedWith(0, {4, grunt.at.x, grunt.at.y, grunt.isPlaying() ? 1 : 0,
                                             grunt.frozenFor > 0 ? 1 : 0, grunt.health / 25}));
        }
    }
    return features;
}

/// What tells a state from others that a player would not call the same. Where hazards and automatic bridges
/// are in their rounds is left out, since the pilot waits for those by itself.
std::vector<std::uint64_t> featuresOf(const State& state) {
    std::vector<std::uint64_t> features = featuresOfGrunts(state);
    const auto add = [&](std::initializer_list<std::int64_t> values) {
        features.push_back(mixedWith(0, values));
    };
    for (const auto& [cell, tile] : state.tiles.changes()) {
        if (!isAutomaticBridge(state.attributeOf(tile))) {
            add({5, cell.x, cell.y, numberOf(tile)});
        }
    }
    for (const Timer& timer : state.timers) {
        if (!timer.repeats) {
            add({6, static_cast<std::int64_t>(timer.trigger), timer.isFlipped ? 1 : 0, timer.left / 2000});
        }
    }
    for (const Pickup& pickup : state.pickups) {
        if (pickup.gift.id != item::coin && (pickup.absentFor != 0 || pickup.gift.id == item::toyBox)) {
            add({7, pickup.cell.x, pickup.cell.y, pickup.absentFor / 5000, pickup.absentFor != 0 ? 1 : 0,
                 pickup.gift.owner});
        }
    }
    const Machine& machine = state.machines[0];
    add({8, std::ssize(machine.shelf) + machine.callsWaiting, std::ssize(state.teleporters),
         state.bakeries[0].well, std::ssize(state.bakeries[0].ovens)});
    return features;
}

/// For what is lost, which the outlook does not see.
int wearOf(const State& state) {
    constexpr int forLostGrunt = 25;
    int wear = forLostGrunt * state.gruntsLost;
    for (const Grunt& grunt : state.grunts) {
        wear += isOwn(grunt) ? (fullHealth - grunt.health) / 12 : 0;
    }
    // A tool on the shelf is not in hand yet.
    return wear + (2 * (static_cast<int>(state.machines[0].shelf.size()) + state.machines[0].callsWaiting));
}

} // namespace

int progressOf(const State& state) {
    const auto isDone = [&](const auto& change) {
        const Attribute ground = state.attributeOf(change.value);
        return isPressedSwitch(ground) && switchKind(ground) == Attribute::OnceSwitch;
    };
    const Machine& machine = state.machines[0];
    return static_cast<int>(std::ranges::count_if(state.tiles.changes(), isDone)) +
           static_cast<int>(machine.delivered) + machine.callsWaiting - (2 * state.gruntsLost);
}

Search::Search(const State& start, const Goal& goal, std::uint64_t number, std::size_t memory,
               const StopTest& mustStop)
    : goal_(goal), goesByCheckpoints_(number % 2 == 1), memory_(memory), random_(number),
      pilot_(goal, mustStop) {
    add({start}, 0, {});
}

/// How far the grunts are from where they began, in all.
int Search::wayBehind(const State& state) const {
    const State& start = nodes_.front().state;
    int way = 0;
    for (const Grunt& grunt : start.grunts) {
        const Grunt& now = state.grunts[start.indexOf(grunt)];
        way += isOwn(now) ? distanceBetween(grunt.at, now.at) : 0;
    }
    return way;
}

/// The inverse of novelty: the number of binary digits in how often its rarest feature has been seen.
int Search::stalenessOf(const State& state) {
    int rarest = std::numeric_limits<int>::max();
    for (const std::uint64_t feature : featuresOf(state)) {
        rarest = std::min(rarest, sightings_[mixedWith(feature, {std::ssize(state.raisedFlags)})]++);
    }
    return static_cast<int>(std::bit_width(static_cast<unsigned>(rarest)));
}

void Search::offer(std::size_t node, const Deed& deed, int staleness) {
    constexpr std::int64_t forStaleness = 100'000;
    const Node& from = nodes_[node];
    const std::int64_t rank = (std::int64_t{4} * from.estimate) + (deed.cost / 2) + from.depth +
                              static_cast<std::int64_t>(random_.below(4));
    candidates_.push_back({node, deed});
    weight_ += sizeof(Candidate) + (3 * sizeof(Entry));
    if (deed.isHelpful) {
        queues_[0].emplace(rank, candidates_.size() - 1);
    }
    queues_[1].emplace(rank + (deed.isHelpful ? 0 : 20), candidates_.size() - 1);
    queues_[2].emplace(rank + (forStaleness * staleness), candidates_.size() - 1);
}

void Search::add(Leg reached, std::size_t parent, const Deed& deed) {
    std::uint64_t key = 0;
    for (const std::uint64_t feature : featuresOf(reached.state)) {
        key += feature;
    }
    const bool isGoal = goal_.isReachedIn(reached.state);
    if (!known_.insert(key).second && !isGoal) {
        return;
    }
    const std::size_t index = nodes_.size();
    Node& node = nodes_.emplace_back(Node{.state = std::move(reached.state),
                                          .parent = parent,
                                          .deed = deed,
                                          .commands = std::move(reached.commands),
                                          .depth = index == 0 ? 0 : nodes_[parent].depth + 1});
    const State& state = node.state;
    weight_ += weightOf(state) + (node.commands.capacity() * sizeof(TimedCommand)) + 256;
    ++situations;
    if (isGoal) {
        best_ = index;
        isOver = true;
        return;
    }

    constexpr int forDeed = 8;
    constexpr int forHopeless = 3000;
    constexpr int forProgress = 25;
    constexpr int forCheckpoint = 1000;
    outlook_.look(state, {.goal = goal_, .settlesForCheckpoint = goesByCheckpoints_});
    const auto needs = outlook_.needs();
    const auto flags = static_cast<int>(state.raisedFlags.size());
    node.estimate =
        wearOf(state) -
        (goesByCheckpoints_ ? (forCheckpoint * flags) + (forProgress * progressOf(state)) : 0) +
        (needs ? (forDeed * static_cast<int>(needs->places.size())) + (needs->steps / 4) : forHopeless);
    const auto rankOf = [](const Node& each) {
        return std::tuple(-std::ssize(each.state.raisedFlags), -progressOf(each.state), each.estimate);
    };
    if (index == 0 || rankOf(node) < rankOf(nodes_[mostPromising_])) {
        mostPromising_ = index;
        bestNeeds_ = needs.value_or(Needs()).places;
        boost_ = 30;
    }
    const auto headwayOf = [this](const Node& each) {
        return std::tuple(each.state.raisedFlags.size(), progressOf(each.state), wayBehind(each.state));
    };
    if (goal_.cell) {
        best_ = mostPromising_;
    } else if (needs && headwayOf(node) > headwayOf(nodes_[best_])) {
        best_ = index;
    }
    const int staleness = stalenessOf(state) + (needs ? 0 : 4);
    for (const Deed& next : deedsIn(state, goal_, needs.value_or(Needs()), walks_)) {
        offer(index, next, staleness);
    }
    const auto own = static_cast<std::size_t>(std::ranges::count_if(state.grunts, isOwn));
    effort += 5 + (outlook_.work() / 5) + (tileCountOf(state) / 60) + (own * walks_.cells().size() / 2);
}

std::optional<std::size_t> Search::pick() {
    turn_ = boost_-- > 0 ? 0 : turn_ + 1;
    for (std::size_t shift = 0; shift < queues_.size(); ++shift) {
        for (Queue& queue = queues_.at((turn_ + shift) % queues_.size()); !queue.empty();) {
            const std::size_t index = queue.top().second;
            queue.pop();
            if (!std::exchange(candidates_[index].isTried, true)) {
                return index;
            }
        }
    }
    return std::nullopt;
}

void Search::advance() {
    const auto index = pick();
    if (!index || weight_ > memory_) {
        isOver = true;
        return;
    }
    const Candidate candidate = candidates_[*index];
    const State& from = nodes_[candidate.node].state;
    const Effort before = pilot_.effort();
    auto leg = pilot_.carryOut(from, candidate.deed);
    effort += 1 + pilot_.effort() - before;
    const bool hasLostGrunt = leg && leg->state.gruntsLost > from.gruntsLost;
    if (leg) {
        add(std::move(*leg), candidate.node, candidate.deed);
    }
    // Another moment may suit better.
    constexpr int longestDelay = 400;
    if ((!leg || hasLostGrunt) && candidate.deed.delay < longestDelay && !from.hazards.empty()) {
        Deed later = candidate.deed;
        later.delay += 50 + static_cast<int>(random_.below(150));
        later.cost += 30;
        offer(candidate.node, later, 3);
    }
}

std::vector<const Search::Node*> Search::pathToBest() const {
    std::vector<const Node*> path;
    for (std::size_t index = best_; index != 0; index = nodes_[index].parent) {
        path.push_back(&nodes_[index]);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Deed> Search::bestDeeds() const {
    std::vector<Deed> deeds;
    std::ranges::transform(pathToBest(), std::back_inserter(deeds), &Node::deed);
    return deeds;
}

Leg Search::bestLeg() const {
    Leg whole{bestState()};
    for (const Node* const node : pathToBest()) {
        whole.commands.insert(whole.commands.end(), node->commands.begin(), node->commands.end());
    }
    return whole;
}

} // namespace maze::gruntz::solver
