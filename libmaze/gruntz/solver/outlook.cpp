#include "libmaze/gruntz/solver/outlook.h"

namespace maze::gruntz::solver {

namespace {

constexpr int manyGrunts = 1000;
/// A guess counts on enemies and balls only if nothing else will do.
constexpr int othersHandicap = 300;

} // namespace

void Outlook::addOther(const Grunt& enemy) {
    hasOthers_ = true;
    othersTools_.set(static_cast<std::size_t>(enemy.tool));
    if (enemy.mind.hasStolen) {
        // He drops it when he dies.
        gain(enemy.tool, given);
    }
    const Conduct conduct = enemy.mind.behaviour;
    if (conduct == Conduct::ToolThief && isProof()) {
        othersTools_.set();
        stoneAnywhere_ = given;
    }
    isWild_ = isWild_ || conduct == Conduct::WandGrunt || conduct == Conduct::ScrollGrunt ||
              enemy.tool == item::wand || enemy.toy == item::scroll || enemy.plaything.id == item::scroll ||
              enemy.powerup == item::conversion;
    offer(Mover::Other, enemy.activity == Activity::Teleporting ? enemy.aim : enemy.at, othersHandicap,
          given);
    offer(Mover::Other, enemy.at, othersHandicap, given);
}

void Outlook::addOwn(const Grunt& grunt) {
    ++ownGrunts_;
    const Mover mover = grunt.tool == item::warpstone ? Mover::Carrier : Mover::Grunt;
    offer(mover, grunt.at, 0, given);
    offer(mover, grunt.activity == Activity::Teleporting ? grunt.aim : grunt.at, 0, given);
    for (const int item : {grunt.tool, grunt.toy, grunt.brick, grunt.powerup, grunt.plaything.id}) {
        gain(item, given);
    }
    std::vector<Gift> gifts = grunt.gifts;
    gifts.push_back(grunt.activity == Activity::PickingUp ? grunt.inHand : Gift());
    for (const Gift& gift : gifts) {
        take(gift.id == item::toyBox ? gift.toy : gift.id, grunt.at, given);
    }
}

void Outlook::takeStock() {
    const State& state = *state_;
    for (const Grunt& grunt : state.grunts) {
        if (isEnemy(grunt)) {
            addOther(grunt);
        }
        if (isOwn(grunt)) {
            addOwn(grunt);
        }
    }
    for (const Shot& shot : state.shots) {
        // A boomerang comes back.
        if (shot.tool == item::boomerang) {
            gain(shot.tool, given);
        }
    }
    for (const Hazard& hazard : state.hazards) {
        if (hazard.kind == Hazard::Kind::Ball) {
            hasOthers_ = true;
            offer(Mover::Other, hazard.path.to, othersHandicap, given);
        }
    }
    const Machine& machine = state.machines[0];
    const std::span<const int> calls = state.stage->calls;
    std::vector<int> called = machine.shelf;
    std::ranges::copy(calls.first(callsMade_).subspan(machine.delivered), std::back_inserter(called));
    for (const int item : called) {
        stoneAnywhere_ = item == item::warpstone ? given : stoneAnywhere_;
        gain(item, given);
    }
    if (std::ranges::any_of(state.pads, [](const auto& pad) { return pad.value == 0; })) {
        ownGrunts_ = manyGrunts;
    }
    if (!state.bakeries[0].ovens.empty() || state.bakeries[0].well == fullWell) {
        gain(item::straw, given);
    }
    mayBeKnockedOffArrows_ =
        mayBeKnockedOffArrows_ || (isProof() && std::ranges::any_of(state.grunts, isEnemy));
}

void Outlook::look(const State& state, const Question& question) {
    // The large tables keep their memory.
    Outlook fresh;
    fresh.visits_ = std::move(visits_);
    fresh.faces_ = std::move(faces_);
    *this = std::move(fresh);
    state_ = &state;
    question_ = question;
    size_ = state.tiles.size();
    for (std::vector<Visit>& visits : visits_) {
        visits.assign(tileCountOf(state), {});
    }
    faces_.reset(state);
    callsMade_ = state.machines[0].delivered + static_cast<std::size_t>(state.machines[0].callsWaiting);
    takeStock();

    while (!goal_ && work_ <= question_.mostWork) {
        if (const auto changed = faces_.takeChanged()) {
            revisitAround(*changed);
        } else if (std::exchange(mustRevisitAll_, false)) {
            std::ranges::for_each(visited_, [this](const auto& each) { visit(each.first, each.second); });
        } else if (queue_.empty()) {
            return;
        } else {
            const Queued next = queue_.top();
            queue_.pop();
            if (!std::exchange(visitOf(next.mover, next.cell).isDone, true)) {
                now_ = next.cost;
                visited_.emplace_back(next.mover, next.cell);
                visit(next.mover, next.cell);
            }
        }
    }
}

std::optional<Needs> Outlook::needs() const {
    return goal_ ? std::optional(facts_.needsOf(*goal_)) : std::nullopt;
}

void Outlook::offer(Mover mover, Cell cell, int cost, FactId fact) {
    if (size_.contains(cell) && now_ + cost < visitOf(mover, cell).cost) {
        visitOf(mover, cell) = {now_ + cost, fact};
        queue_.push({now_ + cost, mover, cell});
    }
}

/// A spring lands, and a time bomb reaches, two tiles away.
void Outlook::revisitAround(Cell cell) {
    for (const Cell near : Area{cell, {1, 1}}.grown(2)) {
        for (const Mover mover : {Mover::Grunt, Mover::Carrier, Mover::Other}) {
            if (reaches(mover, near)) {
                visit(mover, near);
            }
        }
    }
}

void Outlook::visit(Mover mover, Cell cell) {
    // At each tile it goes through these lists.
    constexpr std::size_t entriesPerStep = 64;
    work_ += 1 + ((state_->teleporters.size() + openedTeleporters_.size() + state_->respawning.size() +
                   state_->forts.size()) /
                  entriesPerStep);
    const FactId here = visitOf(mover, cell).fact;
    if (question_.goal && mover != Mover::Other) {
        const auto isNear = [cell](const auto& fort) { return distanceBetween(cell, fort.cell) <= 1; };
        if (question_.goal->cell ? question_.goal->cell == cell
                                 : mover == Mover::Carrier && std::ranges::any_of(state_->forts, isNear)) {
            goal_ = facts_.afterDeed(here, cell);
        }
    }
    pickUp(mover, cell, here);
    if (mover == Mover::Grunt && stoneAnywhere_ && has(item::warpstone)) {
        offer(Mover::Carrier, cell, 1, facts_.both(here, *stoneAnywhere_));
    }
    useTeleporters(mover, cell, here);
    useTools(mover, cell, here);

    bool isFree = false;
    // A ball minds no corners, and a pyramid stays down while he steps off its switch.
    bool mindsCorners = mover != Mover::Other;
    for (std::size_t index = 0; index != faces_.at(cell).size();) {
        const Faces::Face face = faces_.at(cell)[index++];
        if (const auto kind = switchKind(face.ground)) {
            press(mover, cell, *kind, facts_.both(here, face.cause));
            mindsCorners = mindsCorners && kind != Attribute::HoldSwitch && kind != Attribute::PurpleSwitch;
        }
        if (isArrow(face.ground) && face.ground != Attribute::CrossArrow && !mayBeKnockedOffArrows_) {
            enter(mover, cell + headingOf(face.ground, {}), here, face.cause);
        } else {
            isFree = true;
        }
    }
    if (!isFree) {
        return;
    }
    for (const Cell way : eightWays) {
        tryStep(mover, cell, way, mindsCorners);
    }
}

std::optional<FactId> Outlook::toolFor(Mover mover, int tool) const {
    const auto index = static_cast<std::size_t>(tool);
    if (mover == Mover::Other) {
        return othersTools_[index] ? std::optional(given) : std::nullopt;
    }
    return mover == Mover::Grunt && !question_.forbidden[index] ? had_[index] : std::nullopt;
}

std::optional<Outlook::Entry> Outlook::entryOf(Mover mover, Cell cell) const {
    constexpr int forChange = 4;
    constexpr int forSpikes = 3;
    std::optional<Entry> best;
    for (const Faces::Face& face : faces_.at(cell)) {
        const Attribute ground = face.ground;
        if (ground == Attribute::Solid || blocksCorners(ground) ||
            (isFort(ground) && mover != Mover::Carrier)) {
            continue;
        }
        FactId tool = given;
        if (isWater(ground) || isDeadly(ground) || ground == Attribute::Shore) {
            const bool swims = isWater(ground) && toolFor(mover, item::toob);
            const auto found = toolFor(mover, swims ? item::toob : item::wings);
            if (!found) {
                continue;
            }
            tool = *found;
        }
        const int cost = 1 + (face.cause != given ? forChange : 0) +
                         (ground == Attribute::Spikes || tool != given ? forSpikes : 0);
        if (!best || cost < best->cost) {
            best = {cost, face.cause, tool};
        }
    }
    return best;
}

void Outlook::enter(Mover mover, Cell cell, FactId from, FactId with) {
    if (!size_.contains(cell) || visitOf(mover, cell).cost <= now_ + 1) {
        return;
    }
    const auto entry = entryOf(mover, cell);
    if (!entry || now_ + entry->cost >= visitOf(mover, cell).cost) {
        return;
    }
    constexpr int forFight = 12;
    FactId fact = facts_.afterStep(from, facts_.both(with, facts_.both(entry->face, entry->tool)));
    const Grunt* const there = mover != Mover::Other ? state_->gruntAt(cell) : nullptr;
    const bool fights = there != nullptr && isEnemy(*there);
    if (fights) {
        fact = facts_.afterDeed(fact, cell);
    }
    offer(mover, cell, entry->cost + (fights ? forFight : 0), fact);
}

void Outlook::tryStep(Mover mover, Cell from, Cell way, bool mindsCorners) {
    const auto spring = toolFor(mover, item::spring);
    if (!spring && reaches(mover, from + way)) {
        return;
    }
    FactId corners = given;
    if (mindsCorners && way.x != 0 && way.y != 0) {
        const auto isLow = [](Attribute ground) { return !blocksCorners(ground); };
        const Faces::Face* const beside = faces_.find(from + Cell{way.x, 0}, isLow);
        const Faces::Face* const ahead = faces_.find(from + Cell{0, way.y}, isLow);
        if (beside == nullptr || ahead == nullptr) {
            return;
        }
        corners = facts_.both(beside->cause, ahead->cause);
    }
    const FactId here = visitOf(mover, from).fact;
    enter(mover, from + way, here, corners);
    // A crumbling bridge will be a gap.
    const auto mayBeGap = [](Attribute ground) { return isGap(ground) || crumbles(ground); };
    if (const Faces::Face* const gap = spring ? faces_.find(from + way, mayBeGap) : nullptr) {
        enter(mover, from + way + way, here,
              facts_.both(facts_.both(corners, gap->cause), spring.value_or(given)));
    }
}

} // namespace maze::gruntz::solver
