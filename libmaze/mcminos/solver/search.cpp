#include "libmaze/mcminos/solver/search.h"

#include <bit>
#include <cmath>

namespace maze::mcminos::solver {
namespace {

constexpr std::size_t movesAtOnce = 3;

int leftToDo(const State& state) {
    return state.status == Status::Won ? -1 : state.peasLeft() + state.openTargets;
}

} // namespace

Search::Search(const State& start, const Track& track, Estimator& estimator, const Style& style,
               std::uint64_t seed)
    : start_(start), layout_(track.layout), estimator_(estimator), style_(style), random_(seed),
      walks_(layout_), pilot_(layout_, random_, track.mustStop), counts_(std::size_t{1} << 20U),
      memory_(track.memory) {
    add({start, {}}, 0);
    shelve(0);
}

Effort Search::effort() const {
    constexpr std::size_t cellsInOne = 35;
    constexpr Effort ticksInOne = 20;
    return (judged_ * (3 + (layout_.count() / cellsInOne))) +
           (static_cast<Effort>(pilot_.ticks()) / ticksInOne);
}

double Search::fraction() {
    constexpr std::size_t grain = std::size_t{1} << 30U;
    return (static_cast<double>(random_.below(grain)) + 0.5) / grain;
}

/// The number of binary digits in how often it was seen before.
unsigned Search::sightings(std::uint64_t hash) {
    std::uint16_t& count = counts_[hash & (counts_.size() - 1)];
    const auto digits = static_cast<unsigned>(std::bit_width(count));
    if (count < std::numeric_limits<std::uint16_t>::max()) {
        ++count;
    }
    return digits;
}

unsigned Search::stalenessOf(const Node& node) {
    const State& state = node.state.rest();
    const std::uint64_t shelf = mixed(1, static_cast<std::uint64_t>(node.estimate));
    const unsigned place = sightings(mixed(shelf, layout_.indexOf(state.player.cell)));
    unsigned rarest = place;
    for (const Ghost& ghost : state.ghosts) {
        rarest = std::min(rarest, 1 + sightings(mixed(shelf + 1, layout_.indexOf(ghost.cell))));
    }
    for (const Packed::Difference& difference : node.state.differences()) {
        if (difference.square.rock) {
            rarest = std::min(rarest, sightings(mixed(shelf + 2, difference.index)));
        }
    }
    return rarest + (sightings(node.state.worldHash()) / 2) + sightings(node.state.situationHash());
}

void Search::add(Leg leg, std::size_t parent) {
    const State& state = leg.state;
    Packed packed(state, start_.board);
    ++judged_;
    // Among several warp holes, the luck to come is part of the situation.
    const std::uint64_t luck = state.setup->warpHoles.size() > 2 ? Random(state.random).next() : 0;
    const std::uint64_t situation =
        mixed(packed.situationHash(), luck + static_cast<std::uint64_t>(state.lives));
    const auto isKnown = [&] { return state.status != Status::Won && !known_.insert(situation).second; };
    const bool lively = isLively(state);
    if (!lively && isKnown()) {
        return;
    }
    const std::int64_t estimate = estimator_.judge(state, style_.weights);
    if (lively && style_.ignoresPennedGhosts && estimator_.areGhostsPenned() && isKnown()) {
        return;
    }
    Node& node = nodes_.emplace_back(Node{std::move(packed), parent, std::move(leg.actions), estimate});
    node.staleness = stalenessOf(node);
    constexpr std::size_t upkeep = 300;
    weight_ += node.state.weight() + (node.actions.capacity() * sizeof(Action)) + upkeep;
    if (node.estimate < lowest_) {
        lowest_ = node.estimate;
        lastGain_ = nodes_.size();
    }
    if (leftToDo(state) < leftToDo(nodes_[best_].state.rest())) {
        best_ = nodes_.size() - 1;
    }
}

void Search::shelve(std::size_t index) {
    const Node& node = nodes_[index];
    auto shelf = std::ranges::lower_bound(shelves_, node.estimate, {}, &Shelf::estimate);
    if (shelf == shelves_.end() || shelf->estimate != node.estimate) {
        shelf = shelves_.insert(shelf, {node.estimate, {}});
    }
    constexpr std::size_t ties = 1024;
    const std::size_t rank = node.staleness + std::bit_width(node.tried.size() / movesAtOnce);
    shelf->entries.emplace(static_cast<std::uint32_t>((rank * ties) + random_.below(ties)),
                           static_cast<std::uint32_t>(index));
}

std::size_t Search::pick() {
    // With a greed of 1, the best shelf is as likely as the next two, the next four and so on.
    const double place =
        std::pow(static_cast<double>(shelves_.size() + 1), std::pow(fraction(), style_.greed));
    const auto shelf =
        shelves_.begin() + std::min(static_cast<std::ptrdiff_t>(place), std::ssize(shelves_)) - 1;
    const std::size_t index = shelf->entries.top().second;
    shelf->entries.pop();
    if (shelf->entries.empty()) {
        shelves_.erase(shelf);
    }
    return index;
}

std::vector<Move> Search::choose(Node& node, const State& state, bool& hasMore) {
    // The first look is short-sighted, since the next pea is usually all that matters.
    const bool isFirst = node.tried.empty();
    const bool shunsGhosts = !state.ghosts.empty() && random_.oneIn(2);
    constexpr std::size_t nearby = 60;
    Walks::Limits limits{.needsPea = true, .shunsGhosts = shunsGhosts};
    limits.cells = isFirst ? nearby : limits.cells;
    walks_.survey(state, limits, random_);
    estimator_.judge(state, style_.weights);
    estimator_.markWays();
    ++judged_;
    std::vector<Move> moves = movesFrom(state, layout_, walks_, estimator_);
    std::erase_if(moves,
                  [&](const Move& move) { return std::ranges::binary_search(node.tried, move.name()); });
    hasMore = moves.size() > movesAtOnce || shunsGhosts || (isFirst && !moves.empty());

    std::vector<Move> chosen;
    while (chosen.size() < movesAtOnce && !moves.empty()) {
        double lot = 0;
        for (const Move& move : moves) {
            lot += move.promise;
        }
        lot *= fraction();
        const auto move = std::find_if(moves.begin(), moves.end() - 1,
                                       [&](const Move& each) { return (lot -= each.promise) < 0; });
        node.tried.insert(std::ranges::lower_bound(node.tried, move->name()), move->name());
        chosen.push_back(*move);
        *move = moves.back();
        moves.pop_back();
    }
    weight_ += 2 * movesAtOnce * sizeof(std::uint32_t);
    return chosen;
}

bool Search::advance() {
    const std::size_t index = lead_ ? *std::exchange(lead_, std::nullopt) : pick();
    Node& node = nodes_[index];
    const State state = node.state.unpacked(start_.board);
    bool hasMore = false;
    std::vector<Leg> legs;
    for (const Move& move : choose(node, state, hasMore)) {
        pilot_.carryOut(state, move, walks_, estimator_, legs);
    }
    const std::size_t first = nodes_.size();
    for (Leg& leg : legs) {
        add(std::move(leg), index);
    }
    for (std::size_t child = first; child < nodes_.size(); ++child) {
        if (nodes_[child].estimate < nodes_[lead_.value_or(index)].estimate) {
            lead_ = child;
        }
    }
    for (std::size_t child = first; child < nodes_.size(); ++child) {
        if (child != lead_) {
            shelve(child);
        }
    }
    if (hasMore) {
        shelve(index);
    }
    return nodes_[best_].state.rest().status != Status::Won && weight_ < memory_ &&
           (lead_ || !shelves_.empty());
}

Attempt Search::best() const {
    const State& state = nodes_[best_].state.rest();
    Attempt attempt = Attempt::of(state, {});
    for (std::size_t index = best_; index != 0; index = nodes_[index].parent) {
        attempt.actions.insert(attempt.actions.end(), nodes_[index].actions.rbegin(),
                               nodes_[index].actions.rend());
    }
    std::ranges::reverse(attempt.actions);
    return attempt;
}

} // namespace maze::mcminos::solver
