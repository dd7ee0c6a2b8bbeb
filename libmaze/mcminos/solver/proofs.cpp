#include "libmaze/mcminos/solver/proofs.h"

#include "libmaze/mcminos/solver/outlook.h"

namespace maze::mcminos::solver {
namespace {

Solution unsolvable(Text reason, std::vector<Cell> cells) {
    std::ranges::sort(cells);
    return {Verdict::Unsolvable, std::move(reason), std::nullopt, std::move(cells)};
}

/// Gives each target a rock of its own that may be pushed there.
class Supply {
public:
    Supply(const State& start, const Layout& layout, const Outlook& outlook, const std::vector<Cell>& targets)
        : targets_(targets), owners_(layout.count(), none) {
        for (const Cell target : targets) {
            auto& rocks = rocks_.emplace_back();
            flood(start.board.size(), target, [&](Cell cell, const auto& reach) {
                const Index index = layout.indexOf(cell);
                if (start.board[cell].rock) {
                    rocks.push_back(index);
                }
                for (const Direction direction : allDirections) {
                    if (const Index from = layout.pushedTo(index, opposite(direction));
                        outlook.mayPush(from, direction)) {
                        reach(layout.cellOf(from));
                    }
                }
            });
        }
    }

    /// Targets that have fewer rocks between them than they need; empty if there are none.
    std::vector<Cell> shortfall() {
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            asked_.assign(targets_.size(), false);
            if (!serve(target)) {
                std::vector<Cell> cells;
                for (std::size_t each = 0; each < targets_.size(); ++each) {
                    if (asked_[each]) {
                        cells.push_back(targets_[each]);
                    }
                }
                return cells;
            }
        }
        return {};
    }

private:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    bool serve(std::size_t target) {
        asked_[target] = true;
        const auto& rocks = rocks_[target];
        auto rock = std::ranges::find(rocks, none, [&](Index each) { return owners_[each]; });
        if (rock == rocks.end()) {
            rock = std::ranges::find_if(
                rocks, [&](Index each) { return !asked_[owners_[each]] && serve(owners_[each]); });
        }
        if (rock != rocks.end()) {
            owners_[*rock] = target;
        }
        return rock != rocks.end();
    }

    const std::vector<Cell>& targets_;
    std::vector<std::vector<Index>> rocks_;
    std::vector<std::size_t> owners_;
    std::vector<bool> asked_;
};

std::optional<Solution> proveByRocks(const State& start, const Layout& layout, const Outlook& outlook) {
    std::vector<Cell> targets;
    std::vector<Cell> stuck;
    std::size_t rocks = 0;
    for (Index index = 0; index < layout.count(); ++index) {
        const Square& square = start.board.values()[index];
        rocks += square.rock ? 1 : 0;
        if (square.ground == Tile::RockTarget) {
            targets.push_back(layout.cellOf(index));
        } else if (square.rock && !outlook.mayMoveRock(index)) {
            stuck.push_back(layout.cellOf(index));
        }
    }
    if (rocks < targets.size()) {
        return unsolvable(Text::tr("There are fewer rocks than targets."), targets);
    }
    if (rocks - stuck.size() < targets.size()) {
        return unsolvable(Text::tr("The marked rocks can never move, which leaves too few for the targets."),
                          stuck);
    }
    constexpr std::size_t affordable = 5'000'000;
    if (targets.size() * layout.count() > affordable) {
        return std::nullopt;
    }
    std::vector<Cell> unserved = Supply(start, layout, outlook, targets).shortfall();
    if (unserved.empty()) {
        return std::nullopt;
    }
    const Text reason = unserved.size() == 1 ? Text::tr("No rock can reach the marked target.")
                                             : Text::tr("Too few rocks can reach the marked targets.");
    return unsolvable(reason, std::move(unserved));
}

} // namespace

std::optional<Solution> proveByOutlook(const State& start, const Layout& layout) {
    // A bonus level is won by dying.
    if (start.setup->rules.allRestartModes && RestartMode::of(start.setup->settings.restartMode).bonusLevel) {
        return std::nullopt;
    }
    const Outlook outlook(start, layout, Means::Explosives);
    std::vector<Cell> peas;
    for (Index index = 0; index < layout.count(); ++index) {
        const Square& square = start.board.values()[index];
        if (square.ground == Tile::Exit && outlook.mayEnter(index)) {
            return std::nullopt;
        }
        if (square.pea && !outlook.mayEnter(index) && !outlook.mayBlast(index)) {
            peas.push_back(layout.cellOf(index));
        }
    }
    if (peas.empty()) {
        return proveByRocks(start, layout, outlook);
    }
    const Text reason = peas.size() == 1 ? Text::tr("The marked pea can never be reached.")
                                         : Text::tr("The marked peas can never be reached.");
    return unsolvable(reason, std::move(peas));
}

} // namespace maze::mcminos::solver
