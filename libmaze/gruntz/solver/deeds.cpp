#include "libmaze/gruntz/solver/deeds.h"

#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"
#include <set>

namespace maze::gruntz::solver {

namespace {

using Kind = Deed::Kind;

class Lister {
public:
    Lister(const State& state, const Goal& goal, const Needs& needs, Walks& walks)
        : state_(state), goal_(goal), needs_(needs), walks_(walks),
          hasMates_(std::ranges::count_if(state.grunts, isOwn) > 1) {}

    std::vector<Deed> list() {
        for (const Grunt& grunt : state_.grunts) {
            if (isOwn(grunt) && !grunt.isPlaying()) {
                me_ = &grunt;
                walks_.survey(state_, grunt);
                addWalks();
                addWork();
                addFights();
                addGifts();
            }
        }
        for (const auto& [cell, team] : state_.pads) {
            if (team == 0 && !state_.bakeries[0].ovens.empty() && state_.gruntAt(cell) == nullptr) {
                deeds_.push_back({.kind = Kind::Drop, .cell = cell, .isHelpful = true});
            }
        }
        const auto isBusy = [](const Grunt& grunt) {
            return grunt.isAlive() && (grunt.team != 0 || grunt.activity != Activity::Resting);
        };
        if (!state_.timers.empty() || !state_.hazards.empty() || !state_.respawning.empty() ||
            !state_.bombs.empty() || std::ranges::any_of(state_.grunts, isBusy)) {
            deeds_.push_back({.kind = Kind::Wait, .delay = 200, .cost = 10});
            deeds_.push_back({.kind = Kind::Wait, .delay = 1000, .cost = 20});
        }
        return std::move(deeds_);
    }

private:
    bool isNeeded(Cell cell) const { return std::ranges::binary_search(needs_.places, cell); }

    Deed& add(Kind kind, Cell cell, int cost) {
        return deeds_.emplace_back(Deed{.kind = kind,
                                        .grunt = state_.indexOf(*me_),
                                        .cell = cell,
                                        .cost = cost,
                                        .isHelpful = isNeeded(cell)});
    }

    bool isWorthVisit(Cell cell) const {
        const Attribute ground = state_.attributeAt(cell);
        if (switchKind(ground) == ground || state_.secretTeleporters.contains(cell) ||
            std::ranges::count(state_.teleporters, cell, &Teleporter::cell) > 0) {
            return true;
        }
        const std::size_t* const lying = state_.lying.find(cell);
        const int id = lying != nullptr ? state_.pickups[*lying].gift.id : item::coin;
        const bool isIdle = id == item::coin || item::isLetter(id) || item::isCurse(id) ||
                            (item::isCola(id) && me_->health == fullHealth);
        return !isIdle && !whyNotTaken(state_, *me_, id);
    }

    /// What may open or shut, and so divides the map into rooms.
    bool isGate(Cell cell) const {
        const Attribute ground = state_.attributeAt(cell);
        return canFlip(ground) || isGap(ground) || isArrow(ground) || crumbles(ground);
    }

    void addWalks() {
        bool isAtFort = false;
        for (const Cell cell : walks_.cells().subspan(1)) {
            const bool wins = goal_.cell ? goal_.cell == cell
                                         : !isAtFort && state_.attributeAt(cell) == Attribute::QuestzFort;
            isAtFort = isAtFort || wins;
            if (wins || isWorthVisit(cell)) {
                Deed& deed = add(Kind::Go, cell, wins ? 0 : walks_.costOf(cell).value_or(0));
                deed.isHelpful = deed.isHelpful || wins;
            }
        }
        addParking();
        constexpr int smallestField = 4;
        if (std::ranges::count_if(walks_.cells(), [this](Cell cell) {
                return crumbles(state_.attributeAt(cell));
            }) >= smallestField) {
            add(Kind::Tour, me_->at, 0).isHelpful = true;
        }
    }

    /// Off what he stands on or out of the way, into each other room, and up to each gate that is shut.
    void addParking() {
        constexpr int aimless = 15;
        const bool mustMove = switchKind(state_.attributeAt(me_->at)) || !walks_.isQuiet(me_->at) ||
                              state_.lying.contains(me_->at) ||
                              std::ranges::count(state_.teleporters, me_->at, &Teleporter::cell) > 0 ||
                              !state_.respawning.empty();
        int asides = mustMove ? 2 : 0;
        asides += hasMates_ ? 2 : 0;
        Grid<bool> isCovered(state_.tiles.size());
        std::vector<Cell> gates;
        for (const Cell cell : walks_.cells()) {
            if (!walks_.isQuiet(cell) || isGate(cell)) {
                continue;
            }
            const bool isNewRoom = !isCovered[cell];
            if (isNewRoom) {
                cover(cell, isCovered);
            }
            if (cell != me_->at && (isNewRoom || asides-- > 0 || isBeforeNewGate(cell, gates))) {
                add(Kind::Go, cell, aimless + walks_.costOf(cell).value_or(0));
            }
        }
    }

    void cover(Cell start, Grid<bool>& isCovered) const {
        isCovered[start] = true;
        for (std::vector<Cell> open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell way : eightWays) {
                const Cell next = cell + way;
                if (walks_.costOf(next) && !isCovered[next] && !isGate(next) &&
                    !cutsCorner(state_, cell, way)) {
                    isCovered[next] = true;
                    open.push_back(next);
                }
            }
        }
    }

    /// Only a mate can open it while he waits there. Gates that lie together count as one.
    bool isBeforeNewGate(Cell cell, std::vector<Cell>& gates) const {
        for (const Direction direction : allDirections) {
            const Cell gate = cell + offsetOf(direction);
            const auto isNear = [gate](Cell other) { return distanceBetween(gate, other) <= 3; };
            if (hasMates_ && canFlip(state_.attributeAt(gate)) && !walks_.costOf(gate) &&
                std::ranges::none_of(gates, isNear)) {
                gates.push_back(gate);
                return true;
            }
        }
        return false;
    }

    /// None if his tool is of no use there. Otherwise how far-fetched it is.
    std::optional<int> workOn(Cell cell) const {
        const Attribute ground = state_.attributeAt(cell);
        const auto isBeside = [&](const auto& matches) {
            return std::ranges::any_of(eightWays, [&](Cell way) { return matches(cell + way); });
        };
        switch (me_->activeTool()) {
        case item::gauntlets: return isBreakable(ground) ? std::optional(0) : std::nullopt;
        case item::bomb: return hasMates_ && isBreakable(ground) ? std::optional(10) : std::nullopt;
        case item::shovel:
            if (ground == Attribute::Mound) {
                return state_.hidden.contains(cell) ? 0 : 60;
            }
            return ground == Attribute::Hole ? std::optional(0) : std::nullopt;
        case item::timeBombs:
            return holdsThings(ground) &&
                           isBeside([&](Cell near) { return isBreakable(state_.attributeAt(near)); })
                       ? std::optional(0)
                       : std::nullopt;
        case item::straw: return state_.puddles.contains(cell) ? std::optional(0) : std::nullopt;
        case item::brickTools: return ground == Attribute::BrickPad ? std::optional(30) : std::nullopt;
        case item::spyGear: {
            const std::size_t* const lying = state_.lying.find(cell);
            const bool isForeign = lying != nullptr && state_.pickups[*lying].gift.id == item::toyBox &&
                                   state_.pickups[*lying].gift.owner != 0;
            return isForeign ? std::optional(0) : std::nullopt;
        }
        default: return std::nullopt;
        }
    }

    void addWork() {
        const int tool = me_->activeTool();
        if (tool == item::wand) {
            add(Kind::Work, me_->at, 10);
        }
        if (me_->toy == item::scroll) {
            add(Kind::Toy, me_->at, 10).foe = state_.indexOf(*me_);
        }
        if (tool == 0 || tool == item::warpstone) {
            return;
        }
        std::set<Cell> listed;
        for (const Cell stand : walks_.cells()) {
            for (const Cell way : eightWays) {
                const Cell cell = stand + way;
                const auto penalty = workOn(cell);
                if (!penalty || state_.gruntAt(cell) != nullptr || !listed.insert(cell).second) {
                    continue;
                }
                Deed& deed = add(Kind::Work, cell, *penalty + walks_.costOf(stand).value_or(0));
                const auto hitsNeed = [&](Cell step) { return isNeeded(cell + step); };
                deed.isHelpful = deed.isHelpful || tool == item::straw ||
                                 (tool == item::timeBombs && std::ranges::any_of(eightWays, hitsNeed));
            }
        }
    }

    /// The cost of the nearest place within `range` of a tile.
    std::optional<int> approachTo(Cell cell, int range) const {
        std::optional<int> least;
        for (const Cell near : Area{cell, {1, 1}}.grown(range)) {
            if (const auto cost = walks_.costOf(near); cost && (!least || *cost < *least)) {
                least = cost;
            }
        }
        return least;
    }

    void addFights() {
        for (const Grunt& foe : state_.grunts) {
            if (!isEnemy(foe)) {
                continue;
            }
            const auto against = [&](Kind kind, int cost) {
                add(kind, foe.at, cost).foe = state_.indexOf(foe);
            };
            if (const auto cost = approachTo(foe.at, rangeOf(weaponOf(*me_))); cost && !whyNoAttack(*me_)) {
                against(Kind::Fight, *cost);
                if (hasMates_ && gangedUpOn_.insert(state_.indexOf(foe)).second) {
                    against(Kind::GangUp, *cost + 3);
                }
            }
            if (const auto cost = approachTo(foe.at, 1); cost && me_->toy != 0 && foe.isFreeForToy()) {
                against(Kind::Toy, *cost);
            }
            constexpr int furthestLure = 8;
            const auto cost = approachTo(foe.at, std::clamp(foe.mind.sense + 1, 1, furthestLure));
            if (cost && foe.order.kind == Order::Kind::None && foe.mind.behaviour != Conduct::PostGuard &&
                foe.mind.behaviour != Conduct::None) {
                against(Kind::Lure, *cost + 5);
            }
        }
    }

    void addGifts() {
        const Machine& machine = state_.machines[0];
        std::set<int> items(machine.shelf.begin(), machine.shelf.end());
        for (const int called :
             std::span(state_.stage->calls)
                 .subspan(machine.delivered, static_cast<std::size_t>(machine.callsWaiting))) {
            items.insert(called);
        }
        for (const int id : items) {
            if (id != me_->tool && id != me_->toy && !whyNotTaken(state_, *me_, id)) {
                Deed& deed = add(Kind::Give, me_->at, me_->tool != 0 && item::isTool(id) ? 8 : 0);
                deed.item = id;
                deed.isHelpful = true;
            }
        }
        // A toy box passes it to a mate, or waits for an enemy.
        const auto place = std::ranges::find_if(walks_.cells().subspan(1),
                                                [this](Cell cell) { return walks_.isQuiet(cell); });
        if (me_->toy != 0 && place != walks_.cells().end()) {
            add(Kind::Toy, *place, 40).isHelpful = false;
        }
    }

    const State& state_;
    const Goal& goal_;
    const Needs& needs_;
    Walks& walks_;
    bool hasMates_;
    const Grunt* me_ = nullptr;
    std::set<std::size_t> gangedUpOn_;
    std::vector<Deed> deeds_;
};

} // namespace

std::vector<Deed> deedsIn(const State& state, const Goal& goal, const Needs& needs, Walks& walks) {
    return Lister(state, goal, needs, walks).list();
}

} // namespace maze::gruntz::solver
